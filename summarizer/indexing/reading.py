"""Files read in order: small ones ahead of time by the workers, large ones as a stream."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from summarizer.documents import Document
from summarizer.indexing.report import OnProgress, Progress
from summarizer.indexing.workers import Workers
from summarizer.readers import Found, Problem, ReadOptions, read_file

_STREAM_FROM_BYTES = 4_000_000
_GROUP_BYTES = 200_000
_GROUP_FILES = 50
_PROGRESS_EVERY_DOCUMENTS = 100

Items = Iterable[Document | Problem]


def read_files(
    files: Sequence[Found], options: ReadOptions, workers: Workers, progress: OnProgress | None
) -> Iterator[Items]:
    """What each file gives. Use up one file's items before asking for the next."""
    groups = workers.map(partial(_read_small, options), _groups(files))
    early = (items for group in groups for items in group)
    meter = _Meter(sum(found.size for found in files), progress) if progress else None
    for found, small in zip(files, early, strict=True):
        items = read_file(found, options) if small is None else small
        yield meter.watch(found, items) if meter else items


def _groups(files: Sequence[Found]) -> Iterator[list[Found]]:
    group: list[Found] = []
    size = 0
    for found in files:
        group.append(found)
        size += found.size
        if size >= _GROUP_BYTES or len(group) == _GROUP_FILES:
            yield group
            group, size = [], 0
    if group:
        yield group


def _read_small(options: ReadOptions, group: list[Found]) -> list[Items | None]:
    return [
        list(read_file(found, options)) if found.size < _STREAM_FROM_BYTES else None
        for found in group
    ]


class _Meter:
    def __init__(self, total_bytes: int, progress: OnProgress) -> None:
        self._total_bytes, self._progress = total_bytes, progress
        self._done_bytes = self._documents = 0

    def watch(self, found: Found, items: Items) -> Items:
        characters = 0
        for item in items:
            yield item
            if isinstance(item, Document):
                self._documents += 1
                characters += len(item.text) + len(item.title) + len(item.url) + len(item.id)
                if self._documents % _PROGRESS_EVERY_DOCUMENTS == 0:
                    self._show(self._done_bytes + min(characters, found.size))
        self._done_bytes += found.size
        self._show(self._done_bytes)

    def _show(self, done_bytes: int) -> None:
        self._progress(Progress(done_bytes, self._total_bytes, self._documents))
