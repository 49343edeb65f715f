// Shows the progress of sending files, and then of indexing them.

function upload(form) {
  const bar = form.querySelector("progress");
  const button = form.querySelector("button");
  const stage = document.getElementById("stage");
  const files = [...form.elements.files.files];
  const { maxBytes, maxFiles } = form.dataset;

  function report(text, done, total) {
    stage.textContent = text;
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
  }

  function stop(text) {
    stage.textContent = text;
    bar.hidden = true;
    button.disabled = false;
  }

  function finish(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const sheet = page.getElementById("documents");
    if (!sheet) return stop(page.querySelector("[role=alert] p")?.textContent ?? "Sign in again first.");
    document.getElementById("documents").replaceWith(sheet);
    document.getElementById("report").focus();
  }

  if (files.length > maxFiles || files.reduce((sum, file) => sum + file.size, 0) > maxBytes) {
    return stop(`That is too much at once: the limit is ${maxFiles} files and ${maxBytes / 1e6} MB.`);
  }
  const request = new XMLHttpRequest();
  const lost = () => stop("The connection was lost. Send the files again; none is added twice.");
  const lastLine = () => (request.status === 200 ? JSON.parse(request.responseText.split("\n").at(-2) ?? "{}") : {});
  request.upload.onprogress = ({ loaded, total }) => report("Sending…", loaded, total);
  request.onprogress = () => {
    const { documents = 0, done_bytes, total_bytes } = lastLine();
    report(`Indexing… ${documents.toLocaleString()} documents`, done_bytes, total_bytes);
  };
  request.onload = () => {
    const html = request.status === 200 ? lastLine().page : request.responseText;
    if (html) finish(html);
    else lost();
  };
  request.onerror = lost;
  request.open("POST", form.action);
  request.setRequestHeader("X-Live", "1");
  request.send(new FormData(form));
  bar.hidden = false;
  button.disabled = true;
}

document.addEventListener("submit", (event) => {
  if (event.target.id !== "upload") return;
  event.preventDefault();
  upload(event.target);
});
