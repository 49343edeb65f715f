"""Whether a phrase, as it stands in a hit, reads as a label."""

import re
from functools import lru_cache

from summarizer.text.languages import ENGLISH, stop_words
from summarizer.text.wordnet.forms import (
    ADJECTIVE,
    MOSTLY_ADJECTIVE,
    MOSTLY_ADVERB,
    NOUN,
    READ_AS_VERB,
    classes_of,
    row_of,
)
from summarizer.text.words import fold

_MOST_CHARS = 50
# The vowels of Hindi, Thai and their neighbours are marks, which \w does not match.
_STRAY = re.compile(r"[^\w\s'’&.,+#\-\u0300-\u1dff]|_|[^\W\d][.,]|\d[.,]\D")
_SCRAP = re.compile(r"[A-Za-z]?[a-z]|[\d\W]{1,3}|\w")
# Signs that the phrase is cut from an address or from a compound such as "22-year-old".
_CUT_BEFORE, _CUT_AFTER = re.compile(r"[/@_=&#]$|\w[-.'’]$"), re.compile(r"[/@_=]|-\w|\.[a-z]")
# The stop words that may stand inside a noun phrase.
_CONNECTORS = frozenset(["a", "and", "for", "from", "in", "of", "on", "the", "v", "vs"])


def as_label(text: str, start: int, end: int, language: str) -> str:
    """The phrase with a capital letter, or nothing if it would make a poor label."""
    words = text[start:end].split()
    label = " ".join(words)
    if (
        len(label) > _MOST_CHARS
        or (len(words) > 2 and words[-1] in words[:-1])
        or _STRAY.search(label)
        or _SCRAP.fullmatch(label)
        or _CUT_BEFORE.search(text, max(start - 2, 0), start)
        or _CUT_AFTER.match(text, end)
        or (language == ENGLISH and not _is_noun_phrase(words))
    ):
        return ""
    return label[0].upper() + label[1:] if words[0].islower() else label


def _is_noun_phrase(words: list[str]) -> bool:
    is_name = len(words) > 1 and not any(map(str.islower, words))
    for place, word in enumerate(words):
        if word in _CONNECTORS:
            continue
        if word.islower() and word in stop_words(ENGLISH):
            return False
        # Any word has a capital at the start of a sentence.
        is_common = word.islower() or (place == 0 and not is_name and not word.isupper())
        if is_common and _is_no_noun(
            word, place + 1 < len(words) and words[place + 1] not in _CONNECTORS
        ):
            return False
    return True


@lru_cache(4096)
def _is_no_noun(written: str, is_modifier: bool) -> bool:
    """Whether it is most often a verb, an adverb or an adjective.

    "Puff" in "puff pastry" counts as a noun.
    """
    word = fold(written)
    classes = classes_of(row_of([word]))
    if is_modifier and classes & (NOUN | ADJECTIVE) and not word.endswith(("s", "ed", "ing")):
        return False
    is_no_head = classes & (MOSTLY_ADVERB | MOSTLY_ADJECTIVE) and not is_modifier
    return bool(classes & READ_AS_VERB or is_no_head)
