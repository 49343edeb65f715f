import json
import tracemalloc

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.documents import Document
from summarizer.readers import find_files, read_file
from summarizer.readers.tables import json_files

ROWS = [{"id": "a", "text": "The café in Zürich said “no”."}, {"id": "b", "text": "Two."}]
DOCUMENTS = [Document(**row) for row in ROWS]


def lines(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.builds(
        Document,
        id=st.text(min_size=1).filter(str.strip),
        text=st.text(),
        title=st.text(),
        url=st.text(),
        date=st.sampled_from(["", "2009", "2009-05", "2009-05-02", "2009-05-02T00:00:00Z"]),
        source=st.text(min_size=1),
        language=st.sampled_from(["", "en", "no"]),
        pages=st.sampled_from([(), (0,), (0, 0)]),
    )
)
def test_an_exported_document_reads_back_equal(read, document):
    assert read("export.jsonl", msgspec.json.encode(document)).document == document


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["a.jsonl", "a.json"])
def test_windows_files(read, name, encoding):
    content = ("\n" + lines(*ROWS) + " \n").replace("\n", "\r\n").encode(encoding)
    documents, remarks = read(name, content)
    assert documents == DOCUMENTS
    assert ["Windows-1252" in each.message for each in remarks] == [True] * (encoding == "cp1252")


@pytest.mark.parametrize(
    "value",
    [
        ROWS,
        {"status": "ok", "message": "Found 2", "articles": ROWS},
        {"content": ROWS, "totalPages": 1},
        {"response": {"docs": ROWS}},
        {"hits": {"hits": [{"_id": row["id"], "_source": {"text": row["text"]}} for row in ROWS]}},
        {row["id"]: {"text": row["text"]} for row in ROWS},
        {name: {str(n): row[name] for n, row in enumerate(ROWS)} for name in ("id", "text")},
    ],
)
@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_shapes_of_json(read, name, value):
    assert read(name, json.dumps(value, indent=1)) == (DOCUMENTS, [])


def test_one_object_is_one_document_under_the_files_name(read):
    value = {"text": "Post.", "comments": [{"text": "Reply."}]}
    assert read("a.json", json.dumps(value)).document == Document("a.json", "Post.")


def test_a_bad_line_costs_only_itself(read):
    result = read(
        "a.jsonl", '[1]\n{"text": "A."}\n{"text": "cut\n' + "[" * 9999 + '\n{"text": "B."}'
    )
    assert result.column("id") == ["a.jsonl#2", "a.jsonl#5"]
    assert [(p.where, p.skipped) for p in result.problems] == [
        (f"line {n}", True) for n in (1, 3, 4)
    ]
    assert "nested too deeply" in result.problems[2].message


def test_what_python_writes_is_read(read):
    content = json.dumps({"id": 10**20, "text": "a\ud83d", "title": float("nan")})
    assert read("a.jsonl", content).document == Document(str(10**20), "a\ufffd")


def test_rows_with_one_id_are_reported_and_kept(read):
    result = read("a.jsonl", lines(*({"id": id, "text": "T."} for id in (7, "7~2", "7", 7.0))))
    assert result.column("id") == ["7", "7~2", "7~3", "7~4"]
    assert [(p.where, p.skipped) for p in result.problems] == [("line 3", False), ("line 4", False)]


def test_a_bad_field_beside_the_text_does_not_cost_the_row(read):
    result = read("a.jsonl", lines({"text": "A.", "source": {"x": 1}, "date": "soon"}, {"id": "b"}))
    assert result.documents == [Document("a.jsonl#1", "A."), Document("b", "")]
    assert [problem.skipped for problem in result.problems] == [False] * 3


def test_a_file_without_a_text_column_is_refused_once(read):
    content = lines(*[{"prose": "A."}] * 3)
    assert (
        "'prose'); name the one with the text with --text-column"
        in read("a.jsonl", content).refusal
    )
    assert read("a.jsonl", content, text_column="prose").column("text") == ["A."] * 3


def test_a_named_column_that_is_absent_is_reported(read):
    (problem,) = read("a.jsonl", lines(*ROWS), title_column="titel").problems
    assert "'titel' for --title-column" in problem.message


def test_a_line_past_the_limit_is_skipped(read, monkeypatch):
    monkeypatch.setattr(json_files, "MAX_ROW_CHARACTERS", 100)
    result = read("a.jsonl", lines({"text": "x" * 250}, *ROWS))
    assert result.documents == DOCUMENTS
    assert [(p.where, p.message) for p in result.problems] == [
        ("line 1", "is longer than 100 characters")
    ]


@pytest.mark.parametrize(("name", "row"), [("a.jsonl", '{"text": "%s"}\n'), ("a.csv", "%s\n")])
def test_rows_are_streamed(tmp_path, read, name, row):
    read(name, row % "text")  # Imports the reader's libraries, which are not the file's cost.
    (tmp_path / name).write_text(row % "text" + row % ("word " * 1000) * 4000)
    tracemalloc.start()
    count = sum(1 for _ in read_file(next(find_files([tmp_path]))))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count >= 4000
    assert peak < 5_000_000
