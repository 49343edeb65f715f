"""The best sentences as one text, with a tag for each word and for the gap before it.

Tags are letters, so that regular expressions over them find names and noun phrases.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.answers.passages.scoring import Passages
from summarizer.answers.question.words import FUNCTION_WORDS, among
from summarizer.arrays import Mask, ranges
from summarizer.text import traits
from summarizer.text.wordnet.forms import (
    COMMON,
    GERUND,
    GIVEN_NAME,
    MOSTLY_ADJECTIVE,
    MOSTLY_NOUN,
    MOSTLY_VERB,
    NOUN,
    PAST,
    PROPER,
    SURNAME,
    classes_of,
    rows_of,
)
from summarizer.text.wordnet.taxonomy import is_role
from summarizer.text.words import key_of

# Other tags: N a word of a name, T a title, n a noun, j an adjective, p a participle, v another
# verb or an adverb, d a number, m a month or weekday, q a word of the question.
_LISTED = {
    "x": " ".join(FUNCTION_WORDS),
    "b": "is are was were be been became become",
    "t": "the a an",
    "o": "of",
    "a": "and",
    "s": "s",
    "c": "de del della der di da du la le van von al el bin ibn au",
    "i": "in at near from",
    "y": "by",
    "k": "called named known dubbed termed nicknamed titled entitled as",
    "w": "who which whose",
    "z": "not never t no",
}
_TITLES = "mr mrs ms dr prof sen rep gov gen col lt capt sgt rev adm mp general"
_RANKS = "king queen prince princess pope saint emperor empress lord lady sir baron duke"
_ABBREVIATIONS = f"{_TITLES} st mt ft"
# Gaps: " " a space, "-" a joiner, "." the stop of an initial, "'", "," "(" and "|" for the rest.
_GAPS = np.full(0x2020, ord("|"), np.uint8)
for _marks, _gap in {
    " \n\t\xa0": " ",
    "-&./\u2010\u2011": "-",
    "'’": "'",
    ",": ",",
    "(": "(",
}.items():
    _GAPS[list(map(ord, _marks))] = ord(_gap)


class Tagged:
    """Tokens are numbered from 0 here, and offsets are in `text`."""

    def __init__(self, passages: Passages) -> None:
        pool, sentences = passages.pool, passages.best
        bounds, lengths = pool.sentences[sentences], pool.lengths[sentences]
        places = zip(pool.hit_of[sentences].tolist(), bounds.tolist(), strict=True)
        self.sentence_texts = [pool.documents[hit].text[row[0] : row[1]] for hit, row in places]
        self.text = " | ".join(["", *self.sentence_texts, ""])
        sizes = (bounds["end"] - bounds["start"]).astype(np.intp)
        self.offsets = (sizes + 3).cumsum() - sizes
        # What turns an offset here into one in the sentence's document.
        self.shifts = bounds["start"] - self.offsets

        self.pool_tokens = ranges(pool.first_tokens[sentences], lengths)
        tokens = pool.tokens.take(self.pool_tokens)
        self.size = len(tokens)
        self.firsts = lengths.cumsum() - lengths
        self.sentence_of = np.arange(len(sentences)).repeat(lengths)
        self.words, self.stems = tokens["word"].copy(), tokens["stem"].copy()
        self.traits = tokens["traits"].copy()
        self.starts = tokens["start"] - self.shifts[self.sentence_of]
        # A very long word may run on past the place where its sentence was cut.
        self.ends = np.minimum(
            self.starts + tokens["length"], (self.offsets + sizes)[self.sentence_of]
        )
        self.rows = rows_of(self.words)
        self.classes = classes_of(self.rows)

        matched_tokens, matched, strengths = passages.matches
        rows = np.minimum(matched_tokens.searchsorted(self.pool_tokens), len(matched_tokens) - 1)
        # The keyword that each token matches, or -1, and how well.
        self.keywords = np.where(matched_tokens[rows] == self.pool_tokens, matched[rows], -1)
        self.strengths = strengths[rows] * (self.keywords >= 0)

        self._codes = np.frombuffer(self.text.encode("utf-32-le", "surrogatepass"), np.uint32)
        self.is_rank = self.among(_RANKS)
        self.gaps = self._gaps()
        self.tags = self._tags()

    def having(self, classes: int) -> Mask:
        found: Mask = self.classes & classes > 0
        return found

    def among(self, words: str) -> Mask:
        return among(self.words, words)

    def spelling(self, tags: NDArray[np.uint8]) -> str:
        """A gap and a tag for each token."""
        return np.column_stack([self.gaps, tags]).tobytes().decode()

    def _gaps(self) -> NDArray[np.uint8]:
        previous_ends = _shifted(self.ends, 1)
        widths = self.starts - previous_ends
        first = self._codes.take(previous_ends, mode="clip")
        last = _GAPS.take(self._codes.take(self.starts - 1, mode="clip"), mode="clip")
        gaps = _GAPS.take(first, mode="clip")
        is_wide = widths > 1
        gaps[is_wide & (gaps != ord(",")) & (last != gaps)] = ord("|")
        gaps[is_wide & (gaps == ord("-"))] = ord("|")
        gaps[is_wide & (gaps == ord(" ")) & (widths > 2)] = ord("|")
        gaps[(widths == 3) & (self._codes.take(previous_ends + 1, mode="clip") == ord("&"))] = ord(
            "-"
        )
        gaps[last == ord("(")] = ord("(")
        is_short = _shifted((self.ends - self.starts == 1) | self.among(_ABBREVIATIONS), 1)
        gaps[(first == ord(".")) & (widths == 2) & is_short] = ord(".")
        gaps[self.firsts] = ord("|")
        return gaps

    def _tags(self) -> NDArray[np.uint8]:
        keys, letters = _listed()
        rows = np.minimum(keys.searchsorted(self.words), len(keys) - 1)
        is_listed = keys[rows] == self.words
        tags = np.full(self.size, ord("v"), np.uint8)
        tags[self.having(PAST | GERUND)] = ord("p")
        tags[self.having(MOSTLY_ADJECTIVE)] = ord("j")
        # After "the" or an adjective, "plant" and "record" are nouns.
        expects_noun = _shifted((self.traits & traits.BEFORE_NOUN > 0) | (tags == ord("j")), 1)
        is_noun = self.having(NOUN) & self.having(MOSTLY_VERB) & ~self.having(PAST) & expects_noun
        tags[is_noun | self.having(MOSTLY_NOUN) | (self.rows == 0)] = ord("n")
        tags[is_listed] = letters[rows[is_listed]]
        is_name = self._names(is_listed)
        tags[is_name] = ord("N")
        tags[is_name & self._titles(is_name)] = ord("T")
        tags[(self.traits & traits.NUMBER > 0) & ~is_name] = ord("d")
        tags[is_name & (self.traits & traits.CALENDAR > 0)] = ord("m")
        is_given = _shifted(self.having(GIVEN_NAME) & is_name, 1) & (self.gaps == ord(" "))
        tags[is_name & is_given] = ord("N")  # Theresa May, Stephen King
        return tags

    def _names(self, is_listed: Mask) -> Mask:
        """Capitals that mark a name, and not just the start of a sentence or quotation."""
        capital = self.traits & traits.CAPITAL > 0
        opens = self.gaps == ord("|")
        second = self._codes.take(self.starts + 1, mode="clip")
        is_short = (second == ord(".")) | ((second >= ord("A")) & (second <= ord("Z")))
        inner = capital & ~opens & (~is_listed | (is_short & (self.ends - self.starts <= 2)))
        before_name = _shifted(inner & (self.gaps != ord(",")), -1)
        openers = (capital & opens & ~is_listed).nonzero()[0]
        classes = self.classes[openers]
        seen = np.sort(self.words[inner])
        is_name = (classes & COMMON == 0) | (classes & (PROPER | GIVEN_NAME) > 0)
        is_modifier = classes & (MOSTLY_NOUN | MOSTLY_ADJECTIVE | SURNAME) > 0
        is_name |= before_name[openers] & is_modifier & (classes & PAST == 0)
        if len(seen):
            words = self.words[openers]
            is_name |= seen.searchsorted(words, side="right") - seen.searchsorted(words) > 1
        inner[openers[is_name]] = True
        inner |= capital & opens & (second == ord("."))
        return np.asarray(inner)

    def _titles(self, is_name: Mask) -> Mask:
        """Words such as "President" that stand before a name and are no part of it."""
        before_name = _shifted(is_name & ((self.gaps == ord(" ")) | (self.gaps == ord("."))), -1)
        found = self.among(_TITLES) & before_name
        places = (is_name & before_name).nonzero()[0]
        found[places[is_role(self.rows[places])]] = True
        return np.where(self.is_rank, False, found)


def _shifted(values: NDArray[Any], steps: int) -> NDArray[Any]:
    """Each token's value moved to the next (1) or the one before (-1)."""
    found = np.zeros_like(values)
    if steps > 0:
        found[1:] = values[:-1]
    else:
        found[:-1] = values[1:]
    return found


@cache
def _listed() -> tuple[NDArray[np.uint32], NDArray[np.uint8]]:
    tags = {key_of(word): ord(tag) for tag, words in _LISTED.items() for word in words.split()}
    keys = sorted(tags)
    return np.array(keys, np.uint32), np.array([tags[key] for key in keys], np.uint8)
