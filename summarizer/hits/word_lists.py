"""The admin's stop words, synonyms and boilerplate phrases, applied to stored analyses."""

from functools import lru_cache

import numpy as np

from summarizer.arrays import phrase_starts
from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.languages import index_terms
from summarizer.text.words import fold, key_of, split_words


def apply_word_lists(pool: Pool, settings: Settings) -> None:
    """Change the pool's copies of stems and traits. The stored analyses stay as they are."""
    pool.is_edited = any(
        (settings.stop_words, settings.boilerplate_phrases, settings.synonym_groups)
    )
    if settings.stop_words:
        stopped = [key for line in _word_keys(settings.stop_words) for key in line]
        pool.token_traits[np.isin(pool.tokens["word"], stopped)] |= traits.STOP | traits.FUNCTION
    if settings.boilerplate_phrases:
        _mark_boilerplate(pool, _word_keys(settings.boilerplate_phrases))
    if settings.synonym_groups:
        same = _first_stems(settings.synonym_groups, tuple(pool.languages))
        tokens = np.isin(pool.stems, list(same)).nonzero()[0]
        pool.stems[tokens] = [same[stem] for stem in pool.stems[tokens].tolist()]
        pool.query_phrases = {
            tuple(same.get(k, k) for k in phrase) for phrase in pool.query_phrases
        }


def _mark_boilerplate(pool: Pool, phrases: list[list[int]]) -> None:
    words = pool.tokens["word"].copy()
    for phrase in filter(None, phrases):
        pool.traits[pool.sentence_of[phrase_starts(words, phrase)]] |= traits.BOILERPLATE


@lru_cache(16)
def _word_keys(lines: tuple[str, ...]) -> list[list[int]]:
    return [[key_of(fold(word)) for word in split_words(line).written] for line in lines]


@lru_cache(16)
def _first_stems(groups: tuple[str, ...], languages: tuple[str, ...]) -> dict[int, int]:
    """For each stem in a group, the stem of the group's first word."""
    same: dict[int, int] = {}
    for language in languages:
        for group in groups:
            keys = list(map(key_of, index_terms(split_words(group).written, language)))
            first = next((same[key] for key in keys if key in same), keys[0] if keys else 0)
            same |= dict.fromkeys(keys, first)
    return same
