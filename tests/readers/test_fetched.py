import pytest

from summarizer.documents import Document
from summarizer.readers import Problem, read_fetched

URL = "https://www.port.example/news/latest"
FEED = """<?xml version="1.0"?><rss version="2.0"><channel><title>Port</title>
<item><title>Łódź</title><link>/a/1</link><description>Most otwarty.</description></item>
</channel></rss>"""


@pytest.mark.parametrize("served_as", ["application/rss+xml", "text/html", "text/plain"])
def test_a_feed_is_known_by_its_bytes_and_read_in_the_servers_charset(served_as):
    (entry,) = read_fetched(FEED.encode("iso-8859-2"), URL, f"{served_as}; charset=ISO-8859-2")
    link = "https://www.port.example/a/1"
    assert entry == Document(link, "Most otwarty.", "Łódź", link, source="port.example")


@pytest.mark.parametrize(
    ("encoding", "declared"),
    [("cp1252", "iso-8859-1"), ("utf-8", "klingon"), ("utf-8-sig", "iso-8859-1")],
)
def test_a_page_is_one_document_under_its_url(encoding, declared):
    page = '<link rel="canonical" href="https://port.example/other"><p>It’s £5 now.</p>'
    (document,) = read_fetched(page.encode(encoding), URL, f"text/html; charset={declared}")
    assert (document.id, document.url, document.text) == (URL, URL, "It’s £5 now.")


def test_a_problem_names_the_url():
    assert list(read_fetched(b"%PDF-1.4 cut", URL)) == [
        Problem(URL, "", "is damaged, or is not PDF")
    ]
