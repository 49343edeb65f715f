"""Stop words and stems for each language, and telling which one a text is in."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import repeat
from threading import get_ident
from typing import Any

import Stemmer

from summarizer.text.words import MAX_WORD_CHARS, Words, fold, split_words

ENGLISH = "en"
# Text in any other language is searched and digested by its words as they are.
OTHER = "other"
# The languages that both sumy and Snowball cover. Chinese has stop words and needs no stems.
NAMES = {
    "en": "english",
    "ar": "arabic",
    "cs": "czech",
    "de": "german",
    "el": "greek",
    "es": "spanish",
    "fr": "french",
    "it": "italian",
    "pl": "polish",
    "pt": "portuguese",
    "sv": "swedish",
    "zh": "chinese",
}
_ACCENTS_OPTIONAL = ("en", "el", "ar")
# How many opening words tell the language of a text. Most English texts need only the first few.
_FIRST_WORDS, _SAMPLE_WORDS, _PLAINLY_ENGLISH = 14, 50, 4
# What is left of "isn't" and "we'll" once they are split at the apostrophe.
_ENGLISH_FRAGMENTS = "ain aren couldn didn doesn don hadn hasn isn ll shouldn ve wasn weren wouldn"
_ENGLISH_FUNCTION_WORDS = """a about an and any are as at be been but by can could did do does for
    from had has have he her his how i if in into is it its of on or s she should so than that the
    their them there these they this to was we were what when where which who whom whose why will
    with would you"""


def plain(word: str, language: str) -> str:
    """A word as a language's stop list and stemmer expect it."""
    if language in _ACCENTS_OPTIONAL or word.isascii():
        return fold(word)
    return unicodedata.normalize("NFC", word[: 4 * MAX_WORD_CHARS]).lower()


@cache
def stop_words(language: str) -> frozenset[str]:
    words = [plain(word, language) for word in _sumy_list(language)] if language in NAMES else []
    return frozenset(words + _ENGLISH_FRAGMENTS.split() * (language == ENGLISH))


@cache
def function_words(language: str) -> frozenset[str]:
    """The stop words that mean nothing alone. sumy's English list also has "new" and "first"."""
    return (
        frozenset(_ENGLISH_FUNCTION_WORDS.split()) if language == ENGLISH else stop_words(language)
    )


def stems(words: list[str], language: str) -> list[str]:
    if language in NAMES and language != "zh":
        found = _stemmer(language, get_ident()).stemWords(words)
        words = [stem or word for stem, word in zip(found, words, strict=True)]
    return [word if word.isascii() else fold(word) for word in words]


def index_terms(words: Sequence[str], language: str) -> list[str]:
    return stems([plain(word, language) for word in words], language)


def name_term(word: str, stem: str, language: str) -> str:
    """A second term for an English word that no dictionary has, if stemming mangles it.

    It is rarer than the stem, so "Federer" ranks its own hits above those for "federal".
    """
    name = fold(word)
    return f"={name}" if language == ENGLISH and stem not in (name, name.removesuffix("s")) else ""


def language_of(stated: str, words: Words, title: int, first: int, last: int) -> str:
    """The stated language, or else the one whose stop words open the text `words[first:last]`.

    The words from `title` on count too where the text is short.
    """
    if stated:
        return stated if stated in NAMES else OTHER
    for size in (_FIRST_WORDS, _SAMPLE_WORDS):
        end = min(first + size, last)
        places = slice(max(end - size, title), end)
        sample = words.fingerprints[places].tolist()
        tally = sum(map(_votes().get, sample, repeat(0))).to_bytes(len(NAMES), "little")
        english, best = tally[0], max(tally)
        if english == best >= _PLAINLY_ENGLISH:
            return ENGLISH
    if best > 1.5 * english and best >= max(2, len(sample) / 8):
        return list(NAMES)[tally.index(best)]
    letters = "".join(words.at(places))
    if len(letters.encode("ascii", "ignore")) >= 0.9 * len(letters):
        return ENGLISH
    return list(NAMES)[tally.index(best)] if best and best >= len(sample) / 8 else OTHER


@lru_cache(256)
def _stemmer(language: str, thread: int) -> Any:
    """A stemmer may not be shared between threads."""
    return Stemmer.Stemmer(NAMES[language], 0)


@cache
def _votes() -> dict[int, int]:
    """By stop word's fingerprint, a 1 in the byte of each of its languages: one sum counts all."""
    votes: dict[str, int] = defaultdict(int)
    for place, language in enumerate(NAMES):
        for word in set(_sumy_list(language)):
            if len(word) > 1 or not word.isascii():
                votes[word] += 1 << 8 * place
    words = split_words(" ".join(votes))
    prints = zip(words.fingerprints.tolist(), words.written, strict=True)
    return {fingerprint: votes[word] for fingerprint, word in prints if word in votes}


def _sumy_list(language: str) -> list[str]:
    # Read as a file, since importing sumy.utils takes longer than a digest from a cold start.
    text = (files("sumy") / "data" / "stopwords" / f"{NAMES[language]}.txt").read_text("utf-8")
    # Its Portuguese list spells accents as Python escapes.
    return re.sub(r"\\x(\w\w)", lambda escape: chr(int(escape[1], 16)), text).split()
