"""How well a sentence reads away from its document."""

from functools import cache

import numpy as np

from summarizer.digest.arrays import Floats
from summarizer.digest.pool import Pool
from summarizer.text import traits
from summarizer.text.words import key_of

# What is left of a sentence's fitness when it has a trait, or lacks one. Without a full stop it is
# a heading, and without function words a list.
_HAVING = {traits.OPENS_DANGLING: 0.65, traits.PERSONAL: 0.85, traits.PRONOUN: 0.88}
_LACKING = {traits.COMPLETE: 0.7, traits.FUNCTION: 0.7}
# "The firm said" leans on an earlier name.
_UNNAMED = 0.85
_THE = key_of("the")


def standalone(pool: Pool) -> Floats:
    """From 0 to 1, for each sentence."""
    fitness: Floats = _by_traits().take(pool.traits)
    firsts, kinds = pool.first_tokens, pool.token_traits
    following = kinds.take(firsts + 1, mode="clip") | kinds.take(firsts + 2, mode="clip")
    is_unnamed = (pool.stems[firsts] == _THE) & (following & traits.CAPITAL == 0)
    fitness[is_unnamed & (pool.positions > 0)] *= _UNNAMED
    return fitness


@cache
def _by_traits() -> Floats:
    """The fitness for every set of traits."""
    table = np.ones(1)
    for trait in (1 << bit for bit in range(16)):
        table = np.concatenate([table * _LACKING.get(trait, 1), table * _HAVING.get(trait, 1)])
    return table
