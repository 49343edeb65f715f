// Modules run once the page has loaded in full, so topics never delay the digest.
const topics = document.getElementById("topics");

export async function loadTopics(url) {
  if (!topics) return;
  const fallback = [...topics.childNodes];
  topics.dataset.url = url;
  topics.replaceChildren();
  const reply = await fetch(url).catch(() => null);
  const html = reply?.ok ? await reply.text() : null;
  if (topics.dataset.url !== url) return;
  if (html === null) topics.replaceChildren(...fallback);
  else topics.innerHTML = html;
}

if (topics?.hasAttribute("data-load")) loadTopics(topics.dataset.url);
