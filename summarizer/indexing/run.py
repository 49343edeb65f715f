"""One turn at writing to a collection."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from reprlib import repr as brief

from msgspec.structs import replace

from summarizer.backends.protocols import Store, Writer
from summarizer.indexing.ledger import origins
from summarizer.indexing.ledger.entries import Entry, Seal
from summarizer.indexing.ledger.ledger import Ledger
from summarizer.indexing.ledger.packing import stored_entries
from summarizer.indexing.outbox import Outbox
from summarizer.indexing.report import Report
from summarizer.indexing.workers import Workers
from summarizer.readers import Problem


class Run:
    def __init__(self, ledger: Ledger, writer: Writer, workers: Workers) -> None:
        self.ledger, self.writer, self.workers = ledger, writer, workers
        self.outbox = Outbox(writer, workers, ledger)
        self.report = Report()
        # How many documents the run's files give, read or not.
        self.given = 0
        # The path or URL by which a user knows each origin of the run.
        self.paths: dict[bytes, str] = {}

    def intact_seal(self, origin: bytes, stamp: object) -> Seal | None:
        """The seal of a file or URL, if it is as it was read and all that it gave is here."""
        seal = self.ledger.seal_of(origin)
        is_intact = seal.checksum and seal.checksum == self.ledger.checksum_of(origin, stamp)
        return seal if is_intact else None

    def pass_over(self, origin: bytes, seal: Seal) -> None:
        """Count the documents of what need not be read, and tell its problems again."""
        self.given += len(self.ledger.held_by(origin))
        for note in seal.notes:
            self.report.tell(Problem(self.paths[origin], *note))

    def finish(self) -> None:
        """Removals come last, so that a crash can leave a document too many but none too few."""
        self.outbox.flush()
        self._save_entries(self._settle_ids())
        unheld = [entry for entry in self.ledger.by_id.values() if not entry.holdings]
        self.outbox.remove([entry.id for entry in unheld])
        self.outbox.commit()
        self._count(unheld)
        self._tell_of_ids()

    def _settle_ids(self) -> dict[str, str]:
        """Give new documents the ids that have come free. Returns the new id for each old one."""
        ledger, renamed = self.ledger, {}
        for id, wanted in list(ledger.wanted_ids.items()):
            entry = ledger.by_id[id]
            if entry.holdings and ledger.is_free(wanted) and id not in self.outbox.refused:
                ledger.rename(entry, wanted)
                renamed[id] = wanted
        return renamed

    def _save_entries(self, renamed: dict[str, str]) -> None:
        """An entry can only be written with its document, which is read back for that."""
        ledger = self.ledger
        unsaved = {id for id in ledger.unsaved if ledger.by_id[id].holdings}
        if ids := unsaved - set(renamed.values()) - self.outbox.refused.keys() | renamed.keys():
            self.outbox.commit()
            for document in self.writer.documents(sorted(ids)):
                self.outbox.add(replace(document, id=renamed.get(document.id, document.id)))

    def _count(self, unheld: list[Entry]) -> None:
        ledger, report, refused = self.ledger, self.report, self.outbox.refused
        lost = [ledger.before.get(entry.id, entry.content) for entry in unheld]
        removed = Counter(content.text_sum for content in lost if content)
        for id, before in ledger.before.items():
            entry = ledger.by_id[id]
            if not entry.holdings or id in refused:
                continue
            if before:
                report.changed += before != entry.content
            elif removed[entry.content.text_sum]:  # the same text under a new id
                removed[entry.content.text_sum] -= 1
                report.changed += 1
            else:
                report.added += 1
        report.removed += removed.total()
        report.unchanged = max(self.given - report.added - report.changed - len(refused), 0)

    def _tell_of_ids(self) -> None:
        ledger = self.ledger
        for id, reason in self.outbox.refused.items():
            path = self._path_of(next(iter(ledger.by_id[id].holdings), origins.NO_FILE))
            message = f"was refused by the index: {reason}"
            self.report.tell(Problem(path, f"id {brief(id)}", message))
        displaced: dict[bytes, list[str]] = {}
        for id in ledger.wanted_ids:
            for origin, holding in ledger.by_id[id].holdings.items():
                if holding.given_id != id:
                    displaced.setdefault(origin, []).append(id)
        for origin, (first, *others) in displaced.items():
            given_id = ledger.by_id[first].holdings[origin].given_id
            message = f"the id {brief(given_id)} is another file's too; kept as {brief(first)}"
            message += f" (and {len(others):,} more so)" * bool(others)
            self.report.tell(Problem(self._path_of(origin), "", message, skipped=False))

    def _path_of(self, origin: bytes) -> str:
        return self.paths.get(origin) or os.fsdecode(origin)


@contextmanager
def running(store: Store, processes: int = 0) -> Iterator[Run]:
    with store.writing() as writer, closing(Workers(processes)) as workers:
        # Entries are read only now, when no other writer can change them.
        run = Run(Ledger(stored_entries(store)), writer, workers)
        yield run
        run.finish()
