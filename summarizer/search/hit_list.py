"""The hits that a request asks for: a page of a search, a topic, or chosen documents."""

from collections.abc import Sequence

from msgspec import structs

from summarizer.backends.protocols import (
    Fetchable,
    Match,
    Order,
    Results,
    Search,
    Searchable,
    TermStatistics,
    date_number,
)
from summarizer.errors import InputError, NotFoundError
from summarizer.search.feedback import related_words, wants_feedback
from summarizer.search.paging import SPARE, HitList, Listed, paged
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed


def listed(hits: list[Analysed]) -> HitList:
    """Hits that a caller chose, as they are."""
    entries = [Listed(number, Match(hit, 0.0)) for number, hit in enumerate(hits, 1)]
    return HitList(entries, len(hits), len(hits))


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
    return paged(_Matches(backend, search, page * rows + SPARE), page, rows, settings)


def top_matches(backend: Searchable, search: Search, count: int) -> HitList:
    """The best matches whatever the search's order, with no reprint folded away."""
    results = backend.search(structs.replace(search, order="relevance"), 0, count)
    entries = [Listed(number, match) for number, match in enumerate(results.matches, 1)]
    return HitList(entries, results.total, results.complete, partial=results.partial)


def among(
    hits: HitList, ids: list[str], order: Order, page: int, rows: int, settings: Settings
) -> HitList:
    """A page of those of the hits that have these ids."""
    matches = [entry.match for entry in hits.entries if entry.id in ids]
    if order != "relevance":
        matches = _by_date([structs.replace(match, score=0.0) for match in matches], order)
    inside = Results(matches, len(matches), sum(m.complete for m in matches), hits.partial)
    return paged(lambda _: inside, min(page, len(matches) + 1), rows, settings)


def including(backend: Fetchable, hits: HitList, ids: Sequence[str], settings: Settings) -> HitList:
    """The hits, and after them those of these documents that exist and are not among them."""
    check_count(len(ids), settings)
    present = {entry.id for entry in hits.entries}
    if not (missing := [key for key in ids if key not in present]):
        return hits
    first = hits.entries[-1].number + 1 if hits.entries else 1
    others = [Listed(n, Match(hit, 0.0)) for n, hit in enumerate(backend.fetch(missing), first)]
    return structs.replace(hits, entries=hits.entries + others, independent=False)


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


def _by_date(matches: list[Match], order: Order) -> list[Match]:
    """As the back ends sort: the undated last, and ties by id."""
    sign = -1 if order == "newest" else 1

    def place(match: Match) -> tuple[bool, int, str]:
        document = match.analysed.document
        return not document.date, sign * date_number(document.date), document.id

    return sorted(matches, key=place)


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
