// Redraws the preview as the draft changes. The server renders it; this only swaps it in.

const form = document.getElementById("tuning");
const live = document.getElementById("live");
const byId = (id) => document.getElementById(id);
const TYPING_PAUSE_MS = 250;

// Requests go one at a time, so a late reply cannot overwrite a newer one, and a drag sends only
// as many as the server can answer. Each takes the form as it stands when its turn comes.
const queue = [];
let sending = false;
let typingTimer;
let leaving = false;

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
  while (queue.length) {
    const { url, extra } = queue.shift();
    const body = new URLSearchParams([...new FormData(form), ...Object.entries(extra)]);
    try {
      const reply = await fetch(url, { method: "POST", body, headers: { "X-Live": "1" } });
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      if (page.getElementById("state")) show(page.body);
      else if (reply.status === 401) warn("You are signed out. Sign in on another tab, and your draft here goes on.");
      else warn(page.querySelector("[role=alert] p")?.textContent ?? `The server answered ${reply.status}.`);
    } catch {
      warn("The server cannot be reached. Your draft is still here.");
    }
  }
  live.removeAttribute("aria-busy");
  sending = false;
}

function show(body) {
  const focused = live.contains(document.activeElement) && document.activeElement.id;
  for (const { id } of live.querySelectorAll("details[open]")) {
    body.querySelector(`#${id}`)?.setAttribute("open", "");
  }
  live.replaceChildren(...body.children);
  if (focused) (byId(focused) ?? byId("propose") ?? live).focus({ preventScroll: true });
  byId("proposal")?.scrollIntoView({ block: "nearest" });
  byId("announcement").textContent = byId("outcome")?.textContent ?? "";
  showState();
  const url = `/admin?${new URLSearchParams({ q: form.elements.q.value })}`;
  if (byId("discard").getAttribute("href") !== url) history.replaceState(null, "", url);
  byId("discard").href = url;
}

function showState() {
  const [unsaved, faults] = ["unsaved", "faults"].map((name) => JSON.parse(byId("state").dataset[name]));
  for (const control of form.querySelectorAll(".control")) {
    const name = control.dataset.setting;
    control.classList.toggle("edited", unsaved.includes(name));
    byId(name).ariaInvalid = faults.includes(name) ? "true" : null;
  }
  const count = unsaved.length + faults.length;
  byId("unsaved").textContent = `${count || "No"} unsaved change${count === 1 ? "" : "s"}`;
  byId("discard").hidden = !count;
  for (const preset of form.querySelectorAll(".presets button")) {
    const values = Object.entries(JSON.parse(preset.value));
    preset.ariaPressed = values.every(([name, value]) => Number(byId(name).value) === value);
  }
}

function warn(message) {
  const warning = Object.assign(document.createElement("p"), { className: "warning", role: "alert" });
  warning.textContent = message;
  byId("state").replaceChildren(warning);
  warning.scrollIntoView({ block: "nearest" });
}

function set(name, value) {
  const field = byId(name);
  if (field.type === "checkbox") field.checked = value;
  else field.value = Array.isArray(value) ? value.join("\n") : value;
  const slider = field.parentElement.querySelector("[type=range]");
  if (slider) slider.value = value;
}

form.addEventListener("input", ({ target }) => {
  const control = target.closest(".control");
  if (target.type === "range") byId(control.dataset.setting).value = target.value;
  const slider = target.type === "number" && control.querySelector("[type=range]");
  if (slider) slider.value = target.value;
  clearTimeout(typingTimer);
  if (["search", "textarea", "number"].includes(target.type)) typingTimer = setTimeout(redraw, TYPING_PAUSE_MS);
  else redraw();
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  const action = button?.getAttribute("formaction");
  leaving = ["/admin/save", "/admin/undo"].includes(action);
  if (leaving) return;
  event.preventDefault();
  if (action) return request(action, button.name ? { [button.name]: button.value } : {});
  if (button?.name === "apply") Object.entries(JSON.parse(button.value)).forEach((entry) => set(...entry));
  if (button?.name === "visit") form.elements.q.value = button.value;
  if (button?.id === "try") byId("compare")?.scrollIntoView();
  redraw();
});

byId("discard").addEventListener("click", () => (leaving = true));
addEventListener("beforeunload", (event) => {
  if (!leaving && !byId("discard").hidden) event.preventDefault();
});

// A sign-in link that is opened while signed in would leave its token in the address bar.
if (location.hash.startsWith("#token=")) history.replaceState(null, "", location.pathname);
form.classList.add("scripted");
