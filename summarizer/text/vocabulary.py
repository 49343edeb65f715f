"""What each written word means for an analysis, worked out once and remembered."""

from functools import cache
from operator import itemgetter
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from summarizer.text import traits
from summarizer.text.languages import ENGLISH, function_words, plain, stems, stop_words
from summarizer.text.senses import common_words, senses_of
from summarizer.text.values import CALENDAR_WORDS, NUMBER_WORDS
from summarizer.text.words import Words, fold, keys_of, split_words

# The columns of an entry. SENSES is the first of three: see `senses_of`. The last two hold the
# word's fingerprint.
WORD, STEM, TRAITS, SENSES = range(4)
_COLUMNS = 8
_SLOT_BITS = 18
_LEARNT_AT_ONCE = 2000

Entries = NDArray[np.uint32]


class Vocabulary:
    """A cache of fixed size, in which a word has one slot, so that a look-up is an array gather."""

    def __init__(self, language: str, spelled: bool) -> None:
        """Only one that is `spelled` keeps stems as text, which an index needs and a digest not."""
        self.language, self._spelled = language, spelled
        self._traits = traits.listed_traits(language)
        for word in stop_words(language):
            self._traits[word] |= traits.STOP
        for word in function_words(language):
            self._traits[word] |= traits.STOP | traits.FUNCTION
        if language == ENGLISH:
            for word in NUMBER_WORDS:
                self._traits[word] |= traits.NUMBER
            for word in CALENDAR_WORDS:
                self._traits[word] |= traits.CALENDAR
        self._entries = np.zeros((1 << _SLOT_BITS, _COLUMNS), np.uint32)
        self._stems = np.empty(1 << _SLOT_BITS if spelled else 0, object)
        self._lock = Lock()

    def look_up(self, words: Words, places: slice = slice(None)) -> tuple[Entries, list[str]]:
        """An entry for each of these words and, if spelled, its stem as text."""
        prints = words.fingerprints[places]
        with self._lock:
            slots = _slots(prints)
            entries = self._entries.take(slots, axis=0)
            found = self._stems.take(slots) if self._spelled else self._stems
        missing = (_fingerprints(entries) != prints).nonzero()[0]
        if len(missing):
            new, firsts, numbers = np.unique(
                prints[missing], return_index=True, return_inverse=True
            )
            learnt, new_stems = self._learn(words.at(missing[firsts] + (places.start or 0)), new)
            entries[missing] = learnt.take(numbers, axis=0)
            if self._spelled:
                found[missing] = np.array(new_stems, object).take(numbers)
        return entries, found.tolist()

    def _learn(self, written: list[str], prints: NDArray[np.uint64]) -> tuple[Entries, list[str]]:
        words = [plain(word, self.language) for word in written]
        found, listed = stems(words, self.language), self._traits.get
        entries = np.zeros((len(words), _COLUMNS), np.uint32)
        entries[:, WORD] = keys_of([word if word.isascii() else fold(word) for word in words])
        entries[:, STEM] = keys_of(found)
        entries[:, TRAITS] = [
            listed(word, 0)
            | (traits.CAPITAL if first.isupper() else traits.NUMBER if first.isdecimal() else 0)
            for word, first in zip(words, map(itemgetter(0), written), strict=True)
        ]
        if self.language == ENGLISH:
            entries[:, SENSES : SENSES + 3] = senses_of(entries[:, WORD])
        _fingerprints(entries)[:] = prints
        with self._lock:
            self._entries[_slots(prints)] = entries
            if self._spelled:
                self._stems[_slots(prints)] = found
        return entries, found


def _slots(prints: NDArray[np.uint64]) -> NDArray[np.intp]:
    return (prints >> np.uint64(64 - _SLOT_BITS)).view(np.intp)


def _fingerprints(entries: Entries) -> NDArray[np.uint64]:
    return entries.view(np.uint64)[:, -1]


@cache
def vocabulary(language: str, *, spelled: bool) -> Vocabulary:
    return Vocabulary(language, spelled)


def learn_common_words() -> None:
    """Learning its words takes a new process as long as the rest of a text's analysis."""
    words = [*sorted(stop_words(ENGLISH)), *common_words()]
    # The commonest come last, so that they keep their slots.
    written = [*words, *map(str.title, words)][::-1]
    for start in range(0, len(written), _LEARNT_AT_ONCE):
        text = " ".join(written[start : start + _LEARNT_AT_ONCE])
        vocabulary(ENGLISH, spelled=False).look_up(split_words(text))
