"""How well a sentence reads away from its document, and what it needs beside it."""

from itertools import product

import numpy as np

from summarizer.arrays import Floats, Mask
from summarizer.documents import Span
from summarizer.hits.pool import Pool
from summarizer.text import traits
from summarizer.text.words import key_of

# What is left of a sentence's fitness when it has a trait, and when it lacks it. Without a full
# stop it is a headline, and without function words a list.
_FACTORS = {
    traits.REFERS_BACK: (0.65, 1),
    traits.OPENS_DANGLING: (0.8, 1),
    traits.PERSONAL: (0.85, 1),
    traits.PRONOUN: (0.93, 1),
    traits.SIGNPOST: (0.4, 1),
    traits.NOTATION: (0.55, 1),
    traits.COMPLETE: (1, 0.7),
    traits.FUNCTION: (1, 0.7),
}
_TRAITS = np.array(list(_FACTORS), np.uint32)
# By the eight bits that tell which of those traits a sentence has.
_FITNESS = np.prod(list(product(*(factors[::-1] for factors in _FACTORS.values()))), axis=1)
_UNNAMED, _STRANDED = 0.85, 0.3
# A sentence is not worth showing if it takes more than this many others to understand it.
_MOST_CONTEXT = 2
_THE = key_of("the")


def standalone(pool: Pool) -> Floats:
    """From 0 to 1, for each sentence."""
    fitness: Floats = _FITNESS[np.packbits(pool.traits[:, None] & _TRAITS)]
    fitness[is_unnamed(pool)] *= _UNNAMED
    fitness[_stranded(pool)] *= _STRANDED
    return fitness


def is_unnamed(pool: Pool, sentences: int | slice = slice(None)) -> Mask:
    """Sentences that open as "The film" does, and leave it to an earlier one to say which."""
    firsts, kinds = pool.first_tokens[sentences], pool.token_traits
    found: Mask = pool.stems[firsts] == _THE
    if found.any():
        following = kinds.take(firsts + 1, mode="clip") | kinds.take(firsts + 2, mode="clip")
        found &= (following & traits.CAPITAL == 0) & (pool.sentences["start"][sentences] > 0)
    return found


def context_start(pool: Pool, sentence: int, leaning: int = traits.REFERS_BACK) -> int | None:
    """The sentence from which this one can be read: itself, unless it has a `leaning` trait.

    None if that is too far back, or is not prose.
    """
    for first in range(sentence, sentence - _MOST_CONTEXT - 1, -1):
        if not pool.traits.item(first) & leaning or not pool.sentences.item(first)[0]:
            return first
        if not pool.follows_prose(first):
            break
    return None


def with_context(pool: Pool, sentence: int, leaning: int = traits.REFERS_BACK) -> range:
    """The sentence, after those that it needs if they can be had."""
    first = context_start(pool, sentence, leaning)
    return range(sentence if first is None else first, sentence + 1)


def context_of(pool: Pool, sentence: int) -> Span | None:
    """What a sentence that refers back needs before it, or as much of that as there is."""
    first = context_start(pool, sentence)
    if first is None:
        first = sentence - pool.follows_prose(sentence)
    return pool.span(first, sentence - 1) if first < sentence else None


def _stranded(pool: Pool) -> Mask:
    """The sentences that refer back and have no `context_start`."""
    leans = pool.having(traits.REFERS_BACK)
    found = leans & pool.having(traits.OPENS_PASSAGE)
    rows = np.arange(pool.size)
    starts = np.maximum.accumulate(rows * (~leans | found))
    return leans & (found[starts] | (rows - starts > _MOST_CONTEXT))


def leaves_quotation_open(text: str) -> bool:
    """Whether the next sentence that is shown would seem to be part of its quotation."""
    return (text.count('"') + text.count("“") + text.count("”")) % 2 == 1
