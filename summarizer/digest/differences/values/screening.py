"""Which sentences are worth reading for facts. Most hit lists need none read, which arrays tell."""

import numpy as np

from summarizer.arrays import Mask
from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.calendar import RELATIVE_DAYS
from summarizer.digest.differences.facts.counted import OUTCOMES
from summarizer.digest.differences.facts.scope import OPENING
from summarizer.digest.differences.facts.wording import NUMERAL
from summarizer.hits.pool import Pool
from summarizer.text import traits
from summarizer.text.words import keys_of

# No more sentences than this are read, which keeps the time linear in the text.
MOST_SENTENCES = 250
_OUTCOME_WORDS = frozenset(keys_of(list(OUTCOMES)))
_RELATIVE_WORDS = frozenset(keys_of(list(RELATIVE_DAYS)))


def sentences_to_read(witnesses: Witnesses, twins: list[int], thorough: bool) -> list[int]:
    """`twins` are sentences that another repeats with other numerals.

    Unless `thorough`, the hits on one event are read only where there is a sign of a difference.
    """
    pool = witnesses.pool
    is_worthwhile = thorough or witnesses.is_one_story or _have_tolls(witnesses)
    if not (is_worthwhile or twins):
        return []
    numbered = pool.having(NUMERAL) & witnesses.admitted
    is_dated = np.array([document.date != "" for document in pool.documents], bool)[pool.hit_of]
    numbered[_having(pool, _RELATIVE_WORDS, witnesses.admitted & is_dated)] = True
    related = witnesses.loosely_related if thorough else witnesses.related
    is_read = np.asarray(related.any(axis=1)) & is_worthwhile
    is_read[pool.hit_of[twins]] = True
    denying = pool.having(traits.NEGATION) & witnesses.admitted & is_read[pool.hit_of]
    numbered[_having(pool, _OUTCOME_WORDS, denying)] = True  # "no casualties"
    found = (numbered & is_read[pool.hit_of]).nonzero()[0]
    # Where there are too many, each hit keeps its first.
    places = pool.positions.copy()
    places[twins] = -1
    return sorted(found[places[found].argsort(kind="stable")[:MOST_SENTENCES]].tolist())


def _have_tolls(witnesses: Witnesses) -> bool:
    """Whether two hits on one event each open with a number and a word such as "killed"."""
    pool = witnesses.pool
    if not witnesses.has_related.any():
        return False
    opening = pool.having(traits.NUMBER) & (pool.positions < OPENING)
    opening &= witnesses.has_related[pool.hit_of]
    hits = pool.hit_of[_having(pool, _OUTCOME_WORDS, opening)]
    return bool(witnesses.related[hits][:, hits].any())


def _having(pool: Pool, words: frozenset[int], among: Mask) -> list[int]:
    """Those of the sentences that have one of the words."""
    keys = pool.tokens["word"]
    sentences = among.nonzero()[0].tolist()
    return [s for s in sentences if not words.isdisjoint(keys[pool.tokens_in(s)].tolist())]
