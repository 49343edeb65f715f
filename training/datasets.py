"""Labelled questions, and their collections as scratch indexes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.backends.protocols import Backend, Search
from summarizer.documents import Document
from summarizer.hits.lookups import Lookup, Retrieved
from summarizer.indexing.records import records_of
from summarizer.search.lookups import look_up

Row = dict[str, Any]
_BATCH = 500


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@contextmanager
def indexed(collection: Path) -> Iterator[Backend]:
    documents = [Document(r["id"], r["text"], r["title"]) for r in read_rows(collection)]
    with TemporaryDirectory() as folder:
        backend = EmbeddedBackend(Path(folder))
        with backend.writing() as writer:
            for first in range(0, len(documents), _BATCH):
                batch = documents[first : first + _BATCH]
                writer.add(records_of(batch, [document.id for document in batch]))
            writer.commit()
        yield backend


def retrieve(backend: Backend, lookup: Lookup) -> Retrieved:
    return look_up(backend, backend, Search(lookup.query), lookup)


def question_sets(folder: Path) -> Iterator[tuple[str, Backend, list[Row]]]:
    """For each NAME.collection.jsonl: the name, its index, and the questions in NAME.jsonl."""
    for collection in sorted(folder.glob("*.collection.jsonl")):
        name = collection.name.split(".")[0]
        with indexed(collection) as backend:
            yield name, backend, read_rows(folder / f"{name}.jsonl")
