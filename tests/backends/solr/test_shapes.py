"""A core finds for Hitgist what it finds for its owner."""

from functools import cache

import pytest
import requests

from summarizer.backends.protocols import FEW_HITS, Abilities
from summarizer.documents import Block
from summarizer.engine import Engine
from summarizer.errors import BackendError, InputError
from summarizer.settings import DEFAULTS
from tests.backends.collection import asking, found
from tests.backends.proxy import proxying
from tests.backends.solr.fixtures import backend_at
from tests.backends.solr.shapes import QUERIES, SHAPES, day, prose, title

pytestmark = pytest.mark.solr

CONFIGURED = [name for name, shape in SHAPES.items() if not shape.sent]
ROLES = {
    "catalogue": {"title": "title_tsim", "date": "pub_date_ssim"},
    "shop": {"title": "name", "text": "features", "date": "manufacturedate_dt"},
    "repository": {
        "title": "dc.title", "text": "fulltext, dc.description.abstract",
        "url": "dc.identifier.uri", "date": "dc.date.issued_dt",
    },
    "site": {
        "title": "tm_X3b_en_title", "text": "tm_X3b_en_body, tm_X3b_de_body", "date": "ds_created",
    },
    "crawl": {"title": "title", "text": "content", "url": "url"},
    "threads": {"title": "headline_t", "text": "story_t, remark_t", "parent": "_root_"},
    "odd": {
        "title": "dc:title", "text": "dc:description", "date": "dc:date", "source": "dc:publisher",
    },
}  # fmt: skip


@pytest.fixture(scope="module")
def url_of(solr, tmp_path_factory):
    return cache(lambda name: SHAPES[name].create(solr, tmp_path_factory.mktemp(name)))


@pytest.fixture(scope="module")
def core(url_of):
    return cache(lambda name: backend_at(url_of(name), all_public=True))


def solrs_own(url, key, query, **params):
    # A "?" is a wildcard for Solr, and text for Hitgist.
    params |= {"q": query.replace("?", ""), "rows": 1000, "fl": key}
    # dismax alone has no prefixes.
    params |= {"defType": "edismax"} if "*" in query else {}
    reply = requests.get(f"{url}/select", params, timeout=60).json()
    return [row[key] for row in reply["response"]["docs"]]


@pytest.mark.parametrize("name", CONFIGURED)
def test_the_hits_are_the_handlers_own_in_its_order(url_of, core, name):
    key = SHAPES[name].key
    own = {q: solrs_own(url_of(name), key, q, sort=f"score desc,{key} asc") for q in QUERIES}
    assert len(QUERIES) == 30 and sum(map(bool, own.values())) > 20
    assert {q: found(core(name), q, rows=1000) for q in QUERIES} == own


@pytest.mark.parametrize("name", [name for name in SHAPES if name not in CONFIGURED])
def test_the_hits_are_those_that_the_application_asks_for(url_of, core, name):
    def own(query):
        # Hitgist's rules: a compound is a phrase, and enough complete matches stand alone.
        query = query.replace("river-bridge", '"river bridge"').removeprefix("the ")
        sent = SHAPES[name].sent | {"defType": "edismax", "sow": "true"}
        complete, every = (solrs_own(url_of(name), "id", query, **sent, mm=m) for m in ("100%", 1))
        return set(complete if len(complete) >= FEW_HITS else every)

    # Without positions, Solr leaves a field out of a phrase, and Hitgist asks it for every word.
    queries = [q for q in QUERIES if name != "odd" or not {"-", '"'} & set(q.split(" -")[0])]
    assert {q: set(found(core(name), q, rows=1000)) for q in queries} == {
        q: own(q) for q in queries
    }


@pytest.mark.parametrize("name", SHAPES)
def test_roles_come_from_what_the_documents_hold(core, name):
    fields = core(name).status().mapped.fields
    assert {role: fields[role] for role in fields.keys() - {"id", "search"}} == ROLES[name]


@pytest.mark.parametrize("name", SHAPES)
def test_every_document_is_listed_and_fetched(core, name):
    documents = list(core(name).documents())
    assert len({document.id for document in documents}) == core(name).status().documents
    some = documents[::20]
    assert [item.document for item in core(name).fetch([d.id for d in some])] == some


@pytest.mark.parametrize("name", CONFIGURED)
@pytest.mark.parametrize(
    "query",
    ["*:*", "*", "{!lucene}id:*", "id:[* TO *]", "${rows}", '_query_:"*:*"', "rivet~2", "riv?r",
     "/riv.*/", "NOT unicorn", "unicorn OR (*:* -zebra)", "_val_:1", "the -unicorn",
     "\\", "\ud800"],
)  # fmt: skip
def test_typed_text_is_no_syntax_for_the_handlers_parser(core, name, query):
    assert found(core(name), query) == []


