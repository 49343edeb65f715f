import shutil

import pytest

from summarizer.errors import BackendError
from summarizer.indexing import index_paths, outbox, remove_documents, remove_names
from summarizer.indexing.ledger import packing


def test_a_row_of_two_files_stays_until_both_drop_it(embedded, folder, write, texts, read):
    paths = [write(folder / f"{name}.jsonl", {"1": "Shared.", name: "Own."}) for name in "ab"]
    index_paths(embedded, [folder])
    assert index_paths(embedded, [folder]).unchanged == 4 and len(read) == 2
    assert index_paths(embedded, [write(paths[0], {"a": "Own."})]).removed == 0
    assert texts()["1"] == "Shared."
    assert index_paths(embedded, [write(paths[1], {"b": "Own."})]).removed == 1


def test_a_row_edited_in_both_its_files_keeps_its_id(embedded, folder, write, texts):
    for text in ("Draft.", "Final."):
        for name in "ab":
            write(folder / f"{name}.jsonl", {"1": text})
        report = index_paths(embedded, [folder])
    assert (str(report), report.problems) == ("0 added, 1 changed, 1 unchanged, 0 skipped", [])
    assert texts() == {"1": "Final."}


def test_removing_a_file_says_what_others_still_give(embedded, folder, write):
    paths = [write(folder / f"{name}.jsonl", {"1": "Shared.", name: "Own."}) for name in "ab"]
    index_paths(embedded, paths)
    report = remove_names(embedded, [str(paths[0])])
    assert report.removed == 1 and "is kept (1 in all)" in report.problems[0].message


def test_hundreds_of_files_can_give_one_document(either, folder, write, monkeypatch):
    paths = [write(folder / f"{n:0150}.jsonl", {"1": "Shared."}) for n in range(300)]
    monkeypatch.setattr(outbox, "BATCH_CHARACTERS", 1)
    assert index_paths(either, [folder]).added == 1
    assert len(either.entry("1")) > 65_536
    assert remove_documents(either, map(str, paths[1:])) == 0
    assert remove_documents(either, [str(paths[0])]) == 1


@pytest.mark.parametrize("copies", [1, 2, 3, 5])
@pytest.mark.parametrize("name_it_too", [False, True])
def test_nothing_of_a_missing_folder_goes(embedded, folder, write, texts, copies, name_it_too):
    archive, inbox = folder / "archive", folder / "inbox"
    paths = [write(archive / f"{n}.txt", f"Report {n}.") for n in range(5)]
    write(inbox / "new.txt", "News.")
    index_paths(embedded, [archive, inbox])
    before = texts()
    for path in paths[:copies]:
        shutil.copy2(path, inbox)
    archive.rename(folder / "elsewhere")
    assert index_paths(embedded, [inbox] + [archive] * name_it_too, prune=True).removed == 0
    assert texts() == before


def test_a_missing_folder_keeps_what_its_copy_gave_too(embedded, folder, write, texts):
    archive, inbox = folder / "archive", folder / "inbox"
    paths = [write(archive / f"{n}.txt", f"Report {n}.") for n in range(5)]
    index_paths(embedded, [archive, write(inbox / "new.txt", "News.")])
    shutil.copy(paths[0], inbox)
    archive.rename(folder / "elsewhere")
    index_paths(embedded, [inbox])
    (inbox / "0.txt").unlink()
    [note] = index_paths(embedded, [inbox], prune=True).problems
    assert (note.path, len(texts())) == (str(archive), 6) and "is missing" in note.message


def test_a_folder_made_from_the_same_template_is_no_move(embedded, folder, write, texts):
    for name, text in {"a.txt": "Rules.", "b.txt": "Forms.", "notes.txt": "Last year."}.items():
        write(folder / "2023" / name, text)
    index_paths(embedded, [folder / "2023"])
    shutil.copytree(folder / "2023", folder / "2024")
    write(folder / "2024/notes.txt", "This year.")
    (folder / "2023").rename(folder / "closed")
    [note, _] = index_paths(embedded, [folder / "2024"], prune=True).problems
    assert note.path == str(folder / "2023")
    assert sorted(texts().values()) == ["Forms.", "Last year.", "Rules.", "This year."]


def test_a_folder_moved_to_another_disk_is_followed(embedded, folder, write, texts):
    write(folder / "a.txt", "Apples.")
    write(folder / "b.jsonl", {"1": "One."})
    index_paths(embedded, [folder])
    moved = shutil.copytree(folder, folder.with_name("disk"))
    shutil.rmtree(folder)
    assert index_paths(embedded, [moved]).unchanged == 2
    (moved / "a.txt").unlink()
    assert index_paths(embedded, [moved], prune=True).removed == 1


def test_ids_follow_a_renamed_folder_within_the_one_given(embedded, folder, write, texts):
    write(folder / "drafts/a.txt", "Apples.")
    index_paths(embedded, [folder])
    (folder / "drafts").rename(folder / "final")
    assert index_paths(embedded, [folder]).changed == 1
    assert texts() == {"final/a.txt": "Apples."}


@pytest.mark.parametrize("ending", ["{bad\n", "{bad"])
def test_a_row_deleted_beside_an_old_bad_row_goes(embedded, folder, write, texts, ending):
    rows = '{"id": 1, "text": "One."}\n', '{"id": 2, "text": "Two."}\n'
    index_paths(embedded, [write(folder / "a.jsonl", "".join(rows) + ending)])
    assert index_paths(embedded, [write(folder / "a.jsonl", rows[0] + ending)]).removed == 1


def test_a_row_deleted_beside_a_new_bad_row_goes_when_pruned(embedded, folder, write, texts):
    index_paths(embedded, [write(folder / "a.jsonl", {"1": "One.", "2": "Two."})])
    write(folder / "a.jsonl", '{"id": 1, "text": "One."}\n{bad\n')
    for _ in range(2):
        assert "until you give --prune" in index_paths(embedded, [folder]).problems[-1].message
    assert index_paths(embedded, [folder], prune=True).removed == 1


def test_entries_of_a_later_format_are_left_alone(either, folder, write, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(packing, "ENTRY_FORMAT", 3)
        index_paths(either, [write(folder / "a.txt", "Apples.")])
    with pytest.raises(BackendError, match=r"format 3.*Upgrade"):
        index_paths(either, [folder])
