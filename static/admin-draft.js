// The values in the tuning form. The tab keeps a copy of them, which outlasts a reload or a sign-in.

export const form = document.getElementById("tuning");
const KEY = "hitgist-draft";

export function set(name, value) {
  const field = document.getElementById(name);
  if (!field) return;
  if (field.type === "checkbox") field.checked = String(value).toLowerCase() === "true";
  else field.value = Array.isArray(value) ? value.join("\n") : value;
  const slider = field.parentElement.querySelector("[type=range]");
  if (slider) slider.value = value;
}

// `base` and `revision` name the saved settings that the draft started from.
export function fill({ base, revision, texts }) {
  form.elements.base.value = base;
  form.elements.revision.value = revision;
  Object.entries(texts).forEach((entry) => set(...entry));
}

export function keep() {
  const { csrf, q, base, revision, ...texts } = Object.fromEntries(new FormData(form));
  stored((storage) => storage.setItem(KEY, JSON.stringify({ base, revision, texts })));
}

export function forget() {
  stored((storage) => storage.removeItem(KEY));
}

export function kept() {
  return stored((storage) => JSON.parse(storage.getItem(KEY)));
}

// A browser may refuse storage. The draft then lasts as long as the page.
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
