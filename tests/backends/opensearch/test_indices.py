"""Indices as their owners make them. tests/backends/test_searching.py has the rest."""

import pytest
import requests

from summarizer.backends.protocols import Abilities
from summarizer.documents import Document
from summarizer.engine import Engine
from summarizer.errors import BackendError, InputError
from summarizer.search.spelling import did_you_mean, suggestions
from summarizer.settings import DEFAULTS
from tests.backends.collection import DOCUMENTS, asking, found
from tests.backends.opensearch.fixtures import index_at, index_of
from tests.backends.opensearch.launcher import add
from tests.backends.proxy import proxying
from tests.backends.solr.shapes import QUERIES, day, name, prose, title

pytestmark = pytest.mark.opensearch

ARTICLES = {
    f"a{n:03}": {
        "title": title(n),
        "attachment": {"content": f"<p>{prose(n)}</p>"},
        "author": [{"name": name(n)}],
        "source": {"name": ("The Post", "Herald")[n % 2]},
        "publishedAt": day(n),
        "indexed_at": "2025-01-01T10:00:00Z",
        "state": "public" if n % 5 else "draft",
        "internal_notes": "unicorn",
    }
    for n in range(450)
}


def typed(**kinds):
    each = {name: {"type": kind} if isinstance(kind, str) else kind for name, kind in kinds.items()}
    return {"properties": each}


@pytest.fixture(scope="module")
def url(opensearch):
    return opensearch.create_index(ARTICLES, settings={"number_of_shards": 2})


def test_a_guessed_mapping_with_objects_is_read(url):
    backend = index_at(url)
    assert backend.fetch(["a001", "", "nothing"])[0].document == Document(
        "a001", prose(1), title(1), date=day(1), source="Herald"
    )
    assert backend.abilities() == Abilities()
    assert backend.sources(asking("Okafor"), 5) == [("Herald", 45), ("The Post", 45)]
    assert any("leaves out internal_notes" in note for note in backend.status().mapped.notes)


def test_the_hits_are_opensearchs_own(url):
    def own(query, operator):
        fields = ["title", "attachment.content", "author.name"]
        text = query.replace("river-bridge", '"river bridge"').replace("?", "").removeprefix("the ")
        words = {"query": text, "fields": fields, "type": "cross_fields"}
        body = {"query": {"query_string": words | {"default_operator": operator}}, "size": 500}
        hits = requests.post(f"{url}/_search", json=body, timeout=60).json()["hits"]["hits"]
        return {hit["_id"] for hit in hits}

    backend = index_at(url)
    for query in QUERIES:
        expected = complete if len(complete := own(query, "and")) >= 10 else own(query, "or")
        assert set(found(backend, query, rows=500)) == expected, query


def test_the_indexs_default_fields_are_searched(opensearch):
    rows = {"a": {"text": "boat", "tags": "ferry", "other": "canal"}}
    url = opensearch.create_index(rows, settings={"query.default_field": ["te*", "tags^2"]})
    assert [found(index_at(url), word) for word in ("boat", "ferry", "canal")] == [["a"], ["a"], []]


@pytest.mark.parametrize("public", ["state:public", '{"term": {"state": "public"}}', "alias"])
def test_a_filter_binds_every_read(url, public):
    if public == "alias":
        alias = {"filter": {"term": {"state": "public"}}}
        requests.put(f"{url}/_alias/public", json=alias, timeout=60).raise_for_status()
        backend = index_at(f"{url.rpartition('/')[0]}/public")
    else:
        backend = index_at(url, filters=(public,))
    visible = {key for key, row in ARTICLES.items() if row["state"] == "public"}
    assert {document.id for document in backend.documents()} == visible
    assert found(backend, "Okafor") == backend.fetch(["a000"]) == []
    assert backend.frequencies(["Okafor", "Tanaka"]) == (len(visible), [0, 90])


def test_a_broken_filter_is_named(url):
    with pytest.raises(BackendError, match=r"400.*unknown query \[colour\]|400.*colour"):
        index_at(url, filters=('{"colour": {}}',)).status()
    with pytest.raises(InputError, match="starts like JSON"):
        index_at(url, filters=("{colour",))


def test_access_fields_close_an_index(opensearch):
    rows = {"open": {"body": "boat"}, "shut": {"body": "boat", "_allow_access_control": ["me"]}}
    url = opensearch.create_index(rows)
    with pytest.raises(BackendError, match="--opensearch-filter 'NOT _exists_"):
        found(index_at(url), "boat")
    assert found(index_at(url, filters=("NOT _exists_:_allow_access_control",)), "boat") == ["open"]
    assert found(index_at(url, all_public=True), "boat") == ["open", "shut"]


