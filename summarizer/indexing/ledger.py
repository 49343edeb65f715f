"""Which file holds which id, and which id a newly read document gets."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache, cached_property

from summarizer.indexing import origins
from summarizer.indexing.entries import Entry

_Row = tuple[bool, str]


class Unplaced(Enum):
    # Another file has given the very same document.
    COPY = auto()
    # Its id may yet come free: ask again once every file has been read.
    WAIT = auto()


class Ledger:
    """The collection's entries, kept in step with the writes of one run."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.by_id: dict[str, Entry] = {}
        self._by_origin: dict[bytes, dict[_Row, Entry]] = defaultdict(dict)
        self._under_other_id: dict[tuple[str, bytes], Entry] = {}
        for entry in entries:
            self.put(entry)
        # The run's files, those of them that it has yet to read, and those that it will prune.
        self.present: set[bytes] = set()
        self.unread: set[bytes] = set()
        self.doomed: set[bytes] = set()
        self.is_missing = cache(origins.is_missing)
        # By move: how many documents turned up as they were, and how many ids with other text.
        self._arrived: Counter[tuple[bytes, bytes]] = Counter()
        self._differing: Counter[tuple[bytes, bytes]] = Counter()
        self._moved_from: dict[bytes, bytes] = {}
        self._last_suffix: dict[str, int] = {}

    def origins(self) -> list[bytes]:
        return [origin for origin, rows in self._by_origin.items() if rows]

    def held_by(self, origin: bytes) -> list[Entry]:
        return list(self._by_origin[origin].values())

    def put(self, entry: Entry) -> None:
        if entry.id in self.by_id:
            self.drop(self.by_id[entry.id])
        self.by_id[entry.id] = self._by_origin[entry.origin][entry.row] = entry
        if entry.other_id:
            self._under_other_id[entry.other_id, entry.content] = entry

    def drop(self, entry: Entry) -> None:
        del self.by_id[entry.id]
        self._by_origin[entry.origin].pop(entry.row, None)
        self._under_other_id.pop((entry.other_id, entry.content), None)

    def place(self, new: Entry, *, may_wait: bool) -> tuple[str, Entry | None] | Unplaced:
        """The id to store a document under, and the entry that it succeeds."""
        if own := self._by_origin[new.origin].get(new.row):
            return own.id, own
        holder = self.by_id.get(new.id)
        if moved := self._same_text_before_move(new, holder):
            before, after = move = origins.move_between(moved.origin, new.origin)
            self._arrived[move] += 1
            self._moved_from[after] = before
            # An id made from a file's name follows the name.
            return new.id if new.name_length and not holder else moved.id, moved
        if holder is None:
            return new.id, None
        if not holder.other_id and self._gives_way(holder, new):
            return new.id, holder
        copy = holder if holder.content == new.content else None
        copy = copy or self._under_other_id.get((new.id, new.content))
        if copy and self.is_missing(copy.origin):
            return copy.id, copy
        if may_wait and (copy or holder).origin in self.unread:
            return Unplaced.WAIT
        if copy and copy.origin != new.origin:
            return Unplaced.COPY
        earlier = self._same_row_before_move(new) or holder
        if self.is_missing(earlier.origin) and earlier.given_id == new.id:
            move = origins.move_between(earlier.origin, new.origin)
            if may_wait:
                self._differing[move] += 1
                return Unplaced.WAIT
            if self._happened(move) and origins.drive_is_mounted(earlier):
                return earlier.id, earlier
        return self._free_id(new.id), None

    def moved_away(self) -> set[bytes]:
        """The files and folders that this run has found under another path."""
        moves = filter(self._happened, self._arrived)
        return {before for before, _ in moves if not origins.path_of(before).exists()}

    def _happened(self, move: tuple[bytes, bytes]) -> bool:
        return self._arrived[move] >= max(self._differing[move], 1)

    def _gives_way(self, holder: Entry, new: Entry) -> bool:
        if holder.origin == new.origin or holder.origin in self.doomed:
            return True
        return holder.origin not in self.present and origins.are_one_file(holder.origin, new.origin)

    def _same_text_before_move(self, new: Entry, holder: Entry | None) -> Entry | None:
        """The same row with the same text, in a file that is no longer where it was."""
        alike = self._by_text.get((new.row, new.text_sum))
        if alike and holder and (holder.row, holder.text_sum) == (new.row, new.text_sum):
            alike.append(holder)
        while alike:
            entry = alike.pop()
            if self.by_id.get(entry.id) is entry and self.is_missing(entry.origin):
                return entry
        return None

    def _same_row_before_move(self, new: Entry) -> Entry | None:
        if self._moved_from:
            path = origins.path_of(new.origin)
            for after in map(bytes, (path, *path.parents)):
                if before := self._moved_from.get(after):
                    return self._by_origin[before + new.origin[len(after) :]].get(new.row)
        return None

    @cached_property
    def _by_text(self) -> dict[tuple[_Row, bytes], list[Entry]]:
        found = defaultdict(list)
        for entry in self.by_id.values():
            if entry.origin not in self.present:
                found[entry.row, entry.text_sum].append(entry)
        return found

    def _free_id(self, given: str) -> str:
        suffix = self._last_suffix.get(given, 1) + 1
        while f"{given}~{suffix}" in self.by_id:
            suffix += 1
        self._last_suffix[given] = suffix
        return f"{given}~{suffix}"
