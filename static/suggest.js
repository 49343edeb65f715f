// Completions while typing, through the browser's own list.

const PAUSE_MS = 80;
const input = document.getElementById("q");
let timer;

async function suggest() {
  const reply = await fetch(`/api/suggest?${new URLSearchParams({ q: input.value })}`).catch(() => null);
  if (!reply?.ok) return;
  const [typed, completions] = await reply.json();
  if (typed === input.value) input.list.replaceChildren(...completions.map((text) => new Option(text, text)));
}

input?.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(suggest, PAUSE_MS);
});
