"""The demo collection: model-written texts from invented outlets."""

from importlib.resources import files
from pathlib import Path

from summarizer.backends.protocols import Backend
from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers import Found, find_files, read_file


def demo_documents() -> list[Document]:
    paths = sorted(Path(str(files(__name__))).glob("*.jsonl"))
    found = [file for file in find_files(paths) if isinstance(file, Found)]
    return [item for file in found for item in read_file(file) if isinstance(item, Document)]


def install_demo(backend: Backend) -> None:
    from summarizer.indexing import index_documents

    documents = demo_documents()
    if backend.status().documents > len(backend.fetch([document.id for document in documents])):
        raise InputError(
            "That collection holds other documents, and the demo never mixes with them. "
            "Give the demo an empty one."
        )
    index_documents(backend, documents)
