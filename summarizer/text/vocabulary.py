"""What each written word means for an analysis, worked out once and remembered."""

from functools import cache
from operator import itemgetter
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import run_numbers, run_starts
from summarizer.text import traits
from summarizer.text.languages import ENGLISH, function_words, plain, stems, stop_words
from summarizer.text.values import CALENDAR_WORDS, NUMBER_WORDS
from summarizer.text.wordnet.forms import common_words, senses_of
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

    def __init__(self, spelled: bool) -> None:
        self._spelled = spelled
        self._entries = np.zeros((1 << _SLOT_BITS, _COLUMNS), np.uint32)
        self._stems = np.empty(1 << _SLOT_BITS if spelled else 0, object)
        self._lock = Lock()

    def look_up(
        self, words: Words, language: str, places: slice = slice(None)
    ) -> tuple[Entries, list[str]]:
        """An entry for each of these words and, if spelled, its stem as text."""
        prints = words.fingerprints[places] ^ _salt(language)
        slots = (prints >> np.uint64(64 - _SLOT_BITS)).view(np.intp)
        with self._lock:
            entries = self._entries.take(slots, axis=0)
            spellings = self._stems.take(slots) if self._spelled else self._stems
        missing = (_fingerprints(entries) != prints).nonzero()[0]
        if len(missing):
            missing = missing[prints[missing].argsort()]
            opens = run_starts(prints[missing])
            new, numbers = missing[opens], run_numbers(opens)
            learnt, new_stems = _learn(words.at(new + (places.start or 0)), language)
            _fingerprints(learnt)[:] = prints[new]
            entries[missing] = learnt.take(numbers, axis=0)
            if self._spelled:
                spellings[missing] = np.array(new_stems, object).take(numbers)
            with self._lock:
                self._entries[slots[new]] = learnt
                if self._spelled:
                    self._stems[slots[new]] = spellings[new]
        return entries, spellings.tolist()


@cache
def vocabulary(*, spelled: bool) -> Vocabulary:
    """Only the `spelled` one keeps stems as text, which an index needs and a digest does not."""
    return Vocabulary(spelled)


def learn_common_words() -> None:
    """Learning its words takes a new process as long as the rest of a text's analysis."""
    words = [*sorted(stop_words(ENGLISH)), *common_words()]
    # The commonest come last, so that they keep their slots.
    written = [*words, *map(str.title, words)][::-1]
    for start in range(0, len(written), _LEARNT_AT_ONCE):
        text = " ".join(written[start : start + _LEARNT_AT_ONCE])
        vocabulary(spelled=False).look_up(split_words(text), ENGLISH)


def _learn(written: list[str], language: str) -> tuple[Entries, list[str]]:
    words = [plain(word, language) for word in written]
    found, listed = stems(words, language), _traits_by_word(language).get
    entries = np.zeros((len(words), _COLUMNS), np.uint32)
    entries[:, WORD] = keys_of([word if word.isascii() else fold(word) for word in words])
    entries[:, STEM] = keys_of(found)
    entries[:, TRAITS] = [
        listed(word, 0)
        | (traits.CAPITAL if first.isupper() else traits.NUMBER if first.isdecimal() else 0)
        for word, first in zip(words, map(itemgetter(0), written), strict=True)
    ]
    if language == ENGLISH:
        entries[:, SENSES : SENSES + 3] = senses_of(entries[:, WORD])
    return entries, found


@cache
def _traits_by_word(language: str) -> dict[str, int]:
    found = traits.listed_traits(language)
    for word in stop_words(language):
        found[word] |= traits.STOP
    for word in function_words(language):
        found[word] |= traits.STOP | traits.FUNCTION
    if language == ENGLISH:
        for word in NUMBER_WORDS:
            found[word] |= traits.NUMBER
        for word in CALENDAR_WORDS:
            found[word] |= traits.CALENDAR
    return found


@cache
def _salt(language: str) -> np.uint64:
    """All languages share the slots, and "die" is another word in each."""
    return np.uint64(hash(language) % 2**64)


def _fingerprints(entries: Entries) -> NDArray[np.uint64]:
    return entries.view(np.uint64)[:, -1]
