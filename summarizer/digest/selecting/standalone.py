"""How well a sentence reads away from its document."""

from functools import cache

import numpy as np

from summarizer.arrays import Floats, Mask, count_in
from summarizer.hits.pool import Pool
from summarizer.text import traits
from summarizer.text.words import key_of

# What is left of a sentence's fitness when it has a trait, or lacks one. Without a full stop it is
# a heading, and without function words a list.
_HAVING = {traits.OPENS_DANGLING: 0.65, traits.PERSONAL: 0.85, traits.PRONOUN: 0.88}
_LACKING = {traits.COMPLETE: 0.7, traits.FUNCTION: 0.7}
# "The firm said" leans on an earlier name.
_UNNAMED = 0.85
_FEWEST_LISTED, _MOSTLY_NAMES = 8, 0.85
_THE = key_of("the")
_POINTING = frozenset(map(key_of, ("this", "that", "these", "those")))


def standalone(pool: Pool) -> Floats:
    """From 0 to 1, for each sentence."""
    fitness: Floats = _by_traits().take(pool.traits % (1 << 16))
    firsts, kinds = pool.first_tokens, pool.token_traits
    following = kinds.take(firsts + 1, mode="clip") | kinds.take(firsts + 2, mode="clip")
    is_unnamed = (pool.stems[firsts] == _THE) & (following & traits.CAPITAL == 0)
    fitness[is_unnamed & (pool.positions > 0)] *= _UNNAMED
    return fitness


def lists_of_names(pool: Pool) -> Mask:
    """Sentences such as a team's line-up, which every report of a match repeats."""
    lasts = pool.first_tokens + pool.lengths - 1
    names = count_in(pool.token_traits & traits.CAPITAL > 0, pool.first_tokens, lasts)
    found: Mask = (pool.lengths >= _FEWEST_LISTED) & (names >= _MOSTLY_NAMES * pool.lengths)
    return found


def leans_on_previous(pool: Pool, sentence: int) -> bool:
    """Whether its first word points back, or it ends a quotation that began before it."""
    if not pool.follows_prose(sentence):
        return False
    first, text = pool.first_tokens.item(sentence), pool.text(sentence)
    return bool(
        pool.token_traits.item(first) & traits.PRONOUN
        or pool.stems.item(first) in _POINTING
        or (text[-1] in '"”' and sum(map(text.count, '"“”')) % 2)
    )


@cache
def _by_traits() -> Floats:
    """The fitness for every set of traits."""
    table = np.ones(1)
    for trait in (1 << bit for bit in range(16)):
        table = np.concatenate([table * _LACKING.get(trait, 1), table * _HAVING.get(trait, 1)])
    return table
