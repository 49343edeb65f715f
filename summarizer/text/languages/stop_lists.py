"""The words of each language that say too little to count."""

import re
from functools import cache
from importlib.resources import files

from summarizer.text.languages.stemming import ENGLISH, KOREAN, NAMES, plain

# The languages whose lists come from sumy. The others' come from stop-words, if it has one.
_FROM_SUMY = ("en", "ar", "cs", "de", "el", "es", "fr", "it", "pl", "pt", "sv", "zh")
_LONGEST_FUNCTION_WORD = 3
# What is left of "isn't" and "we'll" once they are split at the apostrophe.
_ENGLISH_FRAGMENTS = "ain aren couldn didn doesn don hadn hasn isn ll shouldn ve wasn weren wouldn"
_ENGLISH_FUNCTION_WORDS = """a about an and any are as at be been but by can could did do does for
    from had has have he her his how i if in into is it its of on or s she should so than that the
    their them there these they this to was we were what when where which who whom whose why will
    with would you"""


@cache
def stop_words(language: str) -> frozenset[str]:
    words = [plain(word, language) for word in _listed(language)]
    return frozenset(words + _ENGLISH_FRAGMENTS.split() * (language == ENGLISH))


@cache
def function_words(language: str) -> frozenset[str]:
    """The stop words that mean nothing alone. Many lists also have "new", "first" or "city"."""
    if language == ENGLISH:
        return frozenset(_ENGLISH_FUNCTION_WORDS.split())
    words = stop_words(language)
    if language in _FROM_SUMY:
        return words
    # A letter of Korean is a syllable, and two of them make most nouns.
    longest = 1 if language == KOREAN else _LONGEST_FUNCTION_WORD
    return frozenset(word for word in words if len(word) <= longest)


def _listed(language: str) -> list[str]:
    if language in _FROM_SUMY:
        return _sumy_list(language)
    if language not in NAMES:
        return []
    from stop_words import safe_get_stop_words

    return [word for word in safe_get_stop_words(NAMES[language]) if " " not in word]


def _sumy_list(language: str) -> list[str]:
    # Read as a file, since importing sumy.utils takes longer than a digest from a cold start.
    text = (files("sumy") / "data" / "stopwords" / f"{NAMES[language]}.txt").read_text("utf-8")
    # Its Portuguese list spells accents as Python escapes.
    return re.sub(r"\\x(\w\w)", lambda escape: chr(int(escape[1], 16)), text).split()
