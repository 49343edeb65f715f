"""Tokens of a pool, ordered by stem and then by place."""

import numpy as np

from summarizer.arrays import Ints, Mask, run_starts
from summarizer.hits.pool import Pool

_TOKEN_BITS = 31
_TOKEN_MASK = (1 << _TOKEN_BITS) - 1


class Concordance:
    def __init__(self, pool: Pool, keys: Ints) -> None:
        """Each of the sorted `keys` holds a stem and its token."""
        self.keys = keys
        self.tokens: Ints = keys & _TOKEN_MASK
        self.sentences: Ints = pool.sentence_of[self.tokens]
        self.traits = pool.token_traits[self.tokens]
        self.opens_stem = run_starts(keys >> _TOKEN_BITS)
        # True for each hit's first token with the stem.
        self.opens_hit: Mask = self.opens_stem | run_starts(pool.hit_of[self.sentences])


def concordance(pool: Pool, wanted: Mask) -> Concordance:
    tokens = wanted.nonzero()[0]
    keys = pool.stems[tokens].astype(np.intp) << _TOKEN_BITS | tokens
    keys.sort()
    return Concordance(pool, keys)
