"""Tokens of a pool, ordered by stem and then by place."""

import numpy as np

from summarizer.arrays import Ints, Mask, run_starts
from summarizer.hits.pool import Pool

_TOKEN_BITS = 31
_TOKEN_MASK = (1 << _TOKEN_BITS) - 1


class Concordance:
    def __init__(self, pool: Pool, keys: Ints) -> None:
        """Each of the sorted `keys` holds a stem and its token."""
        self._pool, self.keys = pool, keys
        self.tokens: Ints = keys & _TOKEN_MASK
        self.sentences: Ints = pool.sentence_of[self.tokens]
        self.traits = pool.token_traits[self.tokens]
        self.opens_stem = run_starts(keys >> _TOKEN_BITS)
        # True for each hit's first token with the stem.
        self.opens_hit: Mask = self.opens_stem | run_starts(pool.hit_of[self.sentences])

    def find_stems(self, tokens: Ints, sentences: Ints) -> tuple[Ints, Mask]:
        """For each token, the first one with its stem in the sentence given, and whether it is."""
        pool = self._pool
        wanted = _keys(pool, tokens, pool.first_tokens[sentences])
        nearest = self.keys.take(self.keys.searchsorted(wanted), mode="clip")
        is_inside = (nearest >= wanted) & (nearest < wanted + pool.lengths[sentences])
        return nearest & _TOKEN_MASK, is_inside


def concordance(pool: Pool, wanted: Mask) -> Concordance:
    tokens = wanted.nonzero()[0]
    keys = _keys(pool, tokens, tokens)
    keys.sort()
    return Concordance(pool, keys)


def _keys(pool: Pool, tokens: Ints, places: Ints) -> Ints:
    keys = pool.stems[tokens].astype(np.intp)
    keys <<= _TOKEN_BITS
    keys |= places
    return keys
