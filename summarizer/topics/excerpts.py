"""What tells a long hit's topic: how its prose opens, and what it says of the query."""

from collections.abc import Sequence

import numpy as np

from summarizer.hits.matches import Matches
from summarizer.hits.passages.cutting import cut, first_within
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.analysis import TOKEN, Analysed
from summarizer.text.query import Query

OPENING_WORDS, QUERY_WORDS = 200, 150


def excerpts(hits: Sequence[Analysed], query: Query, settings: Settings) -> list[Analysed]:
    """A short hit stays whole: a search snippet is seldom prose, but is all that there is."""
    sizes = np.array([len(hit.analysis.token_bytes) // TOKEN.itemsize for hit in hits])
    if sizes.max() <= OPENING_WORDS:
        return list(hits)
    matches = Matches(hits, query, settings)
    is_prose = ~matches.having(traits.UNREAD)
    has_prose = np.bincount(matches.hit_of, is_prose, len(hits)) > 0
    wanted = is_prose | ((sizes <= OPENING_WORDS) | ~has_prose)[matches.hit_of]
    opening = first_within(matches, wanted, np.zeros(matches.size), OPENING_WORDS)
    counts = matches.term_counts.astype(float)
    counts[matches.with_phrase] += 1
    on_query = first_within(matches, wanted & ~opening & (counts > 0), counts, QUERY_WORDS)
    return cut(matches, opening | on_query)
