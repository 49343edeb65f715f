"""What a digest needs to know of each hit alone, whatever the query and the other hits."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask, run_starts
from summarizer.digest.linking.concordance import Concordance, concordance
from summarizer.digest.selecting.luhn import luhn_scores
from summarizer.digest.selecting.standalone import standalone
from summarizer.hits.pool import Pool
from summarizer.text import traits

_FEWEST_WORDS = 5
# A short piece with a full stop is a sentence; without one it is a heading or a label.
_FEWEST_WORDS_IF_COMPLETE = 4
_UNUSABLE = traits.UNREAD | traits.QUESTION


class Outline(Struct):
    luhn: Floats
    # How well each sentence reads away from its document, from 0 to 1.
    fitness: Floats
    # Fit to be shown at all: a statement, and not boilerplate or a fragment.
    usable: Mask
    # The first token of each stem in each usable sentence.
    postings: Concordance


def outline_of(pool: Pool) -> Outline:
    words = concordance(pool, pool.token_traits & traits.FUNCTION == 0)
    fewest = np.where(pool.having(traits.COMPLETE), _FEWEST_WORDS_IF_COMPLETE, _FEWEST_WORDS)
    usable = (pool.lengths >= fewest) & ~pool.having(_UNUSABLE)
    is_first = words.opens_stem | run_starts(words.sentences)
    postings = Concordance(pool, words.keys.compress(is_first & usable[words.sentences]))
    return Outline(luhn_scores(pool, words), standalone(pool), usable, postings)
