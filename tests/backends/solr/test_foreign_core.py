import shutil

import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st

from summarizer.documents import Document
from summarizer.errors import BackendError, InputError
from summarizer.search.spelling import did_you_mean, suggestions
from summarizer.text.analysis import analyse
from tests.backends.collection import (
    DOCUMENTS,
    MATCHING_NOTHING,
    SEARCHED_AS_TEXT,
    asking,
    found,
    harbours,
)
from tests.backends.solr.fixtures import backend_at, post
from tests.backends.solr.launcher import SCHEMALESS

pytestmark = pytest.mark.solr

STORY = {
    "id": "story",
    "headline": ["Ferry", "returns"],
    "body": ["The ferry is back.", "It sails on Monday."],
    "link": ["https://www.example.org/ferry", "https://example.org/other"],
    "published": "2009-05-02T10:30:00Z",
    "notes": "confidential",
}


@pytest.fixture(scope="module")
def url(solr):
    rows = [
        {"id": d.id, "body": d.text, "published": d.date or None, "outlet": d.source or None}
        for d in DOCUMENTS
    ]
    return post(solr.create_core(SCHEMALESS), [STORY, *rows, {"id": "bare"}])


@pytest.fixture(scope="module")
def backend(url):
    return backend_at(url)


@pytest.fixture
def core_with(solr, tmp_path):
    """core_with(rows, file=(old, new)) is a schemaless core with an edited configuration."""

    def core_with(rows, **edits):
        conf = shutil.copytree(SCHEMALESS, tmp_path / "conf", dirs_exist_ok=True)
        for name, (old, new) in edits.items():
            [path] = conf.glob(f"*{name}.xml")
            path.write_text(path.read_text().replace(old, new))
        return post(solr.create_core(conf), rows)

    return core_with


def test_fields_are_suggested(backend):
    status = backend.status()
    assert not status.writable
    assert status.mapped.fields == {
        "id": "id", "title": "headline", "text": "body", "url": "link", "date": "published",
        "source": "outlet", "search": "body, headline^2, link, outlet",
    }  # fmt: skip


def test_lists_are_joined_and_missing_fields_are_empty(backend):
    story = Document(
        "story", "The ferry is back.\n\nIt sails on Monday.", "Ferry, returns",
        "https://www.example.org/ferry", "2009-05-02T10:30:00Z", "example.org",
    )  # fmt: skip
    assert backend.fetch(["story", "bare"]) == analyse([story, Document("bare", "")])
    assert {story, *DOCUMENTS} < set(backend.documents())


@pytest.mark.parametrize(("query", "first"), [*SEARCHED_AS_TEXT, ("prices", "att")])
def test_typed_words_are_searched_as_text(backend, query, first):
    assert found(backend, query)[0] == first


@pytest.mark.parametrize(
    "query", [*MATCHING_NOTHING, "notes:confidential", "{!df=notes}confidential"]
)
def test_typed_text_reaches_no_other_field(backend, query):
    assert found(backend, query) == []


@given(
    st.lists(st.sampled_from([*"\"\\-+:*({!$^/ .'_\ud800", "OR", "ferry"]) | st.text(max_size=3))
)
def test_no_typed_text_is_an_error(backend, pieces):
    results = backend.search(asking('"a ' + "".join(pieces)[:60] + ' b"'), 0, 100)
    assert len(results.matches) == results.total >= results.complete


@pytest.mark.parametrize("query", ["spiderman", "spider man", "Spider-Man"])
def test_spellings_of_a_compound_find_the_same(backend, query):
    assert set(found(backend, query)[:3]) == {"hyphen", "joined", "apart"}


def test_an_accented_word_is_found_with_and_without_its_accents(backend):
    assert set(found(backend, "Napoléon")) == {"plain", "accent"}


def test_a_prefix_is_found_in_stemmed_text(core_with):
    backend = backend_at(core_with([{"id": "a", "text_txt_en": "Duplication of keys."}]))
    assert found(backend, "Duplicat*") == found(backend, "dup*") == ["a"]


def test_complete_matches_come_first(backend):
    few, enough = (backend.search(asking(q), 0, 5) for q in ("the harbour crane", "harbour storm"))
    assert (few.total, few.complete, enough.total, enough.complete) == (25, 3, 12, 12)
    assert found(backend, "storm -crane") == harbours(*range(3, 12))


def test_dates_and_sources_filter_and_sort(backend):
    assert found(backend, "harbour", since="2003-06-15", until="2004-06") == harbours(3, 4)
    assert found(backend, "harbour", until="2001-06-15") == harbours(0, 1)
    assert found(backend, "ferry", since="2009", until="2009-05-02T10:30:00Z") == ["story"]
    assert found(backend, "harbour", order="oldest")[:20] == harbours(*range(20))
    assert found(backend, "harbour", order="newest")[:2] == harbours(19, 18)
    assert found(backend, "crane", sources=('The "Times", Ltd\\',)) == harbours(2)
    assert backend.sources(asking("harbour storm"), 2) == [("Herald", 4), ("Post", 4)]


def test_word_counts_come_from_the_text(backend):
    assert backend.frequencies(["Storm", "confidential"])[1] == [12, 0]
    assert backend.terms("ha", 1) == [("harbour", 25)]


