"""Bring what the collection holds of one file in line with what the file now gives."""

import msgspec
from msgspec.structs import replace

from summarizer.documents import Document
from summarizer.indexing.ledger import origins
from summarizer.indexing.ledger.entries import Entry, Holding, Seal, content_of, within_limits
from summarizer.indexing.run import Run
from summarizer.readers import Problem
from summarizer.text.analysis import ANALYSIS_VERSION

# A file with more problems than this holds is read again on each run, to tell them.
_MAX_NOTES_BYTES = 4_000


class Update:
    def __init__(
        self, run: Run, origin: bytes = origins.NO_FILE, name: str = "", drive_depth: int = 0
    ) -> None:
        self._run, self._origin, self._name, self._drive_depth = run, origin, name, drive_depth
        self._path = run.paths.get(origin, "")
        self._unseen = dict(run.ledger.held_by(origin))
        self._bad_rows = run.ledger.seal_of(origin).bad_rows
        self._texts: set[bytes] = set()
        self._problems: list[Problem] = []
        self._cuts: set[str] = set()
        self._skipped = 0
        self.ends_badly = False
        # What stops a whole file, such as a lost connection, may have passed by the next run.
        self._is_stopped = False
        self.must_be_read_again = False
        # The document that is to carry the seal: the one that has it, or else the last.
        self._carrier: Document | None = None

    def take(self, item: Document | Problem, teaser_sum: bytes = b"") -> None:
        if isinstance(item, Problem):
            self._tell(item)
            if item.skipped and not item.is_empty:
                self._is_stopped |= not item.where
                self._skipped += 1
                self.ends_badly = True
            return
        self.ends_badly = False
        document, cut = within_limits(item)
        if cut and cut not in self._cuts:
            self._cuts.add(cut)
            self._tell(Problem(self._path, "", cut, skipped=False))
        self._place(document, teaser_sum)

    def drop_deleted_rows(self, *, prune: bool, may_be_cut_short: bool) -> None:
        """Let go of what the file no longer gives, unless damage may be all that hides it."""
        absent = list(self._unseen.values())
        kept = [entry for entry in absent if entry.content.text_sum not in self._texts]
        bad_rows = self._skipped
        has_new_damage = bad_rows > self._bad_rows
        is_cut_short = has_new_damage and may_be_cut_short
        message = f"what it gave before is kept ({len(kept):,} in all)"
        if not (self._is_stopped or is_cut_short or (bad_rows and not self._texts)):
            message += " until you give --prune"
            if prune or (self._texts and not has_new_damage):
                kept = []
        if kept:
            self._tell(Problem(self._path, "", message, skipped=False))
            self.must_be_read_again = True
        else:
            self._bad_rows = bad_rows
        for entry in absent:
            if not kept or entry.content.text_sum in self._texts:
                self._run.ledger.release(self._origin, entry)

    def keep_absent_rows(self) -> None:
        self._run.given += len(self._unseen)

    def seal(self, stamp: object, facts: Seal) -> None:
        """Have later runs pass over the file until its stamp changes."""
        ledger, origin = self._run.ledger, self._origin
        seal = replace(facts, bad_rows=self._bad_rows)
        notes = tuple((each.where, each.message, each.skipped) for each in self._problems)
        fits = len(msgspec.json.encode(notes)) <= _MAX_NOTES_BYTES
        if fits and not (self._is_stopped or self.must_be_read_again):
            seal = replace(seal, checksum=ledger.checksum_of(origin, stamp), notes=notes)
        last = self._carrier and ledger.by_id[self._carrier.id]
        entry = ledger.sealed_entry(origin) or last or next(iter(self._unseen.values()), None)
        if entry and origin in entry.holdings:
            ledger.hold(origin, replace(entry.holdings[origin], seal=seal), entry)
            if self._carrier and entry is last and entry.id in ledger.unsaved:
                self._run.outbox.add(self._carrier)

    def _place(self, document: Document, teaser_sum: bytes) -> None:
        run, name = self._run, self._name
        is_named = document.id == name or document.id.startswith(f"{name}#")
        holding = Holding(document.id, len(name) * is_named, self._drive_depth, None, teaser_sum)
        entry = run.ledger.give(self._origin, holding, content_of(document))
        run.given += 1
        self._unseen.pop(holding.row, None)
        self._texts.add(entry.content.text_sum)
        if entry.id != document.id:
            document = replace(document, id=entry.id)
        if self._is_due(entry):
            run.outbox.add(document)
        if not self._carrier_has_seal():
            self._carrier = document

    def _is_due(self, entry: Entry) -> bool:
        """A document that many files give is written for the first, and once more at the end."""
        run = self._run
        is_first_change = entry.id in run.ledger.unsaved and entry.id not in run.outbox.written
        return is_first_change or entry.analysis_version != ANALYSIS_VERSION

    def _carrier_has_seal(self) -> bool:
        entry = self._carrier and self._run.ledger.by_id[self._carrier.id]
        holding = entry.holdings.get(self._origin) if entry else None
        return bool(holding and holding.seal)

    def _tell(self, problem: Problem) -> None:
        self._problems.append(problem)
        self._run.report.tell(problem)
