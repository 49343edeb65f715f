"""Which files hold which document, and which id a newly read document gets."""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from summarizer.indexing.ledger.entries import Content, Entry, Holding, Row, Seal, checksum
from summarizer.text.analysis import ANALYSIS_VERSION


class Ledger:
    """The collection's entries during one run.

    Files that give the same id with the same content hold one document. A document that nothing
    holds stays here until the run ends, since a later file may yet give it.
    """

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.by_id: dict[str, Entry] = {}
        # The ids whose entries differ from the stored ones.
        self.unsaved: set[str] = set()
        # For each id whose document the run has set, what it was at the start.
        self.before: dict[str, Content | None] = {}
        # For each new document, the id that it would rather have, should that come free.
        self.wanted_ids: dict[str, str] = {}
        # The ids that lost a holding or that a second document asked for.
        self.contested: set[str] = set()
        self._rows: dict[bytes, dict[Row, Entry]] = defaultdict(dict)
        self._under_other_id: dict[tuple[str, Content], Entry] = {}
        self._moved: set[bytes] = set()
        self._last_suffix: dict[str, int] = {}
        for entry in sorted(entries, key=attrgetter("id"), reverse=True):
            self.by_id[entry.id] = entry
            for origin, holding in entry.holdings.items():
                # A run that was killed can leave a row with two documents: "7~2" yields to "7".
                if twin := self._rows[origin].get(holding.row):
                    self.release(origin, twin)
                self._list(origin, holding, entry)

    def origins(self) -> list[bytes]:
        return [origin for origin, rows in self._rows.items() if rows]

    def held_by(self, origin: bytes) -> dict[Row, Entry]:
        return self._rows[origin]

    def sealed_entry(self, origin: bytes) -> Entry | None:
        """The document whose holding carries the file's seal."""
        return next((e for e in self._rows[origin].values() if e.holdings[origin].seal), None)

    def seal_of(self, origin: bytes) -> Seal:
        entry = self.sealed_entry(origin)
        return (entry and entry.holdings[origin].seal) or Seal()

    def checksum_of(self, origin: bytes, stamp: object) -> bytes:
        """Ties a file's stamp to all that the collection holds of it.

        A run that was killed halfway, a refused row or a removed document each change it.
        """
        rows = self._rows[origin].items()
        held = sorted((row, e.content.text_sum, e.content.fields_sum) for row, e in rows)
        return checksum((stamp, ANALYSIS_VERSION, held))

    def give(self, origin: bytes, holding: Holding, content: Content) -> Entry:
        """Note that a file gives a document now, in place of what that row gave before."""
        wanted_id = holding.given_id
        if own := self._rows[origin].get(holding.row):
            old = own.holdings[origin]
            # By another path a file has another name, but only a move changes its ids.
            if origin not in self._moved or old.given_id == holding.given_id:
                wanted_id = own.id
                holding = replace(old, teaser_sum=holding.teaser_sum)
                if own.content == content:
                    self.hold(origin, holding, own)
                    return own
            self.release(origin, own)
        entry = self._same(holding.given_id, content, origin) or self._new(wanted_id, content)
        self.hold(origin, holding, entry)
        return entry

    def hold(self, origin: bytes, holding: Holding, entry: Entry) -> None:
        if entry.holdings.get(origin) != holding:
            entry.holdings[origin] = holding
            self._list(origin, holding, entry)
            self.unsaved.add(entry.id)

    def release(self, origin: bytes, entry: Entry) -> None:
        self._rows[origin].pop(entry.holdings.pop(origin).row, None)
        self.unsaved.add(entry.id)
        self.contested.add(entry.id)

    def forget(self, origin: bytes) -> None:
        for entry in list(self._rows[origin].values()):
            self.release(origin, entry)

    def move(self, old: bytes, new: bytes, drive_depth: int) -> None:
        """Hand a file's holdings to its new origin, where it is due to be read again."""
        if not self._rows[new]:
            for entry in self._rows[old].values():
                holding = entry.holdings[old]
                seal = holding.seal and replace(holding.seal, checksum=b"")
                self.hold(new, replace(holding, drive_depth=drive_depth, seal=seal), entry)
            self._moved.add(new)
        self.forget(old)

    def is_free(self, id: str) -> bool:
        return id not in self.by_id or not self.by_id[id].holdings

    def rename(self, entry: Entry, id: str) -> None:
        """Move a document to a free id. Nothing then holds its old one."""
        self.by_id[entry.id] = replace(entry, holdings={})
        entry.id = id
        self._put(entry)

    def _same(self, given_id: str, content: Content, origin: bytes) -> Entry | None:
        for entry in (self.by_id.get(given_id), self._under_other_id.get((given_id, content))):
            is_current = entry and self.by_id[entry.id] is entry
            if entry and is_current and entry.content == content and origin not in entry.holdings:
                return entry
        return None

    def _new(self, wanted_id: str, content: Content) -> Entry:
        entry = Entry(wanted_id, 0, content, {})
        if not self.is_free(wanted_id):
            entry.id = self._unused_id(wanted_id)
            self.wanted_ids[entry.id] = wanted_id
            self.contested.add(wanted_id)
        self._put(entry)
        return entry

    def _put(self, entry: Entry) -> None:
        replaced = self.by_id.get(entry.id)
        self.before.setdefault(entry.id, replaced.content if replaced else None)
        self.by_id[entry.id] = entry
        self.unsaved.add(entry.id)

    def _list(self, origin: bytes, holding: Holding, entry: Entry) -> None:
        self._rows[origin][holding.row] = entry
        if holding.given_id != entry.id:
            self._under_other_id[holding.given_id, entry.content] = entry

    def _unused_id(self, taken: str) -> str:
        suffix = self._last_suffix.get(taken, 1) + 1
        while f"{taken}~{suffix}" in self.by_id:
            suffix += 1
        self._last_suffix[taken] = suffix
        return f"{taken}~{suffix}"