def test_dates_in_any_format_are_shown_filtered_and_sorted(opensearch):
    date = {"type": "date", "format": "dd/MM/yyyy||strict_date_optional_time||epoch_millis"}
    dates = {"a": "03/05/2009", "b": 1241222400000, "c": "2009", "d": ["2011-01-01", "2008-02-01"]}
    rows = {key: {"text": "boat", "date": value} for key, value in dates.items()}
    backend = index_at(opensearch.create_index(rows, mappings=typed(date=date)))
    matches = backend.search(asking("boat", order="newest"), 0, 9).matches
    assert [m.analysed.document.date for m in matches] == [
        "2009-05-03", "2009-05-02", "2009", "2008-02-01",
    ]  # fmt: skip
    assert found(backend, "boat", since="2009-05-03", until="2009-05") == ["a"]


def test_nested_text_and_a_title_without_positions_are_searched(opensearch):
    mapping = typed(title={"type": "text", "index_options": "docs"}, parts="nested")
    parts = [{"text": "The ferry is back."}, {"text": "It sails on Monday."}]
    backend = index_at(
        opensearch.create_index({"a": {"title": "Red boats", "parts": parts}}, mappings=mapping)
    )
    assert found(backend, '"red boats" "sails on Monday"') == ["a"]
    assert backend.fetch(["a"])[0].document.text == "The ferry is back.\n\nIt sails on Monday."


def test_stored_fields_serve_where_there_is_no_source(opensearch):
    mapping = typed(body={"type": "text", "store": True}) | {"_source": {"enabled": False}}
    backend = index_at(opensearch.create_index({"a": {"body": "A boat."}}, mappings=mapping))
    assert list(backend.documents()) == [Document("a", "A boat.")]


def test_chunks_keep_their_parent_and_a_field_can_be_the_id(opensearch):
    rows = {"x": {"number": 7, "text": "A boat.", "metadata": {"parent_id": "report"}}}
    backend = index_at(opensearch.create_index(rows), fields=(("id", "number"),))
    assert [item.document for item in backend.fetch(["x", "7"])] == [
        Document("7", "A boat.", parent="report")
    ]


def test_two_indices_may_use_the_same_id(opensearch):
    urls = [opensearch.create_index({"1": {"text": text}}) for text in ("red boat", "blue boat")]
    names = [url.rpartition("/")[2] for url in urls]
    backend = index_at(f"{opensearch.url}/{','.join(names)}")
    assert found(backend, "boat") == sorted(f"{name}/1" for name in names)
    assert [item.document.text for item in backend.fetch([f"{names[1]}/1"])] == ["blue boat"]


def test_an_index_serves_once_it_is_filled(opensearch):
    url = opensearch.create_index({})
    backend = index_at(url)
    with pytest.raises(BackendError, match="shows no documents"):
        backend.status()
    add(url, {"a": {"text": "boat"}})
    assert found(backend, "boat") == ["a"]


@pytest.fixture(params=[True, False], ids=["sorts by _id", "as Elasticsearch 8"])
def either_kind(opensearch, request):
    url, setting = f"{opensearch.url}/_cluster/settings", "indices.id_field_data.enabled"
    requests.put(url, json={"transient": {setting: request.param}}, timeout=60).raise_for_status()
    yield
    requests.put(url, json={"transient": {setting: None}}, timeout=60)


@pytest.mark.usefixtures("either_kind")
def test_a_lost_shard_gives_results_marked_partial(opensearch):
    urls = [opensearch.create_index({"a": {"text": "boat"}})]
    # An index that may be on no node has no shard to answer.
    nowhere = {"settings": {"routing.allocation.require._name": "none"}}
    requests.put(f"{urls[0]}-lost?wait_for_active_shards=0", json=nowhere, timeout=60)
    backend = index_at(f"{urls[0]},{urls[0].rpartition('/')[2]}-lost")
    assert backend.search(asking("boat"), 0, 5).partial and backend.status().partial
    for read in (lambda: backend.fetch(["other"]), lambda: list(backend.documents())):
        with pytest.raises(BackendError, match="shard"):
            read()


def test_too_many_clauses_name_the_limit(opensearch):
    url = opensearch.create_index({"a": {f"text{n}": "boat" for n in range(60)} | {"text": "boat"}})
    with pytest.raises(InputError, match="max_clause_count"):
        found(index_at(url), " ".join(f"word{n}" for n in range(90)))


def test_spelling_is_corrected_and_completed(opensearch):
    backend = index_at(index_of(opensearch, DOCUMENTS))
    assert did_you_mean(backend, "harbuor crane") == "harbour crane"
    assert suggestions(backend, "harb") == ["harbour"]


def test_spelling_is_corrected_where_the_index_does_not_stem(opensearch):
    backend = index_at(opensearch.create_index({"a": {"text": "Reports on the economy."}}))
    assert did_you_mean(backend, "ecnoomy") == "economy"


def test_a_digest_is_one_request(url):
    with proxying(url) as proxy:
        engine, search = Engine(index_at(proxy.url)), asking("river bridge")
        engine.source.status()
        proxy.requests.clear()
        assert engine.digest(engine.search(search, DEFAULTS), search.query, DEFAULTS).hits
        assert proxy.requests == [("POST", f"/{url.rpartition('/')[2]}/_search")]
