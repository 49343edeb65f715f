"""Ranked matches as pages of distinct hits, with each reprint folded under its original."""

from collections.abc import Callable

from msgspec import Struct, structs

from summarizer.backends.protocols import Match, Results
from summarizer.hits.copies import Copies, find_copies
from summarizer.hits.results import Hit, Reprint
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed

# Fetched beyond the page, to see that the next match is no reprint of one on it. A few reprints
# then need no second search.
SPARE = 3
# A page stops looking for distinct hits after this many matches for each row.
_MOST_MATCHES_PER_ROW = 8


class Listed(Struct):
    # Counted from 1, through all pages.
    number: int
    match: Match
    reprints: list[Analysed] = []

    @property
    def id(self) -> str:
        return self.match.analysed.document.id


class HitList(Struct):
    entries: list[Listed]
    # Both count reprints. `complete` are the matches that have every query word.
    total: int
    complete: int
    more: bool = False
    partial: bool = False
    # It is known that no hit is a copy of another.
    independent: bool = False
    # Reprints that rank here, of hits on earlier pages.
    repeats: list[Reprint] = []
    # How many reprints this page and those before it have folded away.
    folded: int = 0

    @property
    def analysed(self) -> list[Analysed]:
        return [entry.match.analysed for entry in self.entries]

    def ranked(self, hits: list[Hit]) -> list[Hit]:
        """Described hits, with what only the search knows of them."""
        return [
            structs.replace(
                hit,
                number=entry.number,
                score=entry.match.score,
                complete=entry.match.complete,
                reprints=list(map(_reprint, entry.reprints)),
            )
            for hit, entry in zip(hits, self.entries, strict=True)
        ]


class _Folding(Struct):
    """The first matches of a window, by their places in it."""

    # The match that is shown for each hit, and all that it stands for.
    hits: list[tuple[int, list[int]]]
    repeats: list[int]
    used: int
    independent: bool


def paged(reach: Callable[[int], Results], page: int, rows: int, settings: Settings) -> HitList:
    """Each page starts where the one before it stopped, so no match is lost or shown twice.

    `reach(count)` gives at least the first `count` matches, or all that there are.
    """
    start, shown, entries = 0, list[Analysed](), list[Listed]()
    for _ in range(page):
        shown += [entry.match.analysed for entry in entries]
        size, most = rows + SPARE, rows * _MOST_MATCHES_PER_ROW
        while True:
            results = reach(start + size)
            window = results.matches[start : start + size]
            copies = find_copies(shown + [m.analysed for m in window], settings.copy_threshold)
            folding = _fold(copies, len(shown), rows)
            if folding.used < len(window) or len(window) < size or size >= most:
                break
            missing = rows - len(folding.hits)
            size = min(size + missing * size // max(len(folding.hits), 1) + SPARE, most)
        # A hit stands at its best match. A date order has no scores, and goes by the date shown.
        if not any(match.score for match in window):
            folding.hits.sort()
        entries = [
            Listed(
                number,
                structs.replace(window[members[0]], analysed=window[place].analysed),
                [window[member].analysed for member in members if member != place],
            )
            for number, (place, members) in enumerate(folding.hits, len(shown) + 1)
        ]
        start += folding.used
    return HitList(
        entries,
        results.total,
        results.complete,
        more=start < results.total and (page + 1) * rows <= settings.max_depth_hits,
        partial=results.partial,
        independent=folding.independent,
        repeats=[_reprint(window[place].analysed) for place in folding.repeats],
        folded=start - len(shown) - len(entries),
    )


def _fold(copies: Copies, earlier: int, rows: int) -> _Folding:
    """`copies` are among the `earlier` hits of the pages before, and then the window."""
    keys = [first if n in copies.foldable else n for n, first in enumerate(copies.originals)]
    seen, repeats, used = set(keys[:earlier]), [], 0
    groups: dict[int, list[int]] = {}
    for place, key in enumerate(keys[earlier:]):
        if key in seen:
            repeats.append(place)
        elif key in groups or len(groups) < rows:
            groups.setdefault(key, []).append(place)
        else:
            break
        used += 1
    hits = [
        (k - earlier if k - earlier in group else group[0], group) for k, group in groups.items()
    ]
    originals = {copies.originals[earlier + place] for place, _ in hits}
    return _Folding(hits, repeats, used, len(originals) == len(hits))


def _reprint(copy: Analysed) -> Reprint:
    document = copy.document
    return Reprint(document.id, document.title, document.url, document.date, document.source)
