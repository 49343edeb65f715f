"""Which language a text is in. English is told by its words, and the others by py3langid."""

import re
from functools import cache
from typing import Any

from summarizer.text.languages.stemming import ENGLISH, NAMES, OTHER
from summarizer.text.languages.stop_lists import stop_words
from summarizer.text.wordnet.forms import row_of

_SAMPLE_CHARS = 500
# A text is English if so many of its first characters have so many different English stop words.
_PLAINLY_ENGLISH = ((120, 5), (_SAMPLE_CHARS, 12))
_FEWEST_FOREIGN_WORDS = 2
# Languages that are close enough to share a stemmer.
_ALIKE = {"nb": "no", "nn": "no", "hr": "sr", "bs": "sr", "ms": "id"}
# The model takes Yiddish for Hebrew, which has none of these ligatures and words.
_YIDDISH = re.compile(r"[װ-ײ]|אַ|אָ|\b(?:און|איז|פון|ניט|נישט)\b")
_PUNCTUATION = "\"'“”„«»‘’()[].,;:!?"
_WEB_WORDS = frozenset({"http", "https", "www", "com", "edu", "gov", "org"})
_LATIN_END = "\u024f"


def language_of(stated: str, title: str, text: str) -> str:
    """The stated language, or else that of the text's opening, with its title if that is short."""
    if stated:
        return _known(stated)
    for chars, enough in _PLAINLY_ENGLISH:
        if len(stop_words(ENGLISH).intersection(text[:chars].split()[:-1])) >= enough:
            return ENGLISH
    sample = f"{text[:_SAMPLE_CHARS]} {title[:_SAMPLE_CHARS]}"[:_SAMPLE_CHARS]
    if not _looks_foreign(sample):
        return ENGLISH
    found = _identifier().classify(sample)[0]
    return "yi" if found == "he" and _YIDDISH.search(sample) else _known(found)


def _known(code: str) -> str:
    code = _ALIKE.get(code, code)
    return code if code in NAMES else OTHER


def _looks_foreign(sample: str) -> bool:
    """Names are no evidence, so only words in lower case and other scripts count."""
    if not sample.isascii():
        letters = "".join(filter(str.isalpha, sample))
        if 3 * sum(letter > _LATIN_END for letter in letters) > len(letters):
            return True
    words = (word.strip(_PUNCTUATION) for word in sample.split())
    lower = {word for word in words if len(word) > 1 and word.isalpha() and word.islower()}
    candidates = lower - stop_words(ENGLISH) - _WEB_WORDS
    doubtful = candidates & _false_friends()
    unknown = [word for word in candidates - doubtful if not (word.isascii() and row_of([word]))]
    count = len(unknown) + len(doubtful)
    is_accented = not "".join(candidates).isascii()
    is_much = 2 * count >= len(lower) if unknown or is_accented else 3 * count > 2 * len(lower)
    return is_much and count + is_accented >= _FEWEST_FOREIGN_WORDS


@cache
def _false_friends() -> frozenset[str]:
    """WordNet has "die", "hat" and "la" too, but they are far commoner in other languages."""
    lists = map(stop_words, ("de", "es", "fr", "it", "nl", "pt", "sv"))
    return frozenset(word for words in lists for word in words if len(word) < 4)


@cache
def _identifier() -> Any:
    """Loading takes about a second, which English text never pays."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    # The others are dialects and creoles, which would take short texts from their parents.
    identifier.set_languages([code for code in identifier.labels if len(code) == 2])
    return identifier
