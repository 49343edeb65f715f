"""Bring what the collection holds of one file in line with what the file now gives."""

import os
from reprlib import repr as brief

import msgspec
from msgspec.structs import replace

from summarizer.documents import Document
from summarizer.indexing.entries import MAX_NOTES_BYTES, Entry, entry_of, seal_of, within_limits
from summarizer.indexing.ledger import Unplaced
from summarizer.indexing.outbox import Write
from summarizer.indexing.report import Outcome
from summarizer.indexing.run import Run
from summarizer.readers import Problem


class Update:
    def __init__(self, run: Run, path: str = "", name: str = "", drive_depth: int = 0) -> None:
        self._run = run
        self._path, self._name, self._drive_depth = path, name, drive_depth
        self.origin = os.fsencode(path)
        # Given ids that are to be placed in a second reading: see `Unplaced.WAIT`.
        self.waiting: set[str] = set()
        self._unseen = {entry.id: entry for entry in run.ledger.held_by(self.origin)}
        self._texts: set[bytes] = set()
        self._problems: list[Problem] = []
        self._cuts: set[str] = set()
        self._displaced: list[Entry] = []
        self._must_be_read_again = False
        # The latest document is held back, with the entry that it had, to carry the seal.
        self._latest: tuple[Write, Entry | None] | None = None

    def take(self, item: Document | Problem, *, may_wait: bool = True) -> None:
        if isinstance(item, Problem):
            self._tell(item)
            # What stops a whole file, such as a lost connection, may have passed by the next run.
            self._must_be_read_again |= item.skipped and not item.where
            return
        document, cut = within_limits(item)
        if cut and cut not in self._cuts:
            self._cuts.add(cut)
            self._tell(Problem(self._path, "", cut, skipped=False))
        self._place(document, may_wait)

    def take_again(self, item: Document | Problem) -> None:
        if isinstance(item, Document) and (document := within_limits(item)[0]).id in self.waiting:
            self.waiting.remove(document.id)
            self._place(document, may_wait=False)

    def drop_deleted_rows(self, *, prune: bool) -> None:
        """A damaged or empty file is no proof that its rows were deleted."""
        absent = list(self._unseen.values())
        damaged = any(problem.skipped for problem in self._problems)
        if damaged or not (self._texts or prune):
            if kept := sum(entry.text_sum not in self._texts for entry in absent):
                message = f"what it gave before is kept ({kept:,} in all)"
                message = message if damaged else f"is empty; {message} until you give --prune"
                self._tell(Problem(self._path, "", message, skipped=False))
            absent = [entry for entry in absent if entry.text_sum in self._texts]
        self._run.remove(absent)

    def finish(self, stamp: object = None) -> None:
        """With a stamp, the file is not read again until the stamp changes."""
        if stamp and self._latest and not (self._must_be_read_again or self.waiting):
            notes = tuple((each.where, each.message, each.skipped) for each in self._problems)
            if len(msgspec.json.encode(notes)) <= MAX_NOTES_BYTES:
                write, seal = self._latest[0], seal_of(stamp, self._run.ledger.held_by(self.origin))
                write.entry = replace(write.entry, seal=seal, notes=notes)
        self.release()
        if self._displaced:
            first, others = self._displaced[0], len(self._displaced) - 1
            message = f"the id {brief(first.other_id)} is another file's too; "
            message += f"kept as {brief(first.id)}" + f" (and {others:,} more so)" * bool(others)
            self._run.report.tell(Problem(self._path, "", message, skipped=False))

    def release(self) -> None:
        if self._latest is None:
            return
        (write, before), self._latest = self._latest, None
        if write.entry == before:
            self._run.report.count(write.outcome)
            return
        self._run.outbox.add(write)
        if before and before.id not in self._run.ledger.by_id:
            self._run.outbox.remove(before.id)

    def _place(self, document: Document, may_wait: bool) -> None:
        ledger = self._run.ledger
        entry = entry_of(document, self.origin, self._drive_depth, self._name)
        self._texts.add(entry.text_sum)
        placed = ledger.place(entry, may_wait=may_wait)
        if placed is Unplaced.WAIT:
            self.waiting.add(document.id)
            return
        if placed is Unplaced.COPY:
            # Should the other file lose the document, this one has to give it.
            self._must_be_read_again = True
            self._run.report.count("unchanged")
            return
        self.release()
        id, before = placed
        if id != document.id:
            document, entry = replace(document, id=id), entry.stored_as(id)
            if before is None:
                self._displaced.append(entry)
        if before:
            self._unseen.pop(before.id, None)
            ledger.drop(before)
        ledger.put(entry)
        self._latest = Write(document, entry, _outcome(before, entry)), before

    def _tell(self, problem: Problem) -> None:
        self._problems.append(problem)
        self._run.report.tell(problem)


def _outcome(before: Entry | None, entry: Entry) -> Outcome:
    if before is None:
        return "added"
    return "unchanged" if (before.id, before.content) == (entry.id, entry.content) else "changed"
