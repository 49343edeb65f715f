"""Every server here is the test's own, on the loopback address."""

import gzip
import time
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from summarizer import Collection
from summarizer.indexing import index_paths, remove_documents, urls
from summarizer.readers.fetching import transfer

STORY = "The harbour reopened on Monday after divers had cleared the wreck from its mouth."
PAGE = f"<html><head><title>Harbour</title></head><body><p>{STORY}</p></body></html>"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply = self.server.pages.get(self.path, (404, {}, ""))
        status, headers, body = (200, {}, reply) if isinstance(reply, str) else reply
        if "ETag" in headers and self.headers["If-None-Match"] == headers["ETag"]:
            status, body = 304, ""
        self.server.asked.append((self.path, status))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            for chunk in [body.encode()] if isinstance(body, str) else body:
                self.wfile.write(chunk)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def new_site():
    with ExitStack() as stack:

        def new_site():
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
            server.pages, server.asked = {}, []
            server.url = f"http://127.0.0.1:{server.server_port}"
            Thread(target=server.serve_forever, args=(0.01,)).start()
            stack.callback(server.shutdown)
            return server

        yield new_site


@pytest.fixture
def site(new_site):
    return new_site()


def feed(*items, tag=""):
    """Each item is a guid, a teaser and a link."""
    body = "".join(
        f"<item><guid isPermaLink='false'>{id}</guid><description>{text}</description>"
        f"<link>{link}</link></item>"
        for id, text, link in items
    )
    return 200, {"ETag": tag} if tag else {}, f"<rss version='2.0'><channel>{body}</channel></rss>"


@pytest.fixture
def follow(embedded, site):
    return lambda **options: index_paths(embedded, [f"{site.url}/feed"], **options)


def test_entries_that_leave_a_feed_stay_until_it_is_removed(embedded, site, follow, texts):
    site.pages["/feed"] = feed(("1", "One.", ""), ("2", "Two.", ""), ("", "No id.", ""))
    follow()
    site.pages["/feed"] = feed(("3", "Three.", ""), ("2", "Two, revised.", ""), ("", "Nor.", ""))
    assert str(follow(prune=True)) == "2 added, 1 changed, 2 unchanged, 0 skipped"
    del site.pages["/feed"]
    assert "answered 404" in follow(prune=True).problems[0].message
    assert sorted(texts().values()) == ["No id.", "Nor.", "One.", "Three.", "Two, revised."]
    assert remove_documents(embedded, [f"{site.url}/feed"]) == 5


def test_an_unchanged_feed_is_not_sent_again(embedded, site, follow):
    site.pages["/feed"] = feed(("1", "One.", ""), ("2", "Two.", ""), tag='"a"')
    follow()
    site.pages["/feed"] = feed(("2", "Two.", ""), ("3", "Three.", ""), tag='"b"')
    assert (follow().added, follow().unchanged) == (1, 3)
    remove_documents(embedded, ["3"])
    assert follow().added == 1
    assert [status for _, status in site.asked] == [200, 200, 304, 200]


def test_a_page_is_known_by_the_url_given(site, hitgist, tmp_path, embedded):
    site.pages |= {"/old": (301, {"Location": "/new"}, ""), "/new": PAGE}
    done = hitgist("index", f"{site.url}/old", "--data", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert Collection(tmp_path).index(f"{site.url}/old").unchanged == 1
    [page] = embedded.documents()
    assert (page.id, page.url, page.text) == (f"{site.url}/old", f"{site.url}/new", STORY)


def test_each_article_is_fetched_once_as_robots_txt_allows(site, follow, texts):
    site.pages |= {"/a": PAGE, "/b.print": PAGE, "/c": (302, {"Location": "/b.print"}, "")}
    site.pages["/robots.txt"] = "User-agent: *\nDisallow: /*.print$\n"
    site.pages["/feed"] = feed(*((link, "Teaser.", f"/{link}") for link in ("a", "b.print", "c")))
    assert ["robots.txt" in note.message for note in follow(full_articles=True).problems] == [1, 1]
    follow(full_articles=True)
    follow()
    assert texts() == {"a": STORY, "b.print": "Teaser.", "c": "Teaser."}
    assert [path for path, _ in site.asked if path != "/feed"] == ["/robots.txt", "/a", "/c"]


@pytest.mark.parametrize("failing", ["/a", "/robots.txt"])
def test_an_article_that_fails_is_tried_again_and_never_lost(site, follow, texts, failing):
    for teaser, before in (("Teaser.", "Teaser."), ("New teaser.", STORY)):
        site.pages = {"/feed": feed(("a", teaser, "/a"), tag=teaser), "/a": PAGE}
        site.pages[failing] = 503, {}, ""
        assert "answered 503" in follow(full_articles=True).problems[0].message
        assert texts() == {"a": before}
        site.pages |= {"/a": PAGE, "/robots.txt": ""}
        assert follow(full_articles=True).problems == [] and texts() == {"a": STORY}


def test_a_long_feed_is_fetched_over_several_runs(site, follow, monkeypatch):
    monkeypatch.setattr(urls, "MAX_ARTICLES_PER_RUN", 2)
    site.pages = {"/feed": feed(*((n, "Teaser.", "/a") for n in "abc"), tag="x"), "/a": PAGE}
    assert "next run" in follow(full_articles=True).problems[0].message
    assert follow(full_articles=True).changed == 1


def test_no_link_or_redirect_leads_to_another_private_server(
    site, new_site, follow, texts, write, folder
):
    private, file = new_site(), write(folder / "own.html", PAGE)
    private.pages["/"] = PAGE
    targets = [f"{private.url}/", f"http://localhost:{private.server_port}/", file.as_uri()]
    site.pages = {f"/{n}": (302, {"Location": target}, "") for n, target in enumerate(targets)}
    links = [*targets, *site.pages]
    site.pages["/feed"] = feed(*((f"e{n}", "Teaser.", link) for n, link in enumerate(links)))
    follow(full_articles=True)
    for number, cause in enumerate(["private address", "private address", "other than an http"]):
        site.pages["/feed"] = site.pages[f"/{number}"]
        assert cause in follow().problems[0].message
    assert list(texts().values()) == ["Teaser."] * 6 and private.asked == []


def drip():
    for _ in range(200):
        time.sleep(0.05)
        yield b" "


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((200, {}, drip()), "within 1 seconds"),
        ((200, {"Content-Encoding": "gzip"}, [gzip.compress(b" " * 10**7)]), "limit of 1 MB"),
        ((200, {"Content-Length": "9999"}, PAGE), "no whole reply"),
        ((302, {"Location": "/feed"}, ""), "redirects more than 10 times"),
        ((302, {"Location": "http://["}, ""), "not a URL"),
    ],
)
def test_a_bad_reply_is_named(site, follow, texts, monkeypatch, reply, message):
    monkeypatch.setattr(transfer, "REPLY_SECONDS", 1)
    monkeypatch.setattr(transfer, "MAX_REPLY_BYTES", 10**6)
    site.pages["/feed"] = reply
    [problem] = follow().problems
    assert problem.skipped and message in problem.message and texts() == {}


def test_a_password_is_neither_sent_nor_shown(embedded, site):
    [problem] = index_paths(embedded, [site.url.replace("//", "//me:hunter2@")]).problems
    assert "hunter2" not in str(problem) and site.asked == []
