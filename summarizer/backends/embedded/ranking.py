"""A query's best matches, with ties in the order of their ids, as on every back end."""

from collections import Counter
from typing import Any

import tantivy
from tantivy import DocAddress, Query

from summarizer.backends.embedded.snapshot import Snapshot
from summarizer.backends.embedded.store import SCHEMA
from summarizer.backends.protocols import Order

# A match's score or date, and its place in the index.
Ranked = tuple[Any, DocAddress]

# Asked for beyond the last row, to see where a tie with that row ends.
_LOOKAHEAD = 8
# Reading one document for its id costs about as much as listing this many ids.
_IDS_PER_DOCUMENT = 200
_IDS_PER_SEARCH = 100


def ranked(snapshot: Snapshot, query: Query, order: Order, rows: int) -> tuple[list[Ranked], int]:
    """The first rows, and the number of matches."""
    limit = rows + _LOOKAHEAD
    while True:
        result: Any = snapshot.searcher.search(
            query,
            limit,
            order_by_field=None if order == "relevance" else "date",
            order=tantivy.Order.Asc if order == "oldest" else tantivy.Order.Desc,
        )
        hits = result.hits
        if not rows or result.count <= limit or hits[-1][0] != hits[rows - 1][0]:
            break
        limit *= 8
    first = 0
    for value, count in Counter([value for value, _ in hits]).items():
        if count > 1 and first < rows:
            tied = [address for _, address in hits[first : first + count]]
            tied = _first_by_id(snapshot, query, tied, rows - first)
            hits[first : first + count] = [(value, address) for address in tied]
        first += count
    return hits[:rows], result.count


def _first_by_id(
    snapshot: Snapshot, query: Query, tied: list[DocAddress], count: int
) -> list[DocAddress]:
    if len(tied) - count > max(snapshot.searcher.num_docs // _IDS_PER_DOCUMENT, _IDS_PER_SEARCH):
        tied = _with_low_ids(snapshot.searcher, query, tied, count)
    ids = [hit.document.id for hit in snapshot.each(tied)]
    return [address for _, address in sorted(zip(ids, tied, strict=True))][:count]


def _with_low_ids(
    searcher: tantivy.Searcher, query: Query, tied: list[DocAddress], count: int
) -> list[DocAddress]:
    """The first `count` of a long tie by id, and a few more, without reading any document."""
    places = {(address.segment_ord, address.doc) for address in tied}
    ids = [key for key, _ in searcher.terms_with_prefix("id", "", query)]
    found: list[DocAddress] = []
    for first in range(0, len(ids), _IDS_PER_SEARCH):
        some = Query.term_set_query(SCHEMA, "id", ids[first : first + _IDS_PER_SEARCH])
        hits = searcher.search(some, _IDS_PER_SEARCH, count=False).hits
        found += [at for _, at in hits if (at.segment_ord, at.doc) in places]
        if len(found) >= count:
            break
    return found
