"""A book-length hit cut down as it is read, so that a page of them is never in memory whole."""

import numpy as np

from summarizer.arrays import sums
from summarizer.hits.matches import Matches
from summarizer.hits.passages.cutting import cut, first_within
from summarizer.text.analysis import TOKEN, Analysed
from summarizer.text.query import Query

# Of a longer hit, only so many words stay. It is about twice a long research paper.
MOST_WORDS = 30_000
# So many sentences stay at its start, and on either side of a match.
_OPENING, _MARGIN = 60, 8


def narrowed(hit: Analysed, query: Query) -> Analysed:
    """The hit's opening, and the stretches that have the most and the rarest of the query's terms.

    The document stays whole, and so do the offsets. Without a query nothing is cut.
    """
    if len(hit.analysis.token_bytes) <= MOST_WORDS * TOKEN.itemsize or not query.parts:
        return hit
    matches = Matches([hit], query)
    rarities = 1 / np.log2(2 + np.bincount(matches.term_of))
    weights = sums(matches.sentence_of, rarities[matches.term_of], matches.size)
    weights *= matches.term_counts
    weights[matches.with_phrase] *= 2
    padded = np.pad(weights, _MARGIN)
    priority = np.lib.stride_tricks.sliding_window_view(padded, 2 * _MARGIN + 1).max(axis=1)
    priority[:_OPENING] = priority.max() + 1
    # A hit that only its title made one is read from its start.
    wanted = (priority > 0) | (not len(matches.sentence_of))
    return cut(matches, first_within(matches, wanted, priority, MOST_WORDS))[0]
