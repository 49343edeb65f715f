"""Labelled questions, and their collections as scratch indexes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.backends.protocols import Backend, Search
from summarizer.hits.lookups import Lookup, Retrieved
from summarizer.indexing import index_paths
from summarizer.search.lookups import look_up

Row = dict[str, Any]


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@contextmanager
def indexed(paths: list[Path]) -> Iterator[Backend]:
    with TemporaryDirectory() as folder:
        backend = EmbeddedBackend(Path(folder))
        index_paths(backend, paths)
        yield backend


def retrieve(backend: Backend, lookup: Lookup) -> Retrieved:
    return look_up(backend, backend, Search(lookup.query), lookup)


def question_sets(folder: Path) -> Iterator[tuple[str, Backend, list[Row]]]:
    """For each NAME.collection.jsonl: the name, its index, and the questions in NAME.jsonl."""
    for collection in sorted(folder.glob("*.collection.jsonl")):
        name = collection.name.split(".")[0]
        with indexed([collection]) as backend:
            yield name, backend, read_rows(folder / f"{name}.jsonl")
