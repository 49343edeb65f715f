// Modules run once the page has loaded in full, so topics never delay the digest.

const topics = document.querySelector("#topics[data-load]");
if (topics) {
  const fallback = [...topics.childNodes];
  topics.replaceChildren();
  const reply = await fetch(`/topics${location.search}`).catch(() => null);
  if (reply?.ok) topics.innerHTML = await reply.text();
  else topics.replaceChildren(...fallback);
}
