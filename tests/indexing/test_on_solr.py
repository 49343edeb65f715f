import pytest

from summarizer.indexing import index_paths
from summarizer.search.spelling import did_you_mean, suggestions
from tests.backends.solr.fixtures import backend_at, solr

__all__ = ["solr"]

pytestmark = pytest.mark.solr


def test_a_collection_is_kept_and_exported(solr, hitgist, tmp_path, folder, write, embedded):
    url = solr.create_core()

    def run(*arguments):
        return hitgist(*arguments, "--solr", url, "--data", tmp_path / "data").stdout.strip()

    write(folder / "a.txt", "Apples.")
    write(folder / "b.jsonl", {"1": "One.", "2": "Two.", 'odd id:"*" ${x}': "Odd."})
    write(folder / "c.jsonl", {"1": "Another one.", "x" * 70_000: "Long."})
    assert run("index", folder) == "6 added, 0 changed, 0 unchanged, 0 skipped"
    assert run("index", folder) == "0 added, 0 changed, 6 unchanged, 0 skipped"
    (folder / "a.txt").unlink()
    write(folder / "b.jsonl", {"1": "One, revised.", "2": "Two."})
    assert run("index", folder, "--prune").endswith("1 changed, 3 unchanged, 0 skipped, 2 removed")
    assert run("remove", "2") == "1 removed"
    run("export", tmp_path / "all.jsonl")
    assert index_paths(embedded, [tmp_path / "all.jsonl"]).added == 3
    assert set(embedded.documents()) == set(backend_at(url).documents())
    assert embedded.fetch(["1~2"])[0].document.text == "Another one."


def test_queries_are_corrected_and_completed(solr, folder, write):
    backend = backend_at(solr.create_core())
    index_paths(backend, [write(folder / "a.txt", "The government raised university fees.")])
    assert did_you_mean(backend, "ogvernment univresity") == "government university"
    assert suggestions(backend, "fees univ") == ["fees university"]


def test_a_fixed_filter_hides_no_document_from_the_indexer(solr, folder, write):
    url = solr.create_core()
    filtered = backend_at(url, filters=("source:Post",))
    hidden = write(folder / "hidden.jsonl", {"1": "Kept from readers.", "2": "Soon deleted."})
    assert index_paths(filtered, [hidden]).added == 2
    assert index_paths(filtered, [write(folder / "new.jsonl", {"1": "The same id."})]).added == 1
    write(hidden, {"1": "Kept from readers."})
    assert index_paths(filtered, [hidden]).removed == 1
    assert {d.text for d in backend_at(url).documents()} == {"Kept from readers.", "The same id."}
    assert list(filtered.documents()) == []