def test_spelling_is_corrected_and_completed(backend):
    assert did_you_mean(backend, "harbuor crane") == "harbour crane"
    assert suggestions(backend, "harb") == ["harbour"]


def test_fields_and_filters_can_be_chosen(url):
    backend = backend_at(url, fields=(("text", "notes"), ("title", "")), filters=("body:ferry",))
    [match] = backend.search(asking("confidential"), 0, 5).matches
    assert (match.analysed.document.text, match.analysed.document.title) == ("confidential", "")
    assert backend.fetch(["hamlet"]) == []
    assert found(backend_at(url, fields=(("search", "notes, headline"),)), "confidential") == [
        "story"
    ]


@pytest.mark.parametrize(
    ("field", "message"),
    [
        (("text", "bodyy"), "no field 'bodyy' for the text.*body, headline"),
        (("text", "_text_"), "'_text_' is not stored"),
        (("search", "published"), "'published' is not indexed as text"),
        (("search", "body^much"), "must be a number"),
    ],
)
def test_a_field_that_cannot_serve_is_named(url, field, message):
    with pytest.raises(BackendError, match=message):
        found(backend_at(url, fields=(field,)), "ferry")


def test_nothing_is_written(backend, url):
    def version():
        return requests.get(f"{url}/admin/luke", timeout=30).json()["index"]["version"]

    before = version()
    for use in (backend.writing, lambda: list(backend.entries())):
        with pytest.raises(BackendError, match="only reads it"):
            use()
    assert version() == before


def test_dynamic_fields_and_their_analysis_are_used(core_with):
    row = {"id": "a", "title_t": "Boats", "story_txt_en": "It will sail.", "date_s": "2009-05"}
    backend = backend_at(core_with([row | {"tags_t": "a much longer list of tags than text"}]))
    assert backend.status().mapped.fields == {
        "id": "id", "text": "story_txt_en", "title": "title_t", "date": "date_s",
        "search": "story_txt_en, title_t^2, tags_t",
    }  # fmt: skip
    assert found(backend, "sailing boats", since="2009", until="2009-05") == ["a"]


def test_a_word_that_the_core_drops_is_not_missed(core_with):
    backend = backend_at(core_with([{"id": "a", "text_txt_en": "No such boat sails."}]))
    assert backend.search(asking("such boats"), 0, 5).complete == 1
    for query in ("such", "such no", "such -train", '"no such"'):
        assert found(backend, query, related=(("boat", 1.0),)) == []
    assert backend.frequencies(["such", "boats"]) == (1, [0, 1])


def test_unusual_names_fall_back_on_the_longest_text_and_the_only_date(core_with):
    row = {"id": "a", "kurz": "Boot", "inhalt": "Das Boot fährt.", "tag": "2009-05-02"}
    backend = backend_at(core_with([row]))
    assert backend.fetch(["a"])[0].document == Document("a", "Das Boot fährt.", date="2009-05-02")
    assert backend.sources(asking("boot"), 5) == []
    with pytest.raises(InputError, match="--solr-field source"):
        found(backend, "boot", sources=("Post",))


def test_dates_kept_as_words_are_shown_but_cannot_be_sorted(core_with):
    rows = [
        {"id": "a", "text": "boat", "date": "2 May 2009"},
        {"id": "b", "text": "x", "date": "soon"},
    ]
    backend = backend_at(core_with(rows))
    assert [document.date for document in backend.documents()] == ["2009-05-02", ""]
    with pytest.raises(InputError, match="--solr-field date"):
        found(backend, "boat", order="newest")


def test_text_that_is_indexed_only_as_a_copy_is_found(core_with):
    fields = """<field name="content" type="text_general" indexed="false"/>
        <copyField source="content" dest="_text_"/></schema>"""
    url = core_with([{"id": "a", "content": "boat"}], schema=("</schema>", fields))
    assert found(backend_at(url), "boat") == ["a"]


def test_numbers_serve_as_ids(core_with):
    backend = backend_at(
        core_with([{"id": "a", "number": 7, "text": "boat"}]), fields=(("id", "number"),)
    )
    assert [item.document.id for item in backend.fetch(["x", "7", "9" * 19])] == ["7"]


def test_the_handlers_defaults_change_nothing_and_its_filter_holds(core_with):
    defaults = """<lst name="defaults"><str name="defType">dismax</str><str name="q.op">AND</str>
        <str name="fq">state:public</str><str name="wt">xml</str><str name="json.nl">map</str>
        <str name="omitHeader">true</str>"""
    rows = [
        {"id": state, "text": "red boat", "state": state, "date": "2009-05-02"}
        for state in ("public", "draft")
    ]
    backend = backend_at(core_with(rows, solrconfig=('<lst name="defaults">', defaults)))
    assert found(backend, "green boat", since="2009") == ["public"]


def test_an_empty_core_serves_as_soon_as_it_is_filled(core_with):
    url = core_with([])
    backend = backend_at(url)
    with pytest.raises(BackendError, match="shows no documents"):
        backend.status()
    post(url, [{"id": "a", "text": "boat"}])
    assert found(backend, "boat") == ["a"]
