"""What Hitgist 0.3.0 stored of the model-written files beside it, which were in OLD_ROOT."""

import json
import shutil
from io import BytesIO
from pathlib import Path

import msgspec
import pytest

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.backends.protocols import Search
from summarizer.documents import Block, Document
from summarizer.indexing import index_documents, index_paths, remove_documents
from summarizer.indexing.uploads import folder as upload_folder
from summarizer.indexing.uploads.originals import Original, original_of
from summarizer.indexing.uploads.uploads import Uploads
from summarizer.readers import ReadOptions
from summarizer.text.analysis import analyse
from tests.backends.collection import asking, found
from tests.backends.solr.fixtures import backend_at, post

STORED = Path(__file__).with_name("release_0_3")
OLD_ROOT = "/tmp/hitgist-0.3"
DOCUMENTS = msgspec.json.Decoder(Document).decode_lines((STORED / "export.jsonl").read_bytes())


@pytest.fixture(params=["embedded", pytest.param("solr", marks=pytest.mark.solr)])
def old(request, tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    if request.param == "embedded":
        return EmbeddedBackend(tmp_path / "data/index")
    url = request.getfixturevalue("solr").create_core(STORED / "solr/conf")
    return backend_at(post(url, json.loads((STORED / "solr/rows.json").read_bytes())))


def test_it_opens_whole(old, tmp_path):
    old.check()
    assert set(old.documents()) == set(DOCUMENTS)
    assert old.fetch([document.id for document in DOCUMENTS]) == analyse(DOCUMENTS)
    filtered = Search(asking("ferries").query, sources=("example.org",), since="2024")
    assert old.search(filtered, 0, 10).total == 1
    assert original_of(old, "ferry~2", tmp_path / "data") == Original("b.jsonl", None)


@pytest.mark.parametrize(
    "query", ["Одессу", "schepen", "Brücke", "인천은", "QZ-8812-C", ".NET", "2.7.18", "Jäger"]
)
def test_what_found_a_document_still_does_beside_new_ones(old, query):
    [id] = found(old, query)
    index_documents(old, [Document("new", old.fetch([id])[0].document.text)])
    assert sorted(found(old, query)) == sorted([id, "new"])


def test_indexing_its_files_again_changes_no_document(old, tmp_path):
    report = index_paths(old, [tmp_path / "files"], prune=True)
    assert str(report) == "0 added, 0 changed, 8 unchanged, 0 skipped"
    assert set(old.documents()) == set(DOCUMENTS)
    assert remove_documents(old, [str(tmp_path / "files/b.jsonl")]) == 1


def test_it_takes_parents_and_blocks(old):
    document = Document("new", "Tides\n\nThey turn.", parent="p", blocks=(Block(0, 5, "heading"),))
    index_documents(old, [document])
    assert old.fetch(["new"])[0].document == document and document in set(old.documents())


def test_its_documents_go_by_the_paths_that_it_knew(old):
    assert remove_documents(old, [f"{OLD_ROOT}/files"]) == 8


def test_its_uploads_are_known_though_the_data_folder_has_moved(old, tmp_path):
    uploads = Uploads(old, tmp_path / "data")
    assert [(upload.name, upload.documents) for upload in uploads.listing()] == [("tides.csv", 2)]
    upload_folder.keep(uploads.folder, "new.txt", BytesIO(b"Fog."), ReadOptions())
    uploads.index(["new.txt"], None)
    assert original_of(old, "t1", tmp_path / "data").upload == uploads.folder / "tides.csv"
    assert uploads.remove("tides.csv").removed == 2
    assert found(old, "tide") == []
