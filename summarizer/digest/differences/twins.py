"""The few pairs of sentences that are nearly, but not quite, the same. Arrays rule out the rest."""

import numpy as np
from msgspec import Struct

from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.wording import NUMERAL
from summarizer.digest.linking.links import Links
from summarizer.hits.pool import Pool
from summarizer.text import traits

# So many pairs are looked at, the most alike first.
MOST_TWINS = 60
# Twins have this much of the longer one's weight in common, or of their words.
_SHARED_WEIGHT, _SHARED_WORDS, _SHARED_BESIDE_NUMERALS = 0.4, 0.5, 0.65
_MOST_EXTRA_TOKENS = 8
_LEANING = traits.OPENS_DANGLING | traits.PERSONAL


class Twins(Struct):
    # Those in which other numerals stand, and those that differ in a word or two.
    in_numerals: list[tuple[int, int]] = []
    in_words: list[tuple[int, int]] = []


def find_twins(witnesses: Witnesses, links: Links) -> Twins:
    pool, twins = witnesses.pool, Twins()
    first, second, norms = links.first, links.second, links.squared_norms
    is_near = links.paraphrase | (
        links.overlap >= _SHARED_WEIGHT * np.maximum(norms[first], norms[second])
    )
    # In a short sentence, one word is much of the weight.
    is_near |= np.maximum(pool.lengths[first], pool.lengths[second]) <= 10
    is_near &= np.abs(pool.lengths[first] - pool.lengths[second]) <= _MOST_EXTRA_TOKENS
    at = (is_near & witnesses.admitted[first] & witnesses.admitted[second]).nonzero()[0]
    if not len(at):
        return twins
    # Words weighed by their place in the sentence: equal only for sentences that are the same.
    places = np.arange(1, len(pool.stems) + 1) - pool.first_tokens[pool.sentence_of]
    checksums = np.add.reduceat(pool.stems * places, pool.first_tokens)
    at = at[checksums[first[at]] != checksums[second[at]]]
    # In hits on different stories, "it", "this" and "we" stand for different things.
    leans = (pool.traits[first[at]] | pool.traits[second[at]]) & _LEANING > 0
    at = at[~leans | witnesses.related[pool.hit_of[first[at]], pool.hit_of[second[at]]]]
    at = at[np.argsort(-links.similarity[at], kind="stable")[:MOST_TWINS]]
    for pair in zip(first[at].tolist(), second[at].tolist(), strict=True):
        (ours, our_numerals), (theirs, their_numerals) = (
            _stems(pool, pair[0]),
            _stems(pool, pair[1]),
        )
        shared = len(ours & theirs) / max(len(ours), len(theirs), 1)
        if our_numerals - their_numerals and their_numerals - our_numerals:
            if shared >= _SHARED_BESIDE_NUMERALS:
                twins.in_numerals.append(pair)
        elif shared >= _SHARED_WORDS and _may_be_opposed(pool, pair, ours - theirs, theirs - ours):
            twins.in_words.append(pair)
    return twins


def numerals(pool: Pool, sentence: int) -> set[int]:
    tokens = pool.tokens_in(sentence)
    return set(pool.stems[tokens][pool.token_traits[tokens] & NUMERAL > 0].tolist())


def _stems(pool: Pool, sentence: int) -> tuple[set[int], set[int]]:
    """Its content words and its numerals."""
    found = numerals(pool, sentence) if pool.traits[sentence] & NUMERAL else set()
    return pool.content_stems(sentence) - found, found


def _may_be_opposed(pool: Pool, pair: tuple[int, int], ours: set[int], theirs: set[int]) -> bool:
    """`ours` and `theirs` are the words that only one has. A denial may name another speaker."""
    is_denied = (pool.traits[pair[0]] ^ pool.traits[pair[1]]) & traits.NEGATION
    return len(ours) + len(theirs) <= (6 if is_denied else 4)
