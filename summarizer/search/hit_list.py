"""Step 1: a page of hits, with reprints folded away and further hits in their place."""

from collections.abc import Callable, Sequence

from msgspec import Struct, structs

from summarizer.backends.protocols import (
    Fetchable,
    Match,
    Results,
    Search,
    Searchable,
    TermStatistics,
)
from summarizer.errors import InputError, NotFoundError
from summarizer.hits.copies import Copies, find_copies
from summarizer.hits.results import Hit, Reprint
from summarizer.search.feedback import related_words, wants_feedback
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed

# Fetched beyond the page, so that one reprint needs no second search.
_SPARE = 1
# A page stops looking for distinct hits after this many matches for each row.
_MOST_MATCHES_PER_ROW = 8


class Listed(Struct):
    match: Match
    reprints: list[Analysed]


class HitList(Struct):
    entries: list[Listed]
    # Both count reprints. `complete` are the matches that have every query word.
    total: int
    complete: int
    more: bool = False
    partial: bool = False
    # It is known that no hit is a copy of another.
    independent: bool = False

    @property
    def analysed(self) -> list[Analysed]:
        return [entry.match.analysed for entry in self.entries]

    def ranked(self, hits: list[Hit]) -> list[Hit]:
        """Described hits, with what only the search knows of them."""
        return [
            structs.replace(
                hit,
                score=entry.match.score,
                complete=entry.match.complete,
                reprints=[_reprint(copy) for copy in entry.reprints],
            )
            for hit, entry in zip(hits, self.entries, strict=True)
        ]


def listed(hits: list[Analysed]) -> HitList:
    """Hits that a caller chose, as they are."""
    return HitList([Listed(Match(hit, 0.0), []) for hit in hits], len(hits), len(hits))


def find_hits(
    backend: Searchable,
    statistics: TermStatistics | None,
    search: Search,
    page: int,
    rows: int,
    settings: Settings,
) -> HitList:
    if page * rows > settings.max_depth_hits:
        raise InputError(
            f"page × rows may be at most {settings.max_depth_hits:,} (max_depth_hits). "
            "Narrow the search instead."
        )
    if statistics and wants_feedback(search):
        search = structs.replace(search, related=related_words(statistics, search))
    return _paged(_Matches(backend, search, page * rows + _SPARE), page, rows, settings)


def top_matches(backend: Searchable, search: Search, count: int) -> HitList:
    """The first matches as they are, with no reprint folded away."""
    results = backend.search(search, 0, count)
    entries = [Listed(match, []) for match in results.matches]
    return HitList(entries, results.total, results.complete, partial=results.partial)


def in_topic(
    hits: HitList, label: str, ids: list[str] | None, page: int, rows: int, settings: Settings
) -> HitList:
    """A page of those hits that have a topic's ids."""
    if ids is None:
        raise NotFoundError(f"These hits have no topic named “{label[:100]}” any more.")
    entries = [entry for entry in hits.entries if entry.match.analysed.document.id in ids]
    complete = sum(entry.match.complete for entry in entries)
    inside = Results([entry.match for entry in entries], len(entries), complete, hits.partial)
    return _paged(lambda _: inside, min(page, len(entries) + 1), rows, settings)


def fetched(backend: Fetchable, ids: Sequence[str], settings: Settings) -> HitList:
    check_count(len(ids), settings)
    unique = list(dict.fromkeys(ids))
    found = backend.fetch(unique)
    if missing := set(unique) - {hit.document.id for hit in found}:
        raise NotFoundError(f"There is no document with the id {min(missing)[:100]!r}.")
    return listed(found)


def check_count(documents: int, settings: Settings) -> None:
    if documents > settings.max_documents:
        raise InputError(
            f"{documents:,} documents are too many: the limit is {settings.max_documents:,} "
            "(max_documents)."
        )


class _Matches:
    """The ranked matches, fetched as far down as they are needed."""

    def __init__(self, backend: Searchable, search: Search, count: int) -> None:
        self._backend, self._search = backend, search
        self.results = backend.search(search, 0, count)

    def __call__(self, count: int) -> Results:
        results, have = self.results, len(self.results.matches)
        if have < min(count, results.total):
            more = self._backend.search(self._search, have, count - have)
            # The index may have changed between the two searches.
            seen = {match.analysed.document.id for match in results.matches}
            results.matches += [m for m in more.matches if m.analysed.document.id not in seen]
            results.partial |= more.partial
        return results


def _paged(reach: Callable[[int], Results], page: int, rows: int, settings: Settings) -> HitList:
    """Each page starts where the one before it stopped, so no match is lost or shown twice."""
    start = 0
    for _ in range(page):
        size = rows + _SPARE
        while True:
            results = reach(start + size)
            window = results.matches[start : start + size]
            copies = find_copies([match.analysed for match in window], settings.copy_threshold)
            folds = _fold(copies, rows)
            if len(folds) == rows or len(window) < size or size >= rows * _MOST_MATCHES_PER_ROW:
                break
            size += (rows - len(folds)) * size // len(folds) + _SPARE
            size = min(size, rows * _MOST_MATCHES_PER_ROW)
        # A group stands at its best match. A date order has no scores, and goes by the date shown.
        if not any(match.score for match in window):
            folds.sort()
        entries = [
            Listed(
                structs.replace(window[min(members)], analysed=window[shown].analysed),
                [window[member].analysed for member in members if member != shown],
            )
            for shown, members in folds
        ]
        start += sum(len(members) for _, members in folds)
    more = start < results.total and (page + 1) * rows <= settings.max_depth_hits
    independent = len({copies.originals[shown] for shown, _ in folds}) == len(folds)
    return HitList(entries, results.total, results.complete, more, results.partial, independent)


def _fold(copies: Copies, rows: int) -> list[tuple[int, list[int]]]:
    """Up to `rows` hits, each with all the matches that it stands for."""
    groups: dict[int, list[int]] = {}
    for number, original in enumerate(copies.originals):
        key = original if number in copies.foldable else number
        if key not in groups and len(groups) == rows:
            break
        groups.setdefault(key, []).append(number)
    return [(key if key in members else members[0], members) for key, members in groups.items()]


def _reprint(copy: Analysed) -> Reprint:
    document = copy.document
    return Reprint(document.id, document.title, document.url, document.date, document.source)
