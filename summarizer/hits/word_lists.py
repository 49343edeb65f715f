"""The admin's stop words, synonyms and boilerplate phrases, applied to stored analyses."""

import re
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

# The keys of a word's or a phrase's stems.
Stems = tuple[int, ...]
# For each word or phrase that has synonyms, its whole group, with the shortest first.
Synonyms = dict[Stems, list[Stems]]

_BETWEEN_SYNONYMS = re.compile(r"[,;=|，、]")


def traits_of(
    tokens: NDArray[Any], settings: Settings, languages: Sequence[str]
) -> NDArray[np.uint16]:
    """The tokens' traits, with every form of the admin's stop words as a function word."""
    found: NDArray[np.uint16] = tokens["traits"].copy()
    if settings.stop_words:
        stopped = _stop_stems(settings.stop_words, tuple(languages))
        found[np.isin(tokens["stem"], stopped)] |= traits.STOP | traits.FUNCTION
    return found


def stems_of(tokens: NDArray[Any], synonyms: Synonyms) -> NDArray[np.uint32]:
    """The tokens' stems, with each synonym written as the first of its group. A longer phrase
    keeps its tokens, and the last stem is repeated for them."""
    stems: NDArray[np.uint32] = tokens["stem"].copy()
    if synonyms:
        written = stems.copy()
        present = set(np.unique(written).tolist())
        # The longest comes last, so that it wins where two overlap.
        for phrase in sorted(filter(present.issuperset, synonyms), key=len):
            first = synonyms[phrase][0]
            places = phrase_starts(written, phrase)[:, None] + np.arange(len(phrase))
            stems[places] = first + first[-1:] * (len(phrase) - len(first))
    return stems


def boilerplate_tokens(tokens: NDArray[Any], settings: Settings) -> Ints:
    """The first token of each boilerplate phrase."""
    words, phrases = tokens["word"].copy(), _word_keys(settings.boilerplate_phrases)
    starts = [phrase_starts(words, phrase) for phrase in phrases if phrase]
    return np.concatenate([np.empty(0, np.intp), *starts])


def synonyms_in(settings: Settings, languages: Sequence[str]) -> Synonyms:
    """Groups that share a word or phrase are one."""
    return _synonyms(settings.synonym_groups, tuple(languages))


@lru_cache(16)
def _word_keys(lines: tuple[str, ...]) -> list[list[int]]:
    return [[key_of(fold(word)) for word in split_words(line).written] for line in lines]


@lru_cache(16)
def _stop_stems(lines: tuple[str, ...], languages: tuple[str, ...]) -> list[int]:
    return [key for language in languages for key in _stems("\n".join(lines), language)]


@lru_cache(16)
def _synonyms(lines: tuple[str, ...], languages: tuple[str, ...]) -> Synonyms:
    groups: Synonyms = {}
    for language in languages:
        for line in lines:
            parts = _BETWEEN_SYNONYMS.split(line)
            # A line without commas is a list of single words.
            members = filter(
                None, [_stems(part, language) for part in (parts if parts[1:] else line.split())]
            )
            joined = [known for member in members for known in groups.get(member, [member])]
            group = sorted(dict.fromkeys(joined), key=len)
            groups |= dict.fromkeys(group, group)
    return groups


def _stems(text: str, language: str) -> Stems:
    return tuple(map(key_of, index_terms(split_words(text).written, language)))
