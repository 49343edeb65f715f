"""The real commands and server, on the demo texts."""

import json
import os
import shutil
from contextlib import ExitStack
from importlib.resources import files

import pytest
import requests

from tests.backends.proxy import proxying
from tests.backends.solr.fixtures import post
from tests.backends.solr.launcher import CONFIGSET, SCHEMALESS

pytestmark = [pytest.mark.solr, pytest.mark.opensearch]

DEMO = sorted(path for path in files("webapp.demo").iterdir() if path.name.endswith(".jsonl"))
ROWS = [json.loads(line) for path in DEMO for line in path.read_text("utf-8").splitlines()]
QUESTION = "Where was Napoleon born?"
TOKEN = "a-token-for-these-tests-only"
REMOTE = ["own", "foreign", "opensearch"]
ADMIN_PAGES = ("?q=napoleon", "/status", "/documents", "/marks", "/history")
# Each with words that its reply must hold.
PAGES = {
    "/": str(len(ROWS)),
    "/health": '"ok"',
    "/?q=napoleon": "Napoleon",
    "/?q=spiderman&view=cluster&sort=newest&since=1900": "Spider-Man",
    "/?q=napoleon&topics=1&rows=3&page=2": "Napoleon",
    "/?q=napolean": "apoleon",
    f"/?q={QUESTION}": "Napoleon",
    f"/document?id={ROWS[0]['id']}": "Napoleon",
    "/api/search?q=spiderman": "Spider-Man",
    "/api/digest?q=napoleon&format=markdown": "Napoleon",
    "/api/topics?q=napoleon": "topics",
    f"/api/answer?q={QUESTION}": '"passage"',
    "/api/suggest?q=napol": "Napoleon",
}


@pytest.fixture(scope="module")
def places(solr, opensearch, hitgist, tmp_path_factory):
    """The arguments that name each of four collections of the same documents."""
    data = ("--data", tmp_path_factory.mktemp("data"))
    places = {"embedded": data, "own": (*data, "--solr", solr.create_core())}
    for place in places.values():
        assert hitgist("index", *DEMO, *place).returncode == 0
    index = opensearch.create_index({row["id"]: row for row in ROWS})
    return places | {
        "foreign": (*data, "--solr", post(solr.create_core(SCHEMALESS), ROWS)),
        "opensearch": (*data, "--opensearch", index),
    }


@pytest.fixture(scope="module")
def servers(places, serving):
    with ExitStack() as stack:
        yield {
            kind: stack.enter_context(serving("serve", *place, env=with_token()))
            for kind, place in places.items()
        }


def with_token():
    return os.environ | {"HITGIST_ADMIN_TOKEN": TOKEN}


def get(server, path, **params):
    return requests.get(server.url + path, params, timeout=60)


def admin(server, page):
    token = {"Authorization": f"Bearer {TOKEN}"}
    return requests.get(f"{server.url}/admin{page}", headers=token, timeout=60)


def without_scores(digest):
    return digest | {"hits": [hit | {"score": 0} for hit in digest["hits"]]}


@pytest.mark.parametrize("kind", REMOTE)
@pytest.mark.parametrize("path", PAGES)
def test_every_page_works(servers, kind, path):
    reply = get(servers[kind], path)
    assert reply.status_code == 200 and PAGES[path] in reply.text


@pytest.mark.parametrize("kind", REMOTE)
def test_the_admin_pages_work(servers, kind):
    pages = {page: admin(servers[kind], page) for page in ADMIN_PAGES}
    assert [page.status_code for page in pages.values()] == [200] * len(pages)
    assert "Napoleon" in pages["?q=napoleon"].text
    assert ("read-only" in pages["/status"].text) == (kind != "own")


@pytest.mark.parametrize("query", ["napoleon", "spider-man box office"])
def test_the_same_hits_give_the_same_digest(servers, query):
    ids = [hit["id"] for hit in get(servers["embedded"], "/api/search", q=query).json()["hits"]]
    embedded, *others = (get(s, "/api/digest", q=query, ids=ids).json() for s in servers.values())
    assert embedded["points"] and others == [embedded] * 3


@pytest.mark.parametrize("sort", ["newest", "oldest"])
def test_a_date_order_is_in_order_and_the_same_everywhere(servers, sort):
    embedded, *others = (
        [
            (h["date"], h["id"])
            for h in get(s, f"/api/search?q=spider-man&sort={sort}").json()["hits"]
        ]
        for s in servers.values()
    )
    dates = [date for date, _ in embedded if date]
    assert len(dates) > 5 and dates == sorted(dates, reverse=sort == "newest")
    assert others == [embedded] * 3


