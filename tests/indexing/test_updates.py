import os

import pytest

from summarizer.backends.embedded.writer import EmbeddedWriter
from summarizer.documents import Document
from summarizer.indexing import files, index_documents, index_paths, outbox, update, workers
from summarizer.indexing.ledger import ledger
from summarizer.indexing.ledger.packing import stored_entries
from summarizer.readers import ReadOptions


def test_a_second_run_reads_only_what_changed(embedded, folder, write, texts, read):
    write(folder / "a.txt", "Apples are ripe.")
    write(folder / "rows.jsonl", {"1": "One.", "2": "Two.", "3": "Three."})
    assert str(index_paths(embedded, [folder])) == "4 added, 0 changed, 0 unchanged, 0 skipped"
    read.clear()
    assert str(index_paths(embedded, [folder])) == "0 added, 0 changed, 4 unchanged, 0 skipped"
    assert read == []

    write(folder / "rows.jsonl", {"0": "Zero.", "1": "One, revised.", "2": "Two."})
    report = index_paths(embedded, [folder])
    assert str(report) == "1 added, 1 changed, 2 unchanged, 0 skipped, 1 removed"
    assert texts() == {"a.txt": "Apples are ripe.", "0": "Zero.", "1": "One, revised.", "2": "Two."}
    index_paths(embedded, [folder])
    assert read == ["rows.jsonl"]


def test_an_edit_that_keeps_size_and_modification_time_is_seen(embedded, folder, write, texts):
    path = write(folder / "a.txt", "It costs 5 euros.")
    before = path.stat()
    index_paths(embedded, [folder])
    while path.stat().st_ctime_ns == before.st_ctime_ns:
        write(path, "It costs 9 euros.")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert index_paths(embedded, [folder]).changed == 1
    assert texts() == {"a.txt": "It costs 9 euros."}


def test_other_options_have_a_file_read_again(embedded, folder, write):
    write(folder / "a.jsonl", [{"id": 1, "text": "One.", "date": "01/02/2024"}])
    index_paths(embedded, [folder], ReadOptions(date_order="dmy"))
    assert index_paths(embedded, [folder], ReadOptions(date_order="mdy")).changed == 1
    assert [document.date for document in embedded.documents()] == ["2024-01-02"]


def test_a_new_analysis_version_has_everything_analysed_again(embedded, folder, write, monkeypatch):
    write(folder / "a.jsonl", {"1": "One.", "2": "Two."})
    index_paths(embedded, [folder])
    for module in (ledger, outbox, update):
        monkeypatch.setattr(module, "ANALYSIS_VERSION", 99)
    assert index_paths(embedded, [folder]).unchanged == 2
    assert [entry.analysis_version for entry in stored_entries(embedded)] == [99, 99]


def test_new_readers_read_unchanged_files_again(embedded, folder, write, read, monkeypatch):
    index_paths(embedded, [write(folder / "a.txt", "Apples.")])
    monkeypatch.setattr(files, "READERS_VERSION", 99)
    for _ in range(2):
        assert index_paths(embedded, [folder]).unchanged == 1
    assert read == ["a.txt", "a.txt"]


@pytest.mark.parametrize("bad_lines", [1, 500])
def test_skipped_rows_are_reported_on_every_run(embedded, folder, write, read, bad_lines):
    write(folder / "a.jsonl", '{"text": "Good."}\n' + "{bad\n" * bad_lines)
    first, second = index_paths(embedded, [folder]), index_paths(embedded, [folder])
    assert first.skipped == second.skipped == bad_lines
    assert first.problems == second.problems
    assert len(read) == (1 if bad_lines == 1 else 2)


@pytest.mark.parametrize("damage", ["{bad\n", '{"id": "1", "text": "One."}\n{"id": "2", "te'])
@pytest.mark.parametrize("prune", [False, True])
def test_a_damaged_file_keeps_what_it_gave(embedded, folder, write, texts, damage, prune):
    write(folder / "a.jsonl", {"1": "One.", "2": "Two."})
    index_paths(embedded, [folder])
    write(folder / "a.jsonl", damage)
    report = index_paths(embedded, [folder], prune=prune)
    assert report.skipped == 1 and "is kept" in report.problems[-1].message
    assert texts() == {"1": "One.", "2": "Two."}


