"""Step 2: score each hit's sentences and select its best."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask, best_first
from summarizer.digest.selecting.outline import Outline
from summarizer.hits.pool import Pool
from summarizer.settings import Settings


class Selection(Struct):
    scores: Floats
    selected: Mask


def select(pool: Pool, outline: Outline, settings: Settings) -> Selection:
    scores = outline.luhn
    if settings.ranker != "luhn":
        from summarizer.digest.selecting.rankers import sumy_scores

        scores = sumy_scores(pool, settings.ranker, scores)
    if len(pool.query_tokens):
        boost = settings.query_boost / pool.query_size
        scores = scores + (scores + 1) * pool.query_counts * boost
    # Sorting by hit first leaves each hit's sentences in its own stretch, best first.
    order = best_first((scores + 1) * outline.usable, pool.hit_of)
    selected = np.zeros(pool.size, bool)
    selected[order[pool.positions < settings.sentences_per_document]] = True
    return Selection(scores, selected & outline.usable)
