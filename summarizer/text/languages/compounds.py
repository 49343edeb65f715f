"""Finding a word inside the compounds of languages that write them as one word.

There is no dictionary to split them by. A compound's first word opens its term, and its last word
opens a second term, which is the first one backwards.
"""

import re

from summarizer.text.languages.stemming import KOREAN, index_terms
from summarizer.text.words import fold

COMPOUNDING = ("da", "de", "et", "fi", "hu", "nl", "no", "sv")
_BACKWARDS_MARK = "<"
# The fewest letters in the stem of a first word and after it, and of a last word and before it.
_FIRST_WORD, _AFTER, _LAST_WORD, _BEFORE = 5, 4, 4, 3
SHORTEST_COMPOUND = _LAST_WORD + _BEFORE
# A stemmer takes more off a word that is not at the start: "Leitung", but "Wasser-leit".
_ANY_FIRST_WORD = "baradan"
_HANGUL = re.compile("[가-힣]{2,}")


def backwards_term(stem: str) -> str:
    return _BACKWARDS_MARK + stem[::-1]


def compound_patterns(word: str, language: str) -> list[str]:
    """Patterns for the terms of the compounds that have a word."""
    if _HANGUL.fullmatch(word):
        [stem] = index_terms([word], KOREAN)
        return [f"{stem}*"] if len(stem) > 1 else []
    if language not in COMPOUNDING or not word.isalpha():
        return []
    first, joined = index_terms([word, _ANY_FIRST_WORD + word], language)
    first = first if len(first) >= _FIRST_WORD else fold(word)
    last = joined.removeprefix(_ANY_FIRST_WORD)
    opening, ending = f"{first}{'?' * _AFTER}*", f"{backwards_term(last)}{'?' * _BEFORE}*"
    return [opening] * (len(first) >= _FIRST_WORD) + [ending] * (len(last) >= _LAST_WORD)
