from hypothesis import given
from hypothesis import strategies as st

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.documents import Block, Document
from summarizer.indexing import export_documents, index_documents, index_paths

DOCUMENTS = st.builds(
    Document,
    id=st.text(min_size=1).filter(str.strip),
    text=st.text(),
    title=st.text(),
    url=st.sampled_from(["", "https://www.example.org/a?b=1"]),
    date=st.sampled_from(["", "2009", "2009-05", "2009-05-02", "2009-05-02T00:00:00Z"]),
    source=st.text(),
    language=st.sampled_from(["", "en", "de", "fi"]),
    pages=st.sampled_from([(), (0,), (0, 0)]),
    parent=st.text(),
    blocks=st.sampled_from([(), (Block(0, 0, "heading"),)]),
)


def exported(backend, path):
    with path.open("wb") as file:
        export_documents(backend, file)
    return path


@given(documents=st.lists(DOCUMENTS, min_size=1, max_size=5, unique_by=lambda d: d.id))
def test_an_export_indexes_to_the_same_collection(tmp_path_factory, documents):
    root = tmp_path_factory.mktemp("export")
    first, second = EmbeddedBackend(root / "first"), EmbeddedBackend(root / "second")
    index_documents(first, documents)
    path = exported(first, root / "all.jsonl")
    report = index_paths(second, [path])
    assert (report.added, report.problems) == (len(documents), [])
    assert set(second.documents()) == set(first.documents())
    assert {(d.parent, d.blocks) for d in second.documents()} == {
        (d.parent, d.blocks) for d in documents
    }
    assert index_paths(first, [path]).unchanged == first.status().documents == len(documents)


def test_an_export_indexed_back_takes_nothing_from_its_files(embedded, folder, write, texts):
    write(folder / "a.txt", "Draft.")
    write(folder / "b.jsonl", {"1": "From b."})
    write(folder / "c.jsonl", {"1": "From c."})
    index_paths(embedded, [folder])
    path = exported(embedded, folder / "all.jsonl")
    assert index_paths(embedded, [folder]).added == 0
    path.unlink()
    write(folder / "a.txt", "Final.")
    index_paths(embedded, [folder], prune=True)
    assert texts() == {"a.txt": "Final.", "1": "From b.", "1~2": "From c."}
