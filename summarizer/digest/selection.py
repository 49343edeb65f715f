"""Step 2: score each hit's sentences and select its best."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask, best_first
from summarizer.digest.luhn import luhn_scores
from summarizer.digest.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits

_FEWEST_WORDS = 5
# A short piece with a full stop is a sentence; without one it is a heading or a label.
_FEWEST_WORDS_IF_COMPLETE = 4


class Selection(Struct):
    scores: Floats
    # Fit to be shown at all: a statement, and not boilerplate or a fragment.
    usable: Mask
    selected: Mask


def select(pool: Pool, settings: Settings) -> Selection:
    scores = luhn_scores(pool)
    if settings.ranker != "luhn":
        from summarizer.digest.rankers import sumy_scores

        scores = sumy_scores(pool, settings.ranker, scores)
    if pool.query_keys:
        scores += (scores + 1) * pool.query_counts * (settings.query_boost / pool.query_size)
    fewest = np.where(pool.having(traits.COMPLETE), _FEWEST_WORDS_IF_COMPLETE, _FEWEST_WORDS)
    usable = (pool.lengths >= fewest) & ~pool.having(traits.BOILERPLATE | traits.QUESTION)
    # Sorting by hit first leaves each hit's sentences in its own stretch, best first.
    order = best_first((scores + 1) * usable, pool.hit_of)
    selected = np.zeros(pool.size, bool)
    selected[order[pool.positions < settings.sentences_per_document]] = True
    return Selection(scores, usable, selected & usable)
