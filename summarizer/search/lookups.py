"""The hits that a question reads."""

from msgspec.structs import replace

from summarizer.backends.protocols import Search, Searchable, TermStatistics
from summarizer.hits.lookups import Lookup, Retrieved

HITS = 50


def look_up(
    backend: Searchable, statistics: TermStatistics | None, filters: Search, lookup: Lookup
) -> Retrieved:
    """The best matches by score alone, within the sources and dates of `filters`."""
    search = replace(
        filters, query=lookup.query, related=lookup.related, loose=True, order="relevance"
    )
    matches = backend.search(search, 0, HITS).matches
    return Retrieved(
        [match.analysed for match in matches],
        [match.score for match in matches],
        statistics.frequencies(lookup.counted) if statistics and lookup.counted else None,
    )
