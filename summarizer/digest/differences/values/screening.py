"""Which sentences are worth reading for facts. Most hit lists need none read, which arrays tell."""

import numpy as np

from summarizer.arrays import Mask, sums
from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.calendar import RELATIVE_DAYS
from summarizer.digest.differences.facts.counted import OUTCOMES
from summarizer.digest.differences.facts.scope import OPENING
from summarizer.digest.differences.facts.wording import NUMERAL
from summarizer.digest.linking.links import Links
from summarizer.hits.pool import Pool
from summarizer.text import traits
from summarizer.text.words import keys_of

# No more sentences than this are read, which keeps the time linear in the text.
MOST_SENTENCES = 250
# Linked sentences this alike, with this much of their words in common, may be parallel.
_ALIKE, _SHARED_WORDS, _MOST_LINKS = 0.4, 0.6, 200
_OUTCOME_WORDS = frozenset(keys_of(list(OUTCOMES)))
_RELATIVE_WORDS = frozenset(keys_of(list(RELATIVE_DAYS)))


def sentences_to_read(witnesses: Witnesses, links: Links, thorough: bool) -> list[int]:
    """Unless `thorough`, hits on one event are read only where there is a sign of a difference."""
    pool = witnesses.pool
    numbered = pool.having(NUMERAL) & witnesses.admitted
    parallel = _parallel_sentences(pool, links, numbered)
    if not (thorough or parallel or witnesses.is_one_story or _have_tolls(witnesses)):
        return []
    is_dated = np.array([bool(document.date) for document in pool.documents])[pool.hit_of]
    numbered[_having(pool, _RELATIVE_WORDS, witnesses.admitted & is_dated)] = True
    is_read = witnesses.has_related.copy()
    is_read[pool.hit_of[parallel]] = True
    found = (numbered & is_read[pool.hit_of]).nonzero()[0]
    # Where there are too many, each hit keeps its first.
    places = pool.positions.copy()
    places[parallel] = -1
    return sorted(found[places[found].argsort(kind="stable")[:MOST_SENTENCES]].tolist())


def numerals(pool: Pool, sentence: int) -> set[int]:
    tokens = pool.tokens_in(sentence)
    pairs = zip(pool.stems[tokens].tolist(), pool.token_traits[tokens].tolist(), strict=True)
    return {stem for stem, trait in pairs if trait & NUMERAL}


def _parallel_sentences(pool: Pool, links: Links, numbered: Mask) -> list[int]:
    """Those that have a twin in which other numerals stand."""
    at = (numbered[links.first] & numbered[links.second] & (links.similarity >= _ALIKE)).nonzero()[
        0
    ]
    if not len(at):
        return []
    tokens = (pool.token_traits & NUMERAL).nonzero()[0]
    totals = sums(pool.sentence_of[tokens], pool.stems[tokens], pool.size)
    at = at[totals[links.first[at]] != totals[links.second[at]]][:_MOST_LINKS]
    found: list[int] = []
    for pair in zip(links.first[at].tolist(), links.second[at].tolist(), strict=True):
        ours, theirs = (numerals(pool, sentence) for sentence in pair)
        if ours - theirs and theirs - ours:
            one, other = (pool.content_stems(sentence) - ours - theirs for sentence in pair)
            if len(one & other) >= _SHARED_WORDS * max(len(one), len(other)):
                found += pair
    return found


def _have_tolls(witnesses: Witnesses) -> bool:
    """Whether two hits on one event each open with a number and a word such as "killed"."""
    pool = witnesses.pool
    if not witnesses.related.any():
        return False
    opening = pool.having(traits.NUMBER) & (pool.positions < OPENING)
    hits = pool.hit_of[_having(pool, _OUTCOME_WORDS, opening)]
    return bool(witnesses.related[hits][:, hits].any())


def _having(pool: Pool, words: frozenset[int], among: Mask) -> list[int]:
    """Those of the sentences that have one of the words."""
    keys = pool.tokens["word"]
    sentences = among.nonzero()[0].tolist()
    return [s for s in sentences if not words.isdisjoint(keys[pool.tokens_in(s)].tolist())]