@pytest.mark.parametrize("name", ["a.jsonl", "a.txt", "a.md", "a.html"])
@pytest.mark.parametrize("left", ["", " \n"])
def test_an_emptied_file_keeps_what_it_gave_until_pruned(
    embedded, folder, write, texts, name, left
):
    write(folder / name, {"1": "One."})
    index_paths(embedded, [folder])
    write(folder / name, left)
    assert "--prune" in index_paths(embedded, [folder]).problems[-1].message
    assert len(texts()) == 1
    assert index_paths(embedded, [folder], prune=True).removed == 1


def test_a_refused_document_is_named_and_tried_again(embedded, folder, write, texts, monkeypatch):
    add = EmbeddedWriter.add

    def refuse_one(writer, records):
        return add(writer, [r for r in records if r.document.id != "1"]) | {"1": "too large"}

    write(folder / "a.jsonl", {"1": "One.", "2": "Two."})
    with monkeypatch.context() as patch:
        patch.setattr(EmbeddedWriter, "add", refuse_one)
        report = index_paths(embedded, [folder])
    assert (report.added, report.skipped) == (1, 1)
    assert str(report.problems[0]).endswith("a.jsonl, id '1': was refused by the index: too large")
    assert index_paths(embedded, [folder]).added == 1
    assert texts() == {"1": "One.", "2": "Two."}


def test_a_run_stopped_within_a_file_resumes(embedded, folder, write, texts, articles, monkeypatch):
    def interrupt(progress):
        if progress.documents == 400:
            raise KeyboardInterrupt

    monkeypatch.setattr(outbox, "FIRST_COMMIT_SECONDS", 0)
    rows = articles(500, 1)
    write(folder / "a.jsonl", rows)
    with pytest.raises(KeyboardInterrupt):
        index_paths(embedded, [folder], progress=interrupt)
    kept = len(texts())
    report = index_paths(embedded, [folder])
    assert 0 < kept == report.unchanged == 500 - report.added < 500
    assert texts() == rows


def test_progress_rises_to_the_total(embedded, folder, write, articles):
    paths = write(folder / "a.jsonl", articles(250, 1)), write(folder / "b.txt", "Short.")
    seen = []
    index_paths(embedded, [folder], progress=seen.append)
    done = [progress.done_bytes for progress in seen]
    assert done == sorted(done) and 0 < done[0] < paths[0].stat().st_size
    assert done[-1] == seen[-1].total_bytes == sum(path.stat().st_size for path in paths)
    assert seen[-1].documents == 251


def test_workers_give_the_same_collection(embedded, folder, write, articles, read, monkeypatch):
    for number in range(4):
        write(folder / f"{number}.jsonl", articles(200, number))
    write(folder / "bad.jsonl", "{bad")
    alone = type(embedded)(folder.parent / "alone")
    expected = index_paths(alone, [folder])
    read.clear()
    monkeypatch.setattr(workers, "START_AFTER_SECONDS", 0)
    assert index_paths(embedded, [folder], processes=2) == expected
    assert read == []
    ids = [document.id for document in alone.documents()]
    assert len(ids) == 800 and embedded.fetch(ids) == alone.fetch(ids)


def test_held_documents_are_replaced_by_id_and_never_pruned(embedded, folder, write, texts):
    assert index_documents(embedded, [Document("a", "First."), Document("b", "Other.")]).added == 2
    again = [Document("a", "Second."), Document("", "No id."), Document("c", "", date="soon")]
    assert str(index_documents(embedded, again)) == "0 added, 1 changed, 0 unchanged, 2 skipped"
    write(folder / "rows.jsonl", {"a": "From a file."})
    index_paths(embedded, [folder], prune=True)
    assert texts() == {"a": "Second.", "b": "Other.", "a~2": "From a file."}
