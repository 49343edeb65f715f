"""One turn at writing to a collection."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from msgspec import Struct

from summarizer.backends.protocols import Store
from summarizer.indexing.entries import Entry, stored_entries
from summarizer.indexing.ledger import Ledger
from summarizer.indexing.outbox import Outbox
from summarizer.indexing.report import Report
from summarizer.indexing.workers import Workers


class Run(Struct):
    ledger: Ledger
    outbox: Outbox
    workers: Workers
    report: Report

    def remove(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.ledger.drop(entry)
            self.outbox.remove(entry.id)
        self.report.removed += len(entries)


@contextmanager
def running(backend: Store, processes: int = 0) -> Iterator[Run]:
    with backend.writing() as writer, closing(Workers(processes)) as workers:
        # Entries are read only now, when no other writer can change them.
        ledger, report = Ledger(stored_entries(backend)), Report()
        run = Run(ledger, Outbox(writer, workers, report), workers, report)
        yield run
        run.outbox.finish()
