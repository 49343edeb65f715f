"""Words as the index holds them.

An index keeps each document's language beside its terms, and a query is stemmed for each language
there. So the stems of a language that has been released must never change.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from threading import get_ident
from typing import Any

import Stemmer

from summarizer.text.words import MAX_WORD_CHARS, fold

ENGLISH, CHINESE, KOREAN = "en", "zh", "ko"
# Text in any other language is searched and digested by its words as they are.
OTHER = "other"
# All that Snowball stems, and Chinese, which needs no stems, and Korean.
NAMES = {
    "en": "english", "ar": "arabic", "cs": "czech", "de": "german", "el": "greek",
    "es": "spanish", "fr": "french", "it": "italian", "pl": "polish", "pt": "portuguese",
    "sv": "swedish", "ca": "catalan", "da": "danish", "eo": "esperanto", "et": "estonian",
    "eu": "basque", "fa": "persian", "fi": "finnish", "ga": "irish", "hi": "hindi",
    "hu": "hungarian", "hy": "armenian", "id": "indonesian", "lt": "lithuanian", "ne": "nepali",
    "nl": "dutch", "no": "norwegian", "ro": "romanian", "ru": "russian", "sr": "serbian",
    "st": "sesotho", "ta": "tamil", "tr": "turkish", "yi": "yiddish",
    CHINESE: "chinese", KOREAN: "korean",
}  # fmt: skip
_ACCENTS_OPTIONAL = ("en", "el", "ar")
# What lower() and the stemmer would get wrong: two kinds of i, and marks of stress.
_RESPELLINGS = {"tr": {ord("I"): "ı", ord("İ"): "i"}, "ru": {0x300: "", 0x301: ""}}
# Korean joins particles to a noun. Many nouns end like one, so all are taken off, which leaves the
# same stem with a particle as without. Only the plainest come off a single syllable.
_KOREAN_PARTICLES = re.compile(
    r"(?<=..)(?:에게|에서|으로|부터|까지|보다|처럼|한테|이다|입니다|[은는이가을를의에와과도만로들])+$"
)
_KOREAN_SYLLABLE = re.compile(r"([가-힣])(?:[은는을를에]|에서|으로)[는도]?")


def plain(word: str, language: str) -> str:
    """A word as a language's stop list and stemmer expect it."""
    if language in _RESPELLINGS:
        word = word.translate(_RESPELLINGS[language])
    if language in _ACCENTS_OPTIONAL or word.isascii():
        return fold(word) if word else "_"
    return unicodedata.normalize("NFC", word[: 4 * MAX_WORD_CHARS]).lower()


def stems(words: list[str], language: str) -> list[str]:
    if language == KOREAN:
        words = list(map(_without_particles, words))
    elif language in NAMES and language != CHINESE:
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


def _without_particles(word: str) -> str:
    stem = _KOREAN_PARTICLES.sub("", word)
    short = _KOREAN_SYLLABLE.fullmatch(word) or _KOREAN_SYLLABLE.fullmatch(stem)
    return short[1] if short else stem


@lru_cache(256)
def _stemmer(language: str, thread: int) -> Any:
    """A stemmer may not be shared between threads."""
    return Stemmer.Stemmer(NAMES[language], 0)
