"""How well a sentence reads away from its document."""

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
_TRAITS = np.array([*_HAVING, *_LACKING], np.uint16)[:, None]
_WITH = np.array([*_HAVING.values(), *[1] * len(_LACKING)])[:, None]
_WITHOUT = np.array([*[1] * len(_HAVING), *_LACKING.values()])[:, None]


def standalone(pool: Pool) -> Floats:
    """From 0 to 1, for each sentence."""
    fitness: Floats = np.where(pool.traits & _TRAITS, _WITH, _WITHOUT).prod(axis=0)
    firsts, kinds = pool.first_tokens, pool.token_traits
    following = kinds.take(firsts + 1, mode="clip") | kinds.take(firsts + 2, mode="clip")
    is_unnamed = (pool.stems[firsts] == _THE) & (following & traits.CAPITAL == 0)
    fitness[is_unnamed & (pool.positions > 0)] *= _UNNAMED
    return fitness
