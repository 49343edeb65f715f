import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.errors import InputError
from summarizer.readers import SUFFIXES, Found, Problem, ReadOptions, find_files, limits, read_file


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("Text.")


def test_folders_are_walked_in_order_and_each_file_is_met_once(tmp_path):
    make(tmp_path, "b.txt", "a/z.txt", "a/b/c.txt")
    found = list(find_files([tmp_path, tmp_path / "a", tmp_path / "b.txt"]))
    assert [each.name for each in found] == ["a/b/c.txt", "a/z.txt", "b.txt"]
    path = tmp_path / "b.txt"
    assert found[-1] == Found(str(path), "b.txt", 5, path.stat().st_mtime_ns)


def test_hidden_files_links_and_pipes_are_left_alone(tmp_path):
    make(tmp_path, "out/private.txt", "in/a.txt", "in/.env", "in/.git/b.txt", "in/~$a.docx")
    inside = tmp_path / "in"
    for name, target in {"f.txt": "out/private.txt", "d": "out", "loop": "in", "x": "gone"}.items():
        (inside / name).symlink_to(tmp_path / target)
    os.mkfifo(inside / "pipe.txt")
    assert [each.name for each in find_files([inside])] == ["a.txt"]


def test_a_link_or_hidden_file_that_is_named_is_read(tmp_path):
    make(tmp_path, ".notes/a.txt")
    (tmp_path / "link").symlink_to(tmp_path / ".notes")
    assert [each.name for each in find_files([tmp_path / "link"])] == ["a.txt"]


def test_a_missing_path_or_a_pipe_is_named(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    missing, pipe = find_files([tmp_path / "gone", tmp_path / "pipe"])
    assert str(missing) == f"{tmp_path}/gone: cannot be read: no such file or directory"
    assert "pipe" in pipe.message


def test_folders_past_the_depth_limit_are_named(tmp_path):
    make(tmp_path, "d/" * 100 + "a.txt", "d/" * 101 + "b.txt")
    found, problem = find_files([tmp_path])
    assert found.name.endswith("a.txt")
    assert "100 folders deep" in problem.message


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_utf8_gives_an_id_that_is(tmp_path):
    make(tmp_path, os.fsdecode(b"caf\xe9.txt"))
    (document,) = read_file(next(find_files([tmp_path])))
    assert document.id == "caf\\xe9.txt"


def test_a_problem_prints_no_escape_codes():
    assert str(Problem("/a\x1b[2J.txt", "line 2", "is bad")) == "/a\\x1b[2J.txt, line 2: is bad"


def test_a_file_that_vanishes_is_a_problem(tmp_path):
    (problem,) = read_file(Found(str(tmp_path / "a.pdf"), "a.pdf", 9, 0))
    assert "no such file" in problem.message


def test_a_file_past_the_size_limit_is_refused_unread():
    (problem,) = read_file(Found("/absent.html", "absent.html", 21 * limits.MB, 0))
    assert problem.message == "is 21.0 MB, past the limit of 20 MB for HTML"


def test_an_unsupported_file_is_named_with_advice(read):
    assert read("a.doc", "x").refusal == ".doc files are not supported; save it as DOCX"


@pytest.mark.parametrize("options", [{"encoding": "klingon"}, {"date_order": "ydm"}])
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        ReadOptions(**options)


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(max_examples=15, deadline=None, derandomize=True)
@given(content=st.binary(max_size=80) | st.text('{}[]<>",;:\n\t-ab', max_size=40))
def test_any_file_gives_a_document_or_a_problem(read, suffix, content):
    result = read(f"any{suffix}", content)
    assert result.documents or result.problems


def test_no_format_library_is_imported_up_front():
    code = "import sys, summarizer.readers; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    libraries = "chardet dateutil docutils docx lxml odfdo openpyxl pptx pypdfium2"
    assert not set(libraries.split()) & set(loaded)


def test_every_suffix_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    assert [suffix for suffix in SUFFIXES if f"`{suffix}`" not in page] == []