def test_partial_matches_in_the_handlers_order_are_marked(core):
    results = core("shop").search(asking("glacier Moreau"), 0, 100)
    both = {
        f"p{n:03}" for n in range(3, 60, 5) if n % 4 and "glacier" in prose(n) + title(n).lower()
    }
    assert {m.analysed.document.id for m in results.matches if m.complete} == both
    assert results.complete == len(both) < results.total


def test_a_question_needs_only_some_words_whatever_the_handler_demands(core):
    assert not found(core("repository"), "glacier unicorn")
    assert found(core("repository"), "glacier unicorn", loose=True)


@pytest.mark.parametrize("name", ["catalogue", "shop", "repository", "site", "odd"])
def test_dates_filter_and_sort(core, name):
    def dates(**options):
        matches = core(name).search(asking("river", **options), 0, 1000).matches
        return [match.analysed.document.date for match in matches]

    newest = dates(order="newest")
    assert newest == sorted(dates(), reverse=True) and len(set(newest)) > 3
    since = newest[2][:4]
    assert sorted(dates(since=since), reverse=True) == [d for d in newest if d >= since]


def test_what_a_core_cannot_do_is_not_offered_and_its_option_is_named(core):
    crawl = core("crawl")
    assert crawl.abilities() == Abilities(False, False, False)
    assert any("tstamp" in n and "--solr-field date=" in n for n in crawl.status().mapped.notes)
    with pytest.raises(InputError, match="--solr-field date="):
        found(crawl, "river", order="newest")


def test_a_date_that_is_only_stored_is_shown_and_not_sorted_by(url_of):
    crawl = backend_at(url_of("crawl"), fields=(("date", "tstamp"),))
    assert crawl.fetch(["https://s1.example/1"])[0].document.date == f"{day(1)}T10:00:00Z"
    assert crawl.abilities() == Abilities(False, False, False)


def test_stored_html_is_read_as_text(core):
    document = core("site").fetch(["node/01"])[0].document
    assert document.text == f"Notes & news\n\n{prose(1)}"
    assert document.blocks == (Block(0, 12, "heading"),)


def test_a_phrase_is_found_in_a_title_without_positions(core):
    assert "o07" in found(core("odd"), f'"{title(7)}"')


def test_records_without_text_are_not_taken_for_reprints(core):
    hits = Engine(core("catalogue")).search(asking("Okafor"), DEFAULTS)
    assert [len(entry.reprints) for entry in hits.entries] == [0] * 10


@pytest.mark.parametrize("name", ["catalogue", "site"])
def test_a_digest_is_one_request(url_of, name):
    with proxying(url_of(name)) as proxy:
        engine, search = Engine(backend_at(proxy.url)), asking("river bridge")
        engine.source.status()
        proxy.requests.clear()
        assert engine.digest(engine.search(search, DEFAULTS), search.query, DEFAULTS).hits
        assert len(proxy.requests) == 1


def test_nothing_is_served_from_a_core_with_access_fields(url_of):
    closed = backend_at(url_of("repository"))
    for read in (
        closed.status,
        lambda: found(closed, "river"),
        lambda: closed.fetch(["Item-00"]),
        lambda: closed.terms("r", 5),
        lambda: list(closed.documents()),
    ):
        with pytest.raises(BackendError, match=r"DSpace.*--solr-filter.*--all-public"):
            read()


def test_a_filter_opens_it_for_the_public_documents(url_of):
    opened = backend_at(url_of("repository"), filters=("read:g0 -withdrawn:true",))
    items = [d.id for d in opened.documents() if d.id.startswith("Item")]
    assert items == [f"Item-{n:02}" for n in range(50) if n % 7 and n % 10]
    assert opened.fetch(["Item-07", "Item-10"]) == []


def test_the_start_prints_the_mapping_or_stops_at_the_access_fields(
    url_of, serving, hitgist, tmp_path
):
    with serving("serve", "--data", tmp_path, "--solr", url_of("crawl")) as server:
        printed = " ".join(server.log.read_text().split())
    assert f"title title “{title(0)}” text content “{prose(0)[:40]}" in printed
    assert "source: none. Set it with --solr-field source=NAME" in printed
    done = hitgist("serve", "--data", tmp_path, "--solr", url_of("repository"), "--port", 0)
    assert done.returncode == 1 and "--all-public" in done.stderr and title(1) not in done.stderr
