import pytest
import requests

from summarizer.backends.solr import writer
from summarizer.errors import BackendError
from summarizer.indexing import index_paths, remove_documents
from summarizer.search.spelling import did_you_mean, suggestions
from tests.backends.solr.fixtures import backend_at, running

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


def test_a_fixed_filter_hides_no_shared_document_either(solr, folder, write):
    filtered = backend_at(solr.create_core(), filters=("source:Post",))
    paths = [write(folder / f"{name}.jsonl", {"1": "Kept from readers."}) for name in "ab"]
    index_paths(filtered, paths)
    assert [remove_documents(filtered, [str(path)]) for path in paths] == [0, 1]


def test_an_alias_of_several_collections_is_refused(hitgist, folder, write, monkeypatch):
    with running(nodes=2) as cloud:
        node = cloud.urls[0]
        for name in ("old", "new"):
            assert not hitgist("create-collection", "--solr", f"{node}/{name}").returncode
        for alias, names in (("one", "old"), ("both", "new,old"), ("outer", "both")):
            action = {"action": "CREATEALIAS", "name": alias, "collections": names}
            requests.get(f"{node}/admin/collections", action, timeout=60).raise_for_status()
        path = write(folder / "a.jsonl", {"1": "One.", "2": "Two."})
        assert index_paths(backend_at(f"{node}/one"), [path]).added == 2
        for name in ("both", "outer", "new,old"):
            with pytest.raises(BackendError, match=r"several collections \(new, old\)"):
                index_paths(backend_at(f"{node}/{name}"), [path])
        # As for a user who may not list aliases.
        monkeypatch.setattr(writer, "_check_is_one_collection", lambda connection: None)
        with pytest.raises(BackendError, match="still has 1"):
            remove_documents(backend_at(f"{node}/both"), ["1"])
        assert remove_documents(backend_at(f"{node}/one"), ["1"]) == 1


def test_what_a_killed_run_left_uncommitted_can_be_removed(solr, folder, write, monkeypatch):
    backend, path = backend_at(solr.create_core()), write(folder / "a.txt", "Apples.")
    with monkeypatch.context() as patch:
        patch.setattr(writer.SolrWriter, "commit", lambda self: None)
        index_paths(backend, [path])
    assert backend.status().documents == 0
    assert remove_documents(backend, [str(path)]) == 1
