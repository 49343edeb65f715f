// Lights up a point's hits, and redraws the digest when a hit is ticked or unticked.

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
let underWay;

async function redraw() {
  const parameters = new URLSearchParams(new FormData(form));
  if (!form.querySelector("[type=checkbox]:not(:checked)")) {
    parameters.delete("ids");
    parameters.delete("chosen");
  }
  const url = `/?${parameters}`;
  underWay?.abort();
  const { signal } = (underWay = new AbortController());
  document.getElementById("digest").setAttribute("aria-busy", "true");
  try {
    const html = await (await fetch(url, { signal })).text();
    const digest = new DOMParser().parseFromString(html, "text/html").getElementById("digest");
    document.getElementById("announcement").textContent = digest.querySelector("h2").textContent;
    document.getElementById("digest").replaceWith(digest);
    history.replaceState(null, "", url);
  } catch {
    // Loading the page itself shows what went wrong.
    if (!signal.aborted) location.assign(url);
  }
}

if (form) {
  document.getElementById("update").hidden = true;
  form.addEventListener("change", redraw);
}
