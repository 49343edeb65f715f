"""What each written word means for an analysis, worked out once and remembered."""

from functools import cache
from operator import itemgetter
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from summarizer.text import traits
from summarizer.text.languages import ENGLISH, function_words, plain, stems, stop_words
from summarizer.text.senses import senses_of
from summarizer.text.values import CALENDAR_WORDS, NUMBER_WORDS
from summarizer.text.words import fold, key_of

# The columns of an entry. SENSES is the first of three: see `senses_of`.
WORD, STEM, TRAITS, SENSES = range(4)
_COLUMNS = 6
_MAX_WORDS = 120_000


class _Memory(dict[str, int]):
    """Numbers each written word as it is first met; `entries` and `stems` follow that order."""

    def __init__(self) -> None:
        self.new: list[str] = []
        self.entries = np.empty((0, _COLUMNS), np.uint32)
        self.stems = np.empty(0, object)

    def __missing__(self, written: str) -> int:
        self.new.append(written)
        number = self[written] = len(self)
        return number


class Vocabulary:
    def __init__(self, language: str) -> None:
        self.language = language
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
        self._memory = _Memory()
        self._lock = Lock()

    def look_up(self, written: list[str]) -> tuple[NDArray[np.uint32], NDArray[np.object_]]:
        """An entry and a stem for each word."""
        with self._lock:
            # Taken out while it changes, so that an interruption cannot leave it half updated.
            memory, self._memory = self._memory, _Memory()
            numbers = np.fromiter(map(memory.__getitem__, written), np.intp, len(written))
            if memory.new:
                self._learn(memory)
            if len(memory) < _MAX_WORDS:
                self._memory = memory
            return memory.entries.take(numbers, axis=0), memory.stems.take(numbers)

    def _learn(self, memory: _Memory) -> None:
        written, memory.new = memory.new, []
        if len(memory) > len(memory.stems):
            memory.entries = np.resize(memory.entries, (2 * len(memory), _COLUMNS))
            memory.stems = np.resize(memory.stems, 2 * len(memory))
        rows = slice(len(memory) - len(written), len(memory))
        words = [plain(word, self.language) for word in written]
        memory.stems[rows] = found = stems(words, self.language)
        entries, listed = memory.entries[rows], self._traits.get
        entries[:, WORD] = [key_of(word if word.isascii() else fold(word)) for word in words]
        entries[:, STEM] = list(map(key_of, found))
        entries[:, TRAITS] = [
            listed(word, 0)
            | (traits.CAPITAL if first.isupper() else traits.NUMBER if first.isdecimal() else 0)
            for word, first in zip(words, map(itemgetter(0), written), strict=True)
        ]
        entries[:, SENSES:] = senses_of(entries[:, WORD]) if self.language == ENGLISH else 0


@cache
def vocabulary(language: str) -> Vocabulary:
    return Vocabulary(language)
