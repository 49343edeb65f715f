import os
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.indexing import index_paths


def test_one_id_in_two_files_loses_neither_and_stays_put(embedded, folder, write, texts):
    write(folder / "b.jsonl", {"1": "From b."})
    index_paths(embedded, [folder])
    write(folder / "a.jsonl", {"1": "From a.", "1~2": "Also from a."})
    report = index_paths(embedded, [folder])
    assert "'1' is another file's too; kept as '1~2'" in report.problems[0].message
    assert texts() == {"1": "From b.", "1~2": "From a.", "1~2~2": "Also from a."}

    (folder / "b.jsonl").unlink()
    write(folder / "a.jsonl", {"1~2": "Also from a.", "1": "From a, revised."})
    index_paths(embedded, [folder], prune=True)
    assert texts() == {"1~2": "From a, revised.", "1~2~2": "Also from a."}


def test_a_deleted_file_does_not_lose_its_id_to_another(embedded, folder, write, texts):
    index_paths(embedded, [write(folder / "2023/notes.txt", "Last year.")])
    shutil.rmtree(folder / "2023")
    index_paths(embedded, [write(folder / "2024/notes.txt", "This year.")])
    assert texts() == {"notes.txt": "Last year.", "notes.txt~2": "This year."}


def test_a_file_is_the_same_however_it_is_reached(embedded, folder, write, texts):
    write(folder / "sub/a.jsonl", [{"text": "First."}])
    index_paths(embedded, [folder])
    (folder.parent / "link").symlink_to(folder / "sub")
    for number, path in enumerate(["research/sub", "research/sub/a.jsonl", "link"]):
        write(folder / "sub/a.jsonl", [{"text": f"Edit {number}."}])
        assert index_paths(embedded, [folder.parent / path]).changed == 1
        assert texts() == {"sub/a.jsonl#1": f"Edit {number}."}


@pytest.mark.parametrize("leave_link", [False, True])
def test_a_moved_folder_keeps_its_ids_even_with_edits(embedded, folder, write, texts, leave_link):
    write(folder / "a.txt", "Draft.")
    write(folder / "b.jsonl", {"1": "One.", "2": "Two."})
    write(folder / "c.jsonl", {"1": "Another one."})
    index_paths(embedded, [folder])
    moved = folder.rename(folder.with_name("archive"))
    if leave_link:
        folder.symlink_to(moved)
    write(moved / "a.txt", "Final.")
    write(moved / "c.jsonl", {"1": "Another, edited."})
    assert str(index_paths(embedded, [moved])) == "0 added, 2 changed, 2 unchanged, 0 skipped"
    write(moved / "c.jsonl", {"1": "Revised."})
    assert index_paths(embedded, [moved], prune=True).removed == 0
    assert texts() == {"a.txt": "Final.", "1": "One.", "2": "Two.", "1~2": "Revised."}


def test_ids_made_from_a_name_follow_a_rename(embedded, folder, write, texts):
    paths = write(folder / "a.txt", "Text."), write(folder / "a.jsonl", [{"text": "Row."}])
    index_paths(embedded, [folder])
    for path in paths:
        path.rename(path.with_stem("b"))
    assert index_paths(embedded, [folder]).changed == 2
    assert texts() == {"b.txt": "Text.", "b.jsonl#1": "Row."}


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_a_row_that_moves_between_files_keeps_its_id(embedded, folder, write, texts, names):
    old, new = (folder / f"{name}.jsonl" for name in names)
    write(old, {"1": "Stays.", "2": "Moves.", "3": "Moves and changes."})
    index_paths(embedded, [folder])
    write(old, {"1": "Stays."})
    write(new, {"2": "Moves.", "3": "Changed."})
    index_paths(embedded, [folder])
    assert texts() == {"1": "Stays.", "2": "Moves.", "3": "Changed."}


def test_a_copy_adds_nothing_and_outlives_the_original(embedded, folder, write, texts):
    for name in "ab":
        write(folder / f"{name}.jsonl", {"1": "Same."})
    assert str(index_paths(embedded, [folder])) == "1 added, 0 changed, 1 unchanged, 0 skipped"
    (folder / "a.jsonl").unlink()
    index_paths(embedded, [folder], prune=True)
    assert texts() == {"1": "Same."}


def test_long_ids_and_sources_are_cut_apart_and_stay_cut(embedded, folder, write):
    ids = ["é" * 1000, "x" * 70_000 + "a", "x" * 70_000 + "b", "\x01" * 1000]
    for text in ("First.", "Second."):
        write(folder / "a.jsonl", [{"id": id, "text": text, "source": "s" * 70_000} for id in ids])
        report = index_paths(embedded, [folder])
    assert (report.added, report.changed) == (0, 4) and "shortened" in report.problems[0].message
    stored = list(embedded.documents())
    assert len(embedded.fetch([document.id for document in stored])) == len(stored) == 4
    assert embedded.fetch(ids[:1])[0].document.source == "s" * 500
    assert max(len(entry.encode()) for entry in embedded.entries()) < 16_000


def test_a_name_that_is_not_unicode_is_remembered(embedded, folder, write, read):
    try:
        write(folder / os.fsdecode(b"caf\xe9.txt"), "Coffee.")
    except OSError:
        pytest.skip("This disk takes only Unicode names")
    index_paths(embedded, [folder])
    assert index_paths(embedded, [folder]).unchanged == len(read) == 1


ROWS = st.dictionaries(st.sampled_from(["1", "2", "1~2"]), st.sampled_from("xyz"), min_size=1)
FOLDERS = st.dictionaries(st.sampled_from(["a", "b", "c/a", "d/a"]), ROWS, min_size=1)


@settings(max_examples=120)
@given(states=st.lists(st.tuples(FOLDERS, st.booleans()), min_size=1, max_size=4))
def test_any_history_loses_no_row_and_settles(tmp_path_factory, write, states):
    root = tmp_path_factory.mktemp("history")
    backend, folder, before = EmbeddedBackend(root / "index"), root / "files", {}
    for files, prune in states:
        for name in before.keys() - files.keys():
            (folder / f"{name}.jsonl").unlink()
        for name, rows in files.items():
            if rows != before.get(name):
                write(folder / f"{name}.jsonl", rows)
        before = files
        index_paths(backend, [folder], prune=prune)
        stored = sorted((d.id, d.text) for d in backend.documents())
        wanted = {(id[0], text) for rows in files.values() for id, text in rows.items()}
        found = {(id[0], text) for id, text in stored}
        assert found == wanted if prune else found >= wanted
        assert len(dict(stored)) == len(stored)
        again = index_paths(backend, [folder], prune=prune)
        assert (again.added, again.changed, again.removed) == (0, 0, 0)
        assert sorted((d.id, d.text) for d in backend.documents()) == stored
