import gzip

import pytest

from summarizer.documents import Document
from summarizer.readers import packed


def test_any_format_can_be_gzipped(read):
    assert read("notes.TXT.gz", gzip.compress(b"Calm.")).document == Document(
        "notes.TXT.gz", "Calm.", "notes"
    )
    result = read("a.jsonl.gz", gzip.compress(b'{"text": "One."}\nnonsense\n'))
    assert result.documents == [Document("a.jsonl.gz#1", "One.")]
    assert str(result.problems[0]).split("/")[-1].startswith("a.jsonl.gz, line 2: ")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt.gz", gzip.compress(b"Calm." * 99)[:-9], "is cut short"),
        ("a.txt.gz", b"Calm.", "is not gzip"),
        ("a.tar.gz", gzip.compress(b"Calm."), "unpack it first"),
        ("a.txt.gz.gz", gzip.compress(b"Calm."), "unpack it first"),
        ("a.txt.gz", gzip.compress(b" " * 21_000_000), "limit of 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_unpacked_is_named(read, name, content, cause):
    assert cause in read(name, content).refusal


def test_a_streamed_format_may_unpack_only_so_far(read, monkeypatch):
    monkeypatch.setattr(packed, "MAX_UNPACKED_BYTES", 1000)
    assert "unpacks to more" in read("a.csv.gz", gzip.compress(b"\n" * 1_000_000)).refusal
