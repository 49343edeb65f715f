// Lights up a point's hits, and redraws the digest when a hit is ticked or unticked.
import { loadTopics } from "./topics.js";

function light(target) {
  const numbers = target.closest?.("[data-hits]")?.dataset.hits.split(" ") ?? [];
  for (const hit of document.querySelectorAll(".hit")) {
    hit.classList.toggle("lit", numbers.includes(hit.id.replace("hit-", "")));
  }
}

for (const name of ["pointerover", "focusin"]) {
  document.addEventListener(name, (event) => light(event.target));
}

const form = document.getElementById("choice");
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const swap = (part) => document.getElementById(part.id)?.replaceWith(part);
let underWay;

// The links and forms come first in the reply, so they hold the choice before the digest is made.
function redrawLinks(page) {
  page.querySelectorAll("[data-redrawn]").forEach(swap);
  loadTopics(page.getElementById("topics")?.dataset.url);
}

async function redraw() {
  const url = `/?${new URLSearchParams(new FormData(form))}`;
  underWay?.abort();
  const { signal } = (underWay = new AbortController());
  history.replaceState(null, "", url);
  document.getElementById("digest").setAttribute("aria-busy", "true");
  try {
    const reply = (await fetch(url, { signal })).body.pipeThrough(new TextDecoderStream()).getReader();
    let html = "";
    for (let chunk; !(chunk = await reply.read()).done; ) {
      const hadLinks = html.includes("<!--later-->");
      html += chunk.value;
      if (!hadLinks && html.includes("<!--later-->")) redrawLinks(parse(html));
    }
    const digest = parse(html).getElementById("digest");
    document.getElementById("announcement").textContent = digest.querySelector("h2, p").textContent;
    swap(digest);
  } catch {
    // Loading the page itself shows what went wrong.
    if (!signal.aborted) location.assign(url);
  }
}

if (form) {
  document.getElementById("update").hidden = true;
  form.addEventListener("change", redraw);
}
