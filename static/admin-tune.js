// Redraws the preview as the draft changes. The server renders it; this only swaps it in.

import { fill, forget, form, keep, kept, set } from "./admin-draft.js";

const byId = (id) => document.getElementById(id);
const live = byId("live");
const TYPING_PAUSE_MS = 250;
const SAVE = "/admin/save";

// Requests go one at a time, so a late reply cannot overwrite a newer one, and a drag sends only
// as many as the server can answer. Each takes the form as it stands when its turn comes.
const queue = [];
let sending = false;
let typingTimer;
let leaving = false;

const fields = (extra = {}) => new URLSearchParams([...new FormData(form), ...Object.entries(extra)]);
const draftState = () => JSON.parse(byId("state").dataset.draft);

function request(url, extra = {}) {
  clearTimeout(typingTimer);
  queue.push({ url, extra });
  if (!sending) drain();
}

function redraw() {
  if (!queue.length) request(form.action);
}

async function drain() {
  sending = true;
  live.setAttribute("aria-busy", "true");
  while (queue.length && !leaving) {
    const { url, extra } = queue.shift();
    try {
      await send(url, extra);
    } catch {
      const outcome = url === SAVE ? " Save again when it is back." : "";
      warn(`The server cannot be reached. Your draft is still here.${outcome}`);
    }
  }
  live.removeAttribute("aria-busy");
  sending = false;
}

async function send(url, extra) {
  const sent = String(fields());
  const reply = await fetch(url, { method: "POST", body: fields(extra), headers: { "X-Live": "1" } });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const isLatest = sent === String(fields());
  if (reply.status === 204) {
    leaving = true;
    if (isLatest) forget();
    location.replace(reply.headers.get("Location"));
  } else if (page.getElementById("state")) {
    show(page, isLatest);
    if (url === SAVE || (!reply.ok && url !== form.action)) byId("messages").scrollIntoView({ block: "nearest" });
  } else if (reply.status === 401) {
    const link = Object.assign(document.createElement("a"), { href: location.href, textContent: "Sign in again" });
    link.addEventListener("click", () => (leaving = Boolean(kept())));
    warn("Your session has ended, so nothing was saved. ", link, ", and your draft will be here.");
  } else {
    warn(page.querySelector("[role=alert] p")?.textContent ?? `The server answered ${reply.status}.`);
  }
}

function show(page, isLatest) {
  const focused = live.contains(document.activeElement) && document.activeElement.id;
  for (const { id } of live.querySelectorAll("details[open]")) {
    page.getElementById(id)?.setAttribute("open", "");
  }
  live.replaceChildren(...page.getElementById("live").children);
  byId("state").replaceWith(page.getElementById("state"));
  if (focused) (byId(focused) ?? byId("propose") ?? live).focus({ preventScroll: true });
  byId("proposal")?.scrollIntoView({ block: "nearest" });
  byId("announcement").textContent = byId("outcome")?.textContent ?? "";
  // After further edits, the next reply brings another admin's changes again.
  if (isLatest) {
    fill(draftState());
    showState();
  }
  if (page.querySelector("#theirs *")) {
    byId("theirs").replaceWith(page.getElementById("theirs"));
    byId("theirs").scrollIntoView({ block: "nearest" });
  }
  const url = `/admin?${new URLSearchParams({ q: form.elements.q.value })}`;
  if (byId("discard").getAttribute("href") !== url) history.replaceState(null, "", url);
  byId("discard").href = url;
}

function showState() {
  const { unsaved, faults } = draftState();
  for (const control of form.querySelectorAll(".control")) {
    const name = control.dataset.setting;
    control.classList.toggle("edited", unsaved.includes(name));
    byId(name).ariaInvalid = faults.includes(name) ? "true" : null;
  }
  const count = new Set([...unsaved, ...faults]).size;
  byId("unsaved").textContent = `${count || "No"} unsaved change${count === 1 ? "" : "s"}`;
  byId("discard").hidden = !count;
  if (count) keep();
  else forget();
  for (const preset of form.querySelectorAll(".presets button")) {
    const values = Object.entries(JSON.parse(preset.value));
    preset.ariaPressed = values.every(([name, value]) => Number(byId(name).value) === value);
  }
}

// Says so before the server has counted the changes, since it may never answer.
function edited() {
  keep();
  if (byId("discard").hidden) byId("unsaved").textContent = "Unsaved changes";
  byId("discard").hidden = false;
}

function warn(...parts) {
  const warning = Object.assign(document.createElement("p"), { className: "warning", role: "alert" });
  warning.append(...parts);
  byId("state").replaceChildren(warning);
  warning.scrollIntoView({ block: "nearest" });
}

form.addEventListener("input", ({ target }) => {
  const control = target.closest(".control");
  if (target.type === "range") byId(control.dataset.setting).value = target.value;
  const slider = target.type === "number" && control.querySelector("[type=range]");
  if (slider) slider.value = target.value;
  if (control) edited();
  clearTimeout(typingTimer);
  if (["search", "textarea", "number"].includes(target.type)) typingTimer = setTimeout(redraw, TYPING_PAUSE_MS);
  else redraw();
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (button?.id === "undo") return;
  event.preventDefault();
  const action = button?.getAttribute("formaction");
  if (action) return request(action, button.name ? { [button.name]: button.value } : {});
  if (button?.name === "apply") {
    Object.entries(JSON.parse(button.value)).forEach((entry) => set(...entry));
    edited();
  }
  if (button?.name === "visit") form.elements.q.value = button.value;
  if (button?.id === "try") byId("compare")?.scrollIntoView();
  redraw();
});

byId("discard").addEventListener("click", () => {
  leaving = true;
  forget();
});
addEventListener("beforeunload", (event) => {
  if (!leaving && !byId("discard").hidden) event.preventDefault();
});
addEventListener("pageshow", () => (leaving = false));

// A sign-in link that is opened while signed in would leave its token in the address bar.
if (location.hash.startsWith("#token=")) history.replaceState(null, "", location.pathname);
form.classList.add("scripted");
const draft = kept();
if (draft) {
  fill(draft);
  edited();
  redraw();
}