def test_our_core_finds_the_same_hits_too(servers):
    embedded, own = (
        without_scores(get(servers[kind], "/api/digest", q="spider-man box office").json())
        for kind in ("embedded", "own")
    )
    assert own == embedded


@pytest.mark.parametrize("kind", REMOTE)
def test_every_reading_command_works(places, hitgist, kind):
    for command, words in [("search", "Napoleon"), ("digest", "Napoleon"), ("ask", "Napoleon")]:
        done = hitgist(command, QUESTION, *places[kind])
        assert done.returncode == 0 and words in done.stdout, done.stderr
    exported, expected = (hitgist("export", *places[k]).stdout for k in (kind, "embedded"))
    assert sorted(exported.splitlines()) == sorted(expected.splitlines())


@pytest.mark.parametrize("kind", REMOTE)
def test_settings_are_evaluated_on_the_servers_hits(places, hitgist, tmp_path, kind):
    labels = tmp_path / "labels.jsonl"
    labels.write_text(json.dumps({"query": "napoleon", "references": [ROWS[0]["text"]]}))
    done = hitgist("evaluate", labels, "--json", *places[kind])
    assert json.loads(done.stdout)["rouge1"] > 0


def test_indexing_skips_names_and_removes(solr, hitgist, tmp_path):
    schema = shutil.copytree(CONFIGSET, tmp_path / "conf") / "schema.xml"
    schema.write_text(schema.read_text().replace('name="title"', 'name="title" required="true"'))
    place = ("--data", tmp_path / "data", "--solr", solr.create_core(schema.parent))
    rows = [{"id": "fine", "text": "boat", "title": "Boat"}, {"id": "odd", "text": "boat"}]
    (tmp_path / "odd.jsonl").write_text("\n".join(map(json.dumps, rows)))
    done = hitgist("index", tmp_path / "odd.jsonl", DEMO[0], *place)
    assert done.returncode == 1 and "'odd'" in done.stderr and "Solr refused" in done.stderr
    assert "unchanged" in hitgist("index", DEMO[0], *place).stdout
    assert hitgist("remove", DEMO[0], *place).returncode == 0
    assert [json.loads(hitgist("export", *place).stdout)["id"]] == ["fine"]


def test_the_demo_fills_an_empty_core(solr, serving, tmp_path):
    arguments = ("--no-browser", "--data", tmp_path, "--solr", solr.create_core())
    with serving("demo", *arguments) as server:
        assert get(server, "/api/digest", q="napoleon").json()["points"]


@pytest.mark.parametrize("kind", ["foreign", "opensearch"])
def test_no_command_writes_to_a_foreign_index(places, hitgist, kind):
    *place, url = places[kind]
    with proxying(url) as proxy:
        for command in (["index", DEMO[0]], ["remove", ROWS[0]["id"]], ["demo", "--no-browser"]):
            done = hitgist(*command, *place, proxy.url)
            assert done.returncode == 1 and "only reads it" in done.stderr
        assert not [path for _, path in proxy.requests if "update" in path]


def test_a_single_node_is_told_how_to_make_a_core(solr, hitgist):
    done = hitgist("create-collection", "--solr", f"{solr.urls[0]}/news")
    assert done.returncode == 1 and "bin/solr create -c news" in done.stderr


def test_faults_are_503s_that_name_the_cause_and_no_password(places, serving, hitgist):
    *place, url = places["own"]
    faults = [((s, b""), f"answered {s}") for s in (401, 404, 500)]
    with proxying(url) as proxy:
        place += [proxy.url.replace("//", "//me:hunter2@"), "--solr-timeout", 2]
        proxy.fault = "cut"
        with serving("serve", *place, env=with_token()) as server:
            for proxy.fault, cause in [("cut", "cannot be reached"), *faults]:
                for path in PAGES:
                    reply = get(server, path)
                    assert reply.status_code == 503 and cause in reply.text, path
                    assert "hunter2" not in reply.text
            status = admin(server, "/status").text
            assert "answered 500" in status and "hunter2" not in status
            done = hitgist("search", "napoleon", *place)
            assert done.returncode == 1 and "answered 500" in done.stderr
            proxy.fault = "silent"
            assert "timed out" in get(server, "/health").json()["error"]
            proxy.fault = None
            assert [get(server, path).status_code for path in PAGES] == [200] * len(PAGES)
        assert "hunter2" not in server.log.read_text() + done.stderr
