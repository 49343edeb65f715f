import json
import os
import pty
import sys
import termios

import pytest

from summarizer import Collection
from webapp.cli.indexing import index


@pytest.fixture
def run(hitgist, tmp_path):
    return lambda *arguments, **options: hitgist(*arguments, "--data", tmp_path, **options)


def test_a_bad_file_is_named_and_the_rest_indexed(run, folder, write, texts):
    write(folder / "a.txt", "Apples.")
    write(folder / "b\x1b[31m.exe", "MZ")
    write(folder / "c.jsonl", '{"text": "Good."}\n' + "{bad\n" * 30)
    done = run("index", folder)
    assert (done.returncode, done.stdout) == (1, "2 added, 0 changed, 0 unchanged, 31 skipped\n")
    assert "b\\x1b[31m.exe: .exe files are not supported" in done.stderr
    assert done.stderr.endswith("c.jsonl: and 10 more\n")
    assert len(texts()) == 2


def test_columns_and_date_order_can_be_named(run, folder, write, embedded):
    write(folder / "a.csv", "ref,words,when\n7,Some words.,01/02/2024\n")
    columns = ["--id-column", "ref", "--text-column", "words", "--date-column", "when"]
    assert run("index", folder, *columns, "--date-order", "dmy").returncode == 0
    assert [(d.id, d.text, d.date) for d in embedded.documents()] == [
        ("7", "Some words.", "2024-02-01")
    ]


@pytest.mark.parametrize("data", [".", "data"])
def test_the_data_folder_is_not_indexed_into_itself(hitgist, folder, write, data):
    write(folder / "a.txt", "Apples.")
    done = hitgist("index", ".", "--data", data, cwd=folder)
    assert (done.stdout, done.stderr) == ("1 added, 0 changed, 0 unchanged, 0 skipped\n", "")


@pytest.mark.parametrize("data", [".", "data"])
def test_the_library_leaves_out_its_data_folder_too(folder, write, data):
    write(folder / "a.txt", "Apples.")
    assert (
        str(Collection(folder / data).index(folder)) == "1 added, 0 changed, 0 unchanged, 0 skipped"
    )


def test_remove_prune_and_export(run, folder, write):
    write(folder / "a.txt", "Apples.")
    write(folder / "b.jsonl", {"1": "One.", "2": "Zwölf."})
    run("index", folder)
    (folder / "a.txt").unlink()
    assert run("index", folder, "--prune").stdout.endswith(", 1 removed\n")
    assert run("remove", "1").stdout == "1 removed\n"
    assert "Nothing was removed" in run("remove", "1").stderr
    printed = run("export").stdout
    assert json.loads(printed)["text"] == "Zwölf."
    assert run("export", folder / "out.jsonl").stderr == "1 exported\n"
    assert (folder / "out.jsonl").read_text(encoding="utf-8") == printed
    assert "cannot be written" in run("export", folder / "no/out.jsonl").stderr


def test_an_empty_collection_does_not_overwrite_a_backup(run, folder, write):
    backup = write(folder / "backup.jsonl", {"1": "One."})
    done = run("export", backup)
    assert done.returncode == 1 and "no documents" in done.stderr
    assert "One." in backup.read_text()


def test_a_terminal_gets_a_progress_bar(tmp_path, folder, write, monkeypatch):
    write(folder / "a.txt", "Apples.")
    monkeypatch.setattr("webapp.cli.indexing._BAR_AFTER_SECONDS", 0)
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with os.fdopen(terminal, "w") as stderr, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stderr)
        index.main([str(folder), "--data", str(tmp_path)], standalone_mode=False)
        assert b"%|" in os.read(screen, 4096)
    os.close(screen)
