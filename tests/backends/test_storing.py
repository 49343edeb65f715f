"""What every back end must do when it is written."""

import random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.backends.embedded import snapshot as embedded_snapshot
from summarizer.documents import Block, Document
from summarizer.indexing.records import records_of
from summarizer.text.analysis import analyse
from tests.backends.collection import asking, found

FULL = Document(
    "a/b!c, d", "İ 😀 e\u0301.\r\n\tTwo\0 <b>&amp;</b>\x1b. ", " Title ", "javascript:x", "2009-05",
    "Post", "en", (0, 7), "report", (Block(0, 7, "heading"), Block(10, 13, "code")),
)  # fmt: skip


@pytest.fixture
def backend(new_backend):
    return new_backend()[0]


@pytest.fixture(scope="module")
def shared_backend(new_backend):
    return new_backend()[0]


def remove(backend, ids):
    with backend.writing() as writer:
        writer.remove(ids)
        writer.commit()


def test_an_empty_collection_answers_everything(backend):
    status = backend.status()
    assert (status.documents, status.writable) == (0, True)
    assert found(backend, "two words") == backend.fetch(["a"]) == backend.fetch([]) == []
    assert backend.sources(asking("two words"), 5) == backend.terms("a", 5) == []
    assert list(backend.documents()) == list(backend.entries()) == []
    assert backend.frequencies(["word"]) == (0, [0])


@pytest.mark.parametrize("kept_bytes", [3000, 10**6], ids=["some fit", "all fit"])
def test_a_warm_backend_finds_the_same_and_sees_changes(new_backend, fill, monkeypatch, kept_bytes):
    monkeypatch.setattr(embedded_snapshot, "_KEPT_BYTES", kept_bytes)
    reader, writer = new_backend()
    reader.warm()
    fill(writer, [Document(f"d{n}", "Old news. " + "More. " * n) for n in range(50)])
    reader.warm()
    assert reader.search(asking("news"), 0, 50) == writer.search(asking("news"), 0, 50)
    fill(writer, [Document("d7", "Fresh news.")])
    assert reader.fetch(["d7"])[0].document.text == "Fresh news."


def test_a_reader_follows_many_commits_and_merges(new_backend, fill):
    (reader, writer), chance, texts = new_backend(), random.Random(0), {}
    for turn in range(25):
        keys = chance.sample(range(40), chance.randint(1, 6))
        changed = {f"d{key}": f"Text {key} of turn {turn}." for key in keys}
        fill(writer, [Document(key, text) for key, text in changed.items()])
        texts |= changed
        assert {hit.document.id: hit.document.text for hit in reader.fetch(list(texts))} == texts


def test_a_name_ranks_above_the_words_that_share_its_stem(backend, fill):
    texts = {"word": "A good day.", "name": "Later on, Goode kicked a penalty."}
    fill(
        backend,
        [Document(key, text) for key, text in texts.items()]
        + [
            Document(f"other{n}", "It was good, all in all, as far as such things go.")
            for n in range(9)
        ],
    )
    assert found(backend, "goode")[0] == "name"
    assert found(backend, "good")[0] == "word"


def test_documents_and_analyses_come_back_exactly(backend, fill):
    documents = [FULL, Document("empty", ""), Document("long", "word " * 400_000)]
    fill(backend, documents)
    assert backend.fetch(["long", "missing", FULL.id, "empty"]) == analyse(
        [documents[2], *documents[:2]]
    )
    assert set(backend.documents()) == set(documents)
    assert backend.search(asking("title"), 0, 1).matches[0].analysed == analyse([FULL])[0]


@given(st.text('ab !/,"\\*:${}\0\x1b\né😀', min_size=1, max_size=8), st.text(max_size=30))
def test_any_id_can_be_stored_fetched_and_removed(shared_backend, fill, key, text):
    fill(shared_backend, [Document(key, text)])
    assert [item.document for item in shared_backend.fetch([key])] == [Document(key, text)]
    remove(shared_backend, [key])
    assert shared_backend.status().documents == 0


def test_the_last_document_with_an_id_wins(backend, fill):
    fill(backend, [Document("a", "apples")])
    fill(backend, [Document("a", "pears"), Document("a", "plums")])
    assert (found(backend, "apples"), found(backend, "pears")) == ([], [])
    assert found(backend, "plums") == list(backend.entries()) == ["a"]


def test_removing_nothing_or_a_stranger_changes_nothing(backend, fill):
    fill(backend, [Document("a", "apples")])
    remove(backend, [])
    remove(backend, ["*", "*:*"])
    assert found(backend, "apples") == ["a"]


def test_a_reader_sees_another_writers_commit_at_once(new_backend, fill):
    writer, reader = new_backend()
    fill(writer, [Document("en", "Old houses.")])
    assert found(reader, "Häusern") == []
    fill(writer, [Document("de", "Alte Häuser.", language="de")])
    assert found(reader, "Häusern") == ["de"]


def test_an_analysis_of_another_version_is_made_again(backend):
    [record] = records_of([FULL], [""])
    with backend.writing() as writer:
        writer.add([msgspec.structs.replace(record, analysis=b"\0\0" + record.analysis[2:])])
        writer.commit()
    assert backend.fetch([FULL.id]) == analyse([FULL])


def test_thousands_of_documents_are_listed_and_fetched(backend, fill):
    ids = [f"{n:04}" for n in range(5100)]
    fill(backend, [Document(key, "same text") for key in ids])
    assert sorted(backend.entries()) == sorted(d.id for d in backend.documents()) == ids
    assert [item.document.id for item in backend.fetch(ids[2000:0:-1])] == ids[2000:0:-1]
