"""The sentences of several documents in one text, with what the rules for their traits count."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Ints, Mask, run_numbers, run_starts
from summarizer.text import traits
from summarizer.text.sentences import tags
from summarizer.text.words import Words

# Scripts from Cyrillic on have many words of one letter.
_FIRST_CYRILLIC = 0x400
_FORMS = 2 * traits.FUNCTION


class SentenceBatch:
    def __init__(
        self, words: Words, of_words: NDArray[np.uint32], spans: Ints, bounds: Ints, offsets: Ints
    ) -> None:
        """Each sentence has a start and end in `spans`, a first word and the one past its last in
        `bounds`, and in `offsets` the start of its document. `of_words` are the words' traits.
        """
        self.words, self.text, self.of_words = words, words.text, of_words
        self.spans, self.bounds = spans, bounds
        self.lengths: Ints = bounds[:, 1] - bounds[:, 0]
        self.opens_document = run_starts(offsets)
        self._documents = run_numbers(self.opens_document)
        self._sizes = np.bincount(self._documents)
        firsts = self.opens_document.nonzero()[0]
        self.positions: Ints = np.arange(len(spans)) - firsts[self._documents]
        self.tags = _tags(words, of_words)
        self._tag_text = self.tags.tobytes().decode()
        # The code points of all marks, and how many come before each sentence's start and end.
        self.marks = words.codes.take(words.marks)
        self._mark_bounds = words.marks.searchsorted(spans)

    def count_words(self, marked: Mask) -> Ints:
        """How many of the marked words each sentence has."""
        before = marked.nonzero()[0].searchsorted(self.bounds)
        return before[:, 1] - before[:, 0]

    def count_marks(self, chosen: Mask) -> Ints:
        """How many of the chosen `marks` each sentence has."""
        before = self.marks_before(chosen)
        return before[:, 1] - before[:, 0]

    def marks_before(self, chosen: Mask) -> Ints:
        """How many of the chosen `marks` come before each sentence's start, and its end."""
        return np.concatenate([[0], chosen.cumsum()]).take(self._mark_bounds)

    def matching(self, pattern: re.Pattern[str], among: Mask | None = None) -> Mask:
        """Which of these sentences open with this pattern of tags."""
        found = np.ones(len(self.spans), bool) if among is None else among.copy()
        matches = map(pattern.match, repeat(self._tag_text), *self.bounds[found].T.tolist())
        found[found] = np.fromiter(map(bool, matches), bool)
        return found

    def tags_before_comma(self, most: int) -> Iterator[tuple[int, str]]:
        """The sentences with a comma within so many words, and the tags of the words before it."""
        commas = np.append((self.words.followers == ord(",")).nonzero()[0], len(self.tags) + most)
        firsts = self.bounds[:, 0]
        ends = commas[commas.searchsorted(firsts)] + 1
        for row in (ends - firsts <= np.minimum(self.lengths, most)).nonzero()[0].tolist():
            yield row, self._tag_text[firsts.item(row) : ends.item(row)]

    def share_in_document(self, marked: Mask) -> NDArray[np.float64]:
        """For each sentence, the share of its document's sentences that are marked."""
        shares: NDArray[np.float64] = np.bincount(self._documents, marked) / self._sizes
        return shares[self._documents]

    def written(self, sentence: int) -> str:
        return self.text[self.spans.item(sentence, 0) : self.spans.item(sentence, 1)]


def _tags(words: Words, of_words: NDArray[np.uint32]) -> NDArray[np.uint8]:
    listed = (of_words >> traits.TAG_SHIFT).astype(np.uint8)
    found = np.where(listed, listed, _tags_by_form().take(of_words & _FORMS - 1))
    single = (words.ends - words.starts == 1).nonzero()[0]
    single = single[of_words[single] & (traits.FUNCTION | traits.NUMBER) == 0]
    found[single[words.codes[words.starts[single]] < _FIRST_CYRILLIC]] = ord(tags.LETTER)
    return found


@cache
def _tags_by_form() -> NDArray[np.uint8]:
    """The tag for every set of a word's traits."""
    forms = np.arange(_FORMS)
    in_order = {
        traits.FUNCTION: tags.FUNCTION_WORD,
        traits.NUMBER: tags.NUMBER,
        traits.STOP: tags.STOP_WORD,
        traits.CALENDAR: tags.PERIOD,
        traits.CAPITAL: tags.NAME,
    }
    having = [forms & trait > 0 for trait in in_order]
    return np.select(having, list(map(ord, in_order.values())), ord(tags.WORD)).astype(np.uint8)
