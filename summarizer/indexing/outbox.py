"""Documents gathered into batches, analysed, and handed to the back end with their entries."""

from collections import deque
from collections.abc import Callable
from time import monotonic

from summarizer.backends.protocols import Record, Writer
from summarizer.documents import Document
from summarizer.indexing.ledger.ledger import Ledger
from summarizer.indexing.ledger.packing import pack
from summarizer.indexing.records import records_of
from summarizer.indexing.workers import Workers
from summarizer.text.analysis import ANALYSIS_VERSION

# A batch's arrays then fit the CPU's cache.
BATCH_CHARACTERS = 250_000
_CHARACTERS_PER_DOCUMENT = 200
# Analysis takes many times a text's size in memory, so a huge one has no other beside it.
_HUGE_CHARACTERS = 5_000_000
# The wait doubles after each commit: many small commits cost more in merges than they save.
FIRST_COMMIT_SECONDS = 10.0
_LAST_COMMIT_SECONDS = 160.0


class Outbox:
    """An entry is packed only as its document is written, so it has all changes until then."""

    def __init__(self, writer: Writer, workers: Workers, ledger: Ledger) -> None:
        self._writer, self._workers, self._ledger = writer, workers, ledger
        self.written: set[str] = set()
        # The reason for each id that the index would not take.
        self.refused: dict[str, str] = {}
        self._waiting: dict[str, Document] = {}
        self._batch: list[Document] = []
        self._characters = 0
        self._started: deque[tuple[list[Document], Callable[[], list[Record]]]] = deque()
        self._uncommitted = False
        self._commit_seconds = FIRST_COMMIT_SECONDS
        self._commit_at = monotonic() + self._commit_seconds

    def add(self, document: Document) -> None:
        if self._waiting.get(document.id) == document:
            return
        self._waiting[document.id] = document
        # A full batch leaves only now, so that a file's last document can still take its seal.
        if self._characters >= BATCH_CHARACTERS:
            self._send(self._workers.look_ahead if self._characters < _HUGE_CHARACTERS else 0)
            if monotonic() >= self._commit_at:
                self._commit()
        self._batch.append(document)
        self._characters += len(document.text) + len(document.title) + _CHARACTERS_PER_DOCUMENT

    def remove(self, ids: list[str]) -> None:
        if ids:
            self.flush()
            self._writer.remove(ids)
            self._uncommitted = True

    def flush(self) -> None:
        if self._batch or self._started:
            self._send(0)

    def commit(self) -> None:
        self.flush()
        self._commit()

    def _send(self, look_ahead: int) -> None:
        batch, self._batch, self._characters = self._batch, [], 0
        self._started.append((batch, self._workers.start(records_of, batch, [""] * len(batch))))
        while len(self._started) > look_ahead:
            batch, records = self._started.popleft()
            self._write(batch, records())

    def _write(self, documents: list[Document], records: list[Record]) -> None:
        latest = []
        for document, record in zip(documents, records, strict=True):
            if self._waiting.get(document.id) is document:
                entry = self._ledger.by_id[self._waiting.pop(document.id).id]
                entry.analysis_version = ANALYSIS_VERSION
                record.entry = pack(entry)
                latest.append(record)
                self._ledger.unsaved.discard(entry.id)
                self.written.add(entry.id)
        if latest:
            self.refused |= self._writer.add(latest)
            self._uncommitted = True

    def _commit(self) -> None:
        if self._uncommitted:
            self._writer.commit()
        self._uncommitted = False
        self._commit_seconds = min(2 * self._commit_seconds, _LAST_COMMIT_SECONDS)
        self._commit_at = monotonic() + self._commit_seconds
