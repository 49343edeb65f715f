"""Where words start and end, found for a whole text at once."""

import os
import unicodedata
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Ints
from summarizer.lazy import lazy

# SOLO characters belong to scripts written without spaces: each is a word of its own.
_UNSEEN, _GAP, _DIGIT_SEPARATOR, _SUFFIX, _LETTER, _DIGIT, _SOLO = range(7)
_SOLO_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "IDEOGRAPHIC")
# Filled as characters turn up: classifying all of Unicode would slow every start.
_CLASSES = np.zeros(0x110000, np.uint8)
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i"})
# Longer words are cut in the index, which keeps them under every back end's term limit.
MAX_WORD_CHARS = 64
# Two words with one of these between them are also indexed as one: "Spider-Man", "AT&T", "U.S".
JOINERS = "-&.\u2010\u2011"
# Random, so that nobody can post a word that takes another's place in a cache.
_BASE = int.from_bytes(os.urandom(8)) & ~7 | 5
_INVERSE = pow(_BASE, -1, 2**64)


class Words:
    def __init__(
        self, text: str, codes: NDArray[np.uint32], classes: NDArray[np.uint8], edges: Ints
    ) -> None:
        """`codes` and their `classes` start one place before the text."""
        self.text, self._codes, self._classes = text, codes, classes
        self.starts, self.ends = edges[::2].copy(), edges[1::2].copy()

    @property
    def codes(self) -> NDArray[np.uint32]:
        """The text's code points."""
        return self._codes[1:]

    @lazy
    def written(self) -> list[str]:
        return self.at(slice(None))

    @lazy
    def followers(self) -> NDArray[np.uint32]:
        """The code point that follows each word, such as the hyphen in "Spider-Man"."""
        return self.codes.take(self.ends)

    @lazy
    def marks(self) -> Ints:
        """The place of each character that is no letter, digit or plain space."""
        return np.flatnonzero((self._classes[1:] < _LETTER) & (self.codes != ord(" ")))

    @lazy
    def fingerprints(self) -> NDArray[np.uint64]:
        """A hash of each word as written, made without a string for it. It differs by process."""
        # A polynomial in _BASE. Running sums give each word's terms, which are then moved to the
        # powers that they would have at the start of the text.
        powers = np.full(len(self._codes) + 1, _BASE, np.uint64)
        np.multiply.accumulate(powers, out=powers)
        totals = self._codes.astype(np.uint64)
        totals *= powers[1:]
        np.add.accumulate(totals, out=totals)
        found = totals.take(self.ends) - totals.take(self.starts)
        found *= powers.take(len(self._codes) - self.starts)
        found *= np.uint64(pow(_INVERSE, len(powers), 2**64))
        return found

    def at(self, places: Ints | slice) -> list[str]:
        text, starts, ends = self.text, self.starts[places].tolist(), self.ends[places].tolist()
        return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def split_words(text: str) -> Words:
    """Runs of letters and digits. "1,200", "3.5", "C++" and "C#" are each one word."""
    codes = np.frombuffer(f" {text}   ".encode("utf-32-le", "surrogatepass"), np.uint32)
    classes = _classify(codes)
    inside = classes >= _LETTER
    marks = (classes == _DIGIT_SEPARATOR).nonzero()[0]
    if len(marks):
        inside[marks] = (classes[marks - 1] == _DIGIT) & (classes[marks + 1] == _DIGIT)
    if "+" in text or "#" in text:
        _keep_suffixes(codes, classes, inside)
    edges = (inside[1:] != inside[:-1]).nonzero()[0]
    if _SOLO in classes.tobytes():
        solo = classes == _SOLO
        cuts = (inside[1:] & inside[:-1] & (solo[1:] | solo[:-1])).nonzero()[0]
        edges = np.sort(np.concatenate([edges, cuts, cuts]))
    return Words(text, codes, classes, edges)


def fold(word: str) -> str:
    """A word without case, accents or thousands separators."""
    if "," in word and word[-4:-3] == ",":
        word = word.replace(",", "")
    if word.isascii():
        return word[:MAX_WORD_CHARS].lower()
    letters = unicodedata.normalize("NFKD", word[: 4 * MAX_WORD_CHARS]).casefold()
    bare = "".join(c for c in letters if not _is_accent(c) and not c.isspace())
    return unicodedata.normalize("NFC", bare).translate(_UNACCENTED)[:MAX_WORD_CHARS] or "_"


def listed(words: str) -> frozenset[str]:
    """The words of a list that is written with spaces between them."""
    return frozenset(words.split())


def key_of(word: str) -> int:
    """The number that stands for a word or stem in stored analyses and tables."""
    return crc32(word.encode())


def keys_of(words: list[str]) -> list[int]:
    return list(map(crc32, map(str.encode, words)))


def listed_keys(words: str) -> frozenset[int]:
    return frozenset(keys_of(words.split()))


def _is_accent(char: str) -> bool:
    # Marks of other scripts, such as the vowels of Devanagari, tell words apart.
    return "\u0300" <= char <= "\u036f" or "\u064b" <= char <= "\u0652" or char == "\xad"


def _classify(codes: NDArray[np.uint32]) -> NDArray[np.uint8]:
    # No code is out of range, and this mode is the quickest.
    classes = _CLASSES.take(codes, mode="wrap")
    if _UNSEEN in classes.tobytes():
        for code in np.bincount(codes[classes == _UNSEEN]).nonzero()[0].tolist():
            _CLASSES[code] = _class_of(chr(code))
        return _classify(codes)
    return classes


def _class_of(char: str) -> int:
    if char in ".,":
        return _DIGIT_SEPARATOR
    if char in "+#":
        return _SUFFIX
    if char.isdecimal():
        return _DIGIT
    name = unicodedata.name(char, "")
    is_mark = unicodedata.category(char) in ("Mn", "Mc") and not name.startswith("VARIATION")
    if char.isalnum() or is_mark or char == "\xad":
        return _SOLO if name.startswith(_SOLO_SCRIPTS) else _LETTER
    return _GAP


def _keep_suffixes(
    codes: NDArray[np.uint32], classes: NDArray[np.uint8], inside: NDArray[np.bool_]
) -> None:
    marks = (classes == _SUFFIX).nonzero()[0]
    marks = marks[(classes[marks - 1] == _LETTER) & ~inside[marks + 1]]
    pluses = marks[(codes[marks] == ord("+")) & (codes[marks + 1] == ord("+"))]
    inside[np.concatenate([marks[codes[marks] == ord("#")], pluses, pluses + 1])] = True
