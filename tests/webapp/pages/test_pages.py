from xml.etree import ElementTree

import pytest

from summarizer.backends.location import Location
from summarizer.documents import Document
from summarizer.engine import Engine
from webapp.app import create_app
from webapp.demo import install_demo
from webapp.site import Config


@pytest.mark.parametrize(
    ("url", "status", "words"),
    [
        ("/?q=qqqzzz", 200, "No hits for"),
        ("/?q=napolean", 200, "Did you mean"),
        ("/?q=napoleon+zeppelin", 200, "partial matches are shown"),
        ("/?q=napoleon&page=9", 200, "no more hits"),
        ("/?q=vasa&view=cluster", 200, "nothing to compare"),
        (
            "/?q=vasa+zeppelin+khalifa+-pilots&view=cluster",
            200,
            "No two of these hits say the same",
        ),
        ("/?q=napoleon&view=cluster&chosen=1", 200, "No hits are ticked"),
        ("/?q=napoleon&page=-1", 400, "page must be"),
        ("/document?id=nope", 404, "no document"),
        ("/nowhere", 404, "Nothing is here"),
    ],
)
def test_states_say_what_happened(client, url, status, words):
    reply = client.get(url)
    assert reply.status_code == status
    assert words in reply.text


def test_an_empty_collection_says_how_to_fill_it(tmp_path):
    client = create_app(Config(Location(tmp_path))).test_client()
    assert all("hitgist index" in client.get(url).text for url in ("/", "/?q=x"))


@pytest.mark.parametrize("name", ["meta.json", "format.json"])
def test_a_damaged_index_gives_a_503_with_no_path_or_content(tmp_path, embedded, caplog, name):
    install_demo(embedded)
    (tmp_path / "index" / name).write_text('{"format": "private words"}')
    client = create_app(Config(Location(tmp_path))).test_client()
    for url in ("/health", "/api/digest?q=x", "/?q=x", "/", "/document?id=x"):
        reply = client.get(url)
        assert reply.status_code == 503 and "damaged" in reply.text
        assert tmp_path.name not in reply.text and "private words" not in reply.text
    assert caplog.text.count(str(tmp_path)) == 1


def test_hits_are_sent_before_the_digest_is_begun(client, monkeypatch):
    begun, digest_of = [], Engine.digest
    monkeypatch.setattr(Engine, "digest", lambda *given: begun.append(1) or digest_of(*given))
    with client.get("/?q=napoleon&view=cluster") as reply:
        parts = reply.iter_encoded()
        assert b'id="hit-10"' in next(parts) and not begun
        assert b"sources say this" in b"".join(parts)


def test_opensearch_points_at_working_urls(client):
    urls = ElementTree.fromstring(client.get("/opensearch.xml").data).findall("{*}Url")
    page, suggestions = (
        client.get(url.get("template").replace("{searchTerms}", "waterl")) for url in urls
    )
    assert page.status_code == 200
    assert [text.lower() for text in suggestions.json[1]] == ["waterloo"]


@pytest.mark.parametrize("first", [0, 1], ids=["beside a point on the query", "alone"])
def test_points_off_the_query_wait_behind_more(
    embedded, fill, hitgist, tmp_path, passing_mentions, first
):
    fill(embedded, [Document(**row) for row in passing_mentions[first:]])
    page = create_app(Config(Location(tmp_path))).test_client().get("/?q=ferry&view=cluster").text
    shown, hidden = page.partition('id="digest"')[2].split('<details class="more">')
    printed = hitgist("digest", "ferry", "--data", tmp_path).stdout.partition("Summary")[0]
    assert "point on other subjects" in hidden and "lower taxes" in hidden
    for text in (shown, printed):
        assert "lower taxes" not in text
        assert ("agree only on other subjects" if first else "ten pence") in text
