import os
import shutil

import pytest

from summarizer.documents import Document
from summarizer.errors import NotFoundError
from summarizer.indexing import index_paths, remove_documents


@pytest.fixture(autouse=True)
def indexed(embedded, folder, write):
    write(folder / "a.txt", "Apples.")
    write(folder / "sub/b.jsonl", {"1": "One.", "2": "Two."})
    write(folder / "sub2/c.txt", "Cherries.")
    index_paths(embedded, [folder])


def test_files_that_are_gone_stay_until_pruned(embedded, folder, texts):
    shutil.rmtree(folder / "sub")
    assert index_paths(embedded, [folder]).removed == 0
    assert index_paths(embedded, [folder / "sub2"], prune=True).removed == 0
    assert index_paths(embedded, [folder], prune=True).removed == 2
    assert texts().keys() == {"a.txt", "sub2/c.txt"}


def test_pruning_follows_a_moved_folder(embedded, folder, texts):
    moved = folder.rename(folder.with_name("archive"))
    (moved / "a.txt").unlink()
    assert index_paths(embedded, [moved], prune=True).removed == 1
    assert texts().keys() == {"1", "2", "sub2/c.txt"}


@pytest.mark.parametrize("empty_folder_left", [False, True])
def test_a_folder_that_vanished_whole_is_not_pruned(embedded, folder, texts, empty_folder_left):
    shutil.rmtree(folder)
    if empty_folder_left:
        folder.mkdir()
    assert "not pruned" in index_paths(embedded, [folder], prune=True).problems[-1].message
    assert len(texts()) == 4


def test_an_unmounted_drive_within_a_folder_is_not_pruned(embedded, folder, write, monkeypatch):
    drive, ismount = folder / "usb", os.path.ismount
    write(drive / "deep/d.txt", "Dates.")
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "ismount", lambda path: path == drive or ismount(path))
        index_paths(embedded, [folder])
    shutil.rmtree(drive)
    (folder / "a.txt").unlink()
    report = index_paths(embedded, [folder], prune=True)
    assert report.removed == 1 and "not mounted" in report.problems[0].message
    assert embedded.fetch(["usb/deep/d.txt"])


def test_removing_by_id_file_and_folder(embedded, folder, texts):
    assert remove_documents(embedded, ["1", str(folder / "a.txt")]) == 2
    assert remove_documents(embedded, [str(folder / "sub")]) == 1
    assert texts() == {"sub2/c.txt": "Cherries."}
    assert index_paths(embedded, [folder]).added == 3


def test_a_document_without_an_entry_can_be_removed(embedded, fill, texts):
    fill(embedded, [Document("foreign", "From another program.")])
    assert remove_documents(embedded, ["foreign"]) == 1
    assert "foreign" not in texts()


@pytest.mark.parametrize("name", ["3", "", "su", "\udcff"])
def test_one_unknown_name_removes_nothing(embedded, folder, texts, monkeypatch, name):
    monkeypatch.chdir(folder)
    with pytest.raises(NotFoundError, match="Nothing was removed"):
        remove_documents(embedded, ["1", name])
    assert len(texts()) == 4
