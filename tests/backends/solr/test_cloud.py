"""Two nodes, two shards and two replicas. The tests that stop a node come last."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.documents import Document
from summarizer.errors import BackendError
from tests.backends.collection import DOCUMENTS, asking, found, harbours, ids_of
from tests.backends.proxy import proxying
from tests.backends.solr.fixtures import backend_at, post, running
from tests.backends.solr.shapes import SHAPES

pytestmark = pytest.mark.solr


@pytest.fixture(scope="module")
def cloud():
    with running(nodes=2) as cloud:
        yield cloud


@pytest.fixture(scope="module")
def collections(cloud, hitgist, fill):
    backends = {}
    for name, replicas in (("copied", 2), ("single", 1)):
        urls = [f"{node}/{name}" for node in cloud.urls]
        done = hitgist(
            "create-collection", "--solr", urls[0], "--shards", 2, "--replicas", replicas
        )
        assert done.returncode == 0, done.stderr
        backends[name] = fill(backend_at(*urls), DOCUMENTS)
    return backends


@pytest.fixture
def copied(collections):
    return collections["copied"]


def test_the_collection_has_the_shards_and_replicas_asked_for(cloud, copied):
    reply = requests.get(f"{cloud.urls[0]}/admin/collections?action=CLUSTERSTATUS", timeout=30)
    shards = reply.json()["cluster"]["collections"]["copied"]["shards"].values()
    assert [len({r["node_name"] for r in shard["replicas"].values()}) for shard in shards] == [2, 2]


def test_an_existing_collection_is_not_replaced(cloud, copied, hitgist):
    done = hitgist("create-collection", "--solr", f"{cloud.urls[1]}/copied")
    assert done.returncode == 1 and "already exists" in done.stderr
    assert copied.status().documents == len(DOCUMENTS)


@pytest.mark.parametrize("query", ["harbour storm", "harbour crane", "spider man", "Haus", "nil"])
@pytest.mark.parametrize("order", ["relevance", "oldest"])
def test_shards_change_no_result(copied, fill, tmp_path, query, order):
    def read(backend):
        search = asking(query, order=order, until="2030" if order == "oldest" else "")
        results = backend.search(search, 1, 8)
        exact = ids_of(results), results.total, results.complete, backend.sources(search, 2)
        return exact, [match.score for match in results.matches]

    (exact, scores), expected = read(copied), read(fill(EmbeddedBackend(tmp_path), DOCUMENTS))
    assert (exact, scores) == (expected[0], pytest.approx(expected[1], rel=1e-3))


def test_lists_and_counts_span_the_shards(copied):
    assert set(copied.documents()) == set(DOCUMENTS)
    assert sorted(copied.entries()) == sorted(d.id for d in DOCUMENTS)
    assert copied.frequencies(["storm"]) == (len(DOCUMENTS), [12])
    assert copied.terms("ha", 1) == [("harbour", 25)]


def test_fixed_filters_bind_every_shard(cloud, copied):
    backend = backend_at(f"{cloud.urls[0]}/copied", filters=("source:Post",))
    assert found(backend, "harbour", until="2009") == harbours(0, 3, 6, 9)
    assert backend.sources(asking("harbour crane"), 5) == [("Post", 8)]


def test_a_foreign_collection_is_read_across_its_shards(cloud, tmp_path):
    admin, shape = f"{cloud.urls[0]}/admin", SHAPES["catalogue"]
    conf = shape._replace(fields="_version_ long" + shape.fields).write(tmp_path)
    packed = Path(shutil.make_archive(tmp_path.with_name("theirs"), "zip", conf)).read_bytes()
    upload = {"params": {"action": "UPLOAD", "name": "theirs"}, "data": packed, "timeout": 120}
    requests.post(f"{admin}/configs", **upload, headers={"Content-Type": "application/zip"})
    creation = {"action": "CREATE", "name": "theirs", "numShards": 2}
    requests.get(
        f"{admin}/collections", creation | {"collection.configName": "theirs"}, timeout=120
    )
    backend = backend_at(post(f"{cloud.urls[0]}/theirs", shape.rows))
    assert len(found(backend, "Okafor")) == 12 and len(list(backend.documents())) == 60
    assert found(backend, "Okafor Brücke", order="newest", until="1960") == ["b010", "b005", "b000"]


def test_an_alias_joins_collections_for_searching(cloud, collections):
    alias = {"action": "CREATEALIAS", "name": "both", "collections": "copied,single"}
    requests.get(f"{cloud.urls[0]}/admin/collections", alias, timeout=60).raise_for_status()
    backend = backend_at(f"{cloud.urls[0]}/both")
    assert backend.status().documents == 2 * len(DOCUMENTS)
    assert found(backend, "oranges") == ["c"]


def test_ids_that_look_like_routes_are_stored_and_removed(copied, fill):
    documents = [
        Document(key, "routed") for key in ("a!b", "a/2!b!c", "!", "a/x!", "x/99!y", "!!!")
    ]
    ids = [document.id for document in documents]
    assert [item.document for item in fill(copied, documents).fetch(ids)] == documents
    with copied.writing() as writer:
        writer.remove(ids)
        writer.commit()
    assert found(copied, "routed") == []


def test_stopping_a_node_fails_no_query(cloud, copied):
    def query_until(stopping):
        outcomes = []
        while not stopping.done() or len(outcomes) < 10:
            results = copied.search(asking("harbour crane"), 0, 3)
            outcomes.append((tuple(ids_of(results)), results.total, results.partial))
        return outcomes

    with ThreadPoolExecutor(4) as pool:
        stopping = pool.submit(cloud.stop, 0)
        runs = list(pool.map(query_until, [stopping] * 3))
        stopping.result()
    assert {outcome for run in runs for outcome in run} == {(tuple(harbours(0, 1, 2)), 25, False)}


def test_a_lost_shard_gives_results_marked_partial(cloud, collections):
    cloud.stop(0)
    single = collections["single"]
    results = single.search(asking("harbour crane"), 0, 50)
    assert results.partial and 0 < len(results.matches) == results.total < 25
    assert "shard" in single.status().name
    assert 0 < sum(count for _, count in single.sources(asking("harbour crane"), 5)) < 24
    assert single.frequencies(["harbour"])[1] == [results.total]
    assert single.terms("harb", 1) == [("harbour", results.total)]
    with pytest.raises(BackendError, match="shard"):
        single.fetch(harbours(*range(25)))
    with pytest.raises(BackendError, match="shard"):
        list(single.documents())
    newcomer = backend_at(*(f"{node}/single" for node in cloud.urls))
    assert found(newcomer, "harbour crane") == ids_of(results)


def test_partial_results_do_not_wait_again_for_a_node_that_hangs(cloud, collections):
    cloud.stop(0)
    url = f"{cloud.urls[1]}/single"
    with proxying(url) as hanging:
        hanging.fault = "silent"
        backend = backend_at(hanging.url, url, timeout_seconds=2)
        assert all(backend.search(asking("harbour"), 0, 5).partial for _ in range(4))
        assert len(hanging.requests) == 1


def test_a_lost_shard_is_shown_and_stops_indexing(cloud, collections, serving, hitgist, tmp_path):
    cloud.stop(0)
    place = ["--data", tmp_path / "data"]
    place += [part for node in cloud.urls for part in ("--solr", f"{node}/single")]
    with serving("serve", *place) as server:
        for path in ("api/search", "api/digest", "health"):
            assert requests.get(f"{server.url}/{path}?q=harbour", timeout=60).json()["partial"]
        page = requests.get(f"{server.url}/?q=harbour&view=cluster", timeout=60)
        assert page.ok and "results are partial" in page.text, page.text
    (tmp_path / "new.txt").write_text("A new document.")
    done = hitgist("index", tmp_path / "new.txt", *place)
    assert done.returncode == 1 and "shard" in done.stderr
