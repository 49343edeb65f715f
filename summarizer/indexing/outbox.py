"""Writes gathered into batches, analysed, and handed to the back end in order."""

from collections import deque
from collections.abc import Callable
from os import fsdecode
from reprlib import repr as brief
from time import monotonic

from msgspec import Struct

from summarizer.backends.protocols import Record, Writer
from summarizer.documents import Document
from summarizer.indexing.entries import Entry
from summarizer.indexing.records import records_of
from summarizer.indexing.report import Outcome, Report
from summarizer.indexing.workers import Workers
from summarizer.readers import Problem

# A batch's arrays then fit the CPU's cache.
BATCH_CHARACTERS = 250_000
_CHARACTERS_PER_DOCUMENT = 200
# Analysis takes many times a text's size in memory, so a huge one has no other beside it.
_HUGE_CHARACTERS = 5_000_000
# The wait doubles after each commit: many small commits cost more in merges than they save.
FIRST_COMMIT_SECONDS = 10.0
_LAST_COMMIT_SECONDS = 160.0


class Write(Struct, gc=False):
    document: Document
    entry: Entry
    outcome: Outcome


class _Batch(Struct):
    writes: list[Write] = []
    removals: set[str] = set()
    characters: int = 0


class Outbox:
    def __init__(self, writer: Writer, workers: Workers, report: Report) -> None:
        self._writer = writer
        self._workers = workers
        self._report = report
        self._batch = _Batch()
        self._started: deque[tuple[_Batch, Callable[[], list[Record]]]] = deque()
        self._uncommitted = False
        self._commit_seconds = FIRST_COMMIT_SECONDS
        self._commit_at = monotonic() + self._commit_seconds

    def add(self, write: Write) -> None:
        batch, document = self._batch, write.document
        batch.writes.append(write)
        batch.removals.discard(document.id)
        batch.characters += len(document.text) + len(document.title) + _CHARACTERS_PER_DOCUMENT
        if batch.characters >= BATCH_CHARACTERS:
            self._send(self._workers.look_ahead if batch.characters < _HUGE_CHARACTERS else 0)
            if monotonic() >= self._commit_at:
                self._commit()

    def remove(self, id: str) -> None:
        self._batch.removals.add(id)

    def finish(self) -> None:
        if self._batch.writes or self._batch.removals or self._started:
            self._send(0)
        self._commit()

    def _send(self, look_ahead: int) -> None:
        batch, self._batch = self._batch, _Batch()
        documents = [write.document for write in batch.writes]
        entries = [write.entry.pack() for write in batch.writes]
        self._started.append((batch, self._workers.start(records_of, documents, entries)))
        while len(self._started) > look_ahead:
            batch, records = self._started.popleft()
            self._write(batch, records())

    def _write(self, batch: _Batch, records: list[Record]) -> None:
        # Adding comes first, so that a document which changes its id is never absent.
        refused = self._writer.add(records) if records else {}
        if batch.removals:
            self._writer.remove(sorted(batch.removals))
        self._uncommitted = True
        for write in batch.writes:
            if (reason := refused.get(write.entry.id)) is None:
                self._report.count(write.outcome)
            else:
                path, where = fsdecode(write.entry.origin), f"id {brief(write.entry.id)}"
                self._report.tell(Problem(path, where, f"was refused by the index: {reason}"))

    def _commit(self) -> None:
        if self._uncommitted:
            self._writer.commit()
        self._uncommitted = False
        self._commit_seconds = min(2 * self._commit_seconds, _LAST_COMMIT_SECONDS)
        self._commit_at = monotonic() + self._commit_seconds
