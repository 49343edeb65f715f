"""The admin's stop words, synonyms and boilerplate phrases, applied to stored analyses."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Ints, phrase_starts
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.languages import index_terms
from summarizer.text.words import fold, key_of, split_words


def traits_of(tokens: NDArray[Any], settings: Settings) -> NDArray[np.uint16]:
    """The tokens' traits, with the admin's stop words as function words."""
    found: NDArray[np.uint16] = tokens["traits"].copy()
    if settings.stop_words:
        stopped = [key for line in _word_keys(settings.stop_words) for key in line]
        found[np.isin(tokens["word"], stopped)] |= traits.STOP | traits.FUNCTION
    return found


def stems_of(tokens: NDArray[Any], synonyms: dict[int, int]) -> NDArray[np.uint32]:
    """The tokens' stems, with one stem for all words of a synonym group."""
    stems: NDArray[np.uint32] = tokens["stem"].copy()
    if synonyms:
        at = np.isin(stems, list(synonyms)).nonzero()[0]
        stems[at] = [synonyms[stem] for stem in stems[at].tolist()]
    return stems


def boilerplate_tokens(tokens: NDArray[Any], settings: Settings) -> Ints:
    """The first token of each boilerplate phrase."""
    words, phrases = tokens["word"].copy(), _word_keys(settings.boilerplate_phrases)
    starts = [phrase_starts(words, phrase) for phrase in phrases if phrase]
    return np.concatenate([np.empty(0, np.intp), *starts])


def synonym_stems(settings: Settings, languages: Sequence[str]) -> dict[int, int]:
    """For each stem in a synonym group, the stem of the group's first word."""
    return _first_stems(settings.synonym_groups, tuple(languages))


@lru_cache(16)
def _word_keys(lines: tuple[str, ...]) -> list[list[int]]:
    return [[key_of(fold(word)) for word in split_words(line).written] for line in lines]


@lru_cache(16)
def _first_stems(groups: tuple[str, ...], languages: tuple[str, ...]) -> dict[int, int]:
    same: dict[int, int] = {}
    for language in languages:
        for group in groups:
            keys = list(map(key_of, index_terms(split_words(group).written, language)))
            first = next((same[key] for key in keys if key in same), keys[0] if keys else 0)
            same |= dict.fromkeys(keys, first)
    return same
