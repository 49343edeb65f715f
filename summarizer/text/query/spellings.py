"""The ways in which documents may have written one part of a query."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_lowercase

from summarizer.text.languages import ENGLISH, OTHER, index_terms, name_term, stop_words
from summarizer.text.languages.compounds import compound_patterns
from summarizer.text.query.parsing import Part
from summarizer.text.wordnet.forms import in_dictionary
from summarizer.text.words import fold

# Terms in a row. One that ends in a star stands alone: see `patterns`.
Phrase = tuple[str, ...]
# A clause matches a document that has any of its phrases. Most phrases are one term.
Clause = tuple[Phrase, ...]

_LETTERS_OR_DIGITS = re.compile(r"\d[\d.,]*|\D+")
_VERSION = re.compile(r"v?(\d+(?:\.\d+)+)")
# The stemmers of these languages can take more off a bare word than off its other forms.
_OVERSTEMMED = ("nl", "tr")
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_SPELLED_OUT_VOWEL = re.compile(r"(?:(?<=[ao])|(?<=(?<![aeqg])u))e(?=.)|(?<=a)a")
# What may be left of an ending when a word is cut short inside it.
_REMAINDERS = (
    *ascii_lowercase, *"аеиоыя", "al", "ate", "ble", "ce", "ed", "ent", "es", "ess", "ing", "ion",
    "ity", "ive", "ize", "le", "ly", "nce", "ng", "nt", "on", "ous", "sm", "ss", "te", "tion", "ty",
    "us", "ve", "ze",
)  # fmt: skip


@lru_cache(1024)
def clause_of(language: str, part: Part) -> Clause:
    """A quoted or excluded part is taken more literally than the others."""
    phrases = _as_written(part, language)
    if part.prefix:
        phrases = _beginning_with("".join(part.words), language) + phrases
    elif not (part.quoted or part.excluded):
        phrases += _as_code(part, language)
        if len(part.words) == 1:
            phrases += _with_other_vowels(part.words[0], language)
            phrases += _as_bare_form(part.words[0], language)
            phrases += [(pattern,) for pattern in compound_patterns(part.words[0], language)]
    return tuple(dict.fromkeys(phrases))


def dotted_term(word: str) -> str:
    """A second term for a word that a dot opens, which tells ".NET" from "net"."""
    return f".{fold(word)}"


def halves_of(word: str) -> list[str] | None:
    """The two dictionary words that make up a word which is not in the dictionary itself."""
    if in_dictionary(word):
        return None
    splits = ([word[:cut], word[cut:]] for cut in range(len(word) - 3, 2, -1))
    return next((split for split in splits if all(map(in_dictionary, split))), None)


def _as_written(part: Part, language: str) -> list[Phrase]:
    phrase = tuple(index_terms(part.words, language))
    whole = "".join(part.words)
    if len(part.words) > 1:
        is_compound = whole.isascii() and (len(part.words) == 2 or not part.quoted)
        return [tuple(index_terms([whole], language)), phrase] if is_compound else [phrase]
    phrases = [phrase, (dotted_term(whole),)] if part.dotted else [phrase]
    if language == ENGLISH and not in_dictionary(whole):
        if name := name_term(whole, phrase[0], language):
            phrases.append((name,))
        if halves := halves_of(fold(whole)):
            phrases.append(tuple(index_terms(halves, language)))
    return phrases


def _beginning_with(start: str, language: str) -> list[Phrase]:
    """The index holds stems, and that of "replicate" is shorter than "replicat"."""
    folded = fold(start)
    stems = index_terms([start + remainder for remainder in _REMAINDERS], language)
    shorter = sorted({stem for stem in stems if not stem.startswith(folded)})
    return [(f"{folded}*",), *((stem,) for stem in shorter)]


def _as_code(part: Part, language: str) -> list[Phrase]:
    """XK4471B is also XK-4471-B, 3.11 takes in v3.11 and 3.11.4, and H52 takes in H52.1."""
    whole = fold("".join(part.words))
    if whole.isalpha():
        return []
    if len(part.words) == 1 and (version := _VERSION.fullmatch(whole)):
        return [(f"{v}{version[1]}{rest}",) for v in ("", "v") for rest in ("", ".*")]
    if not whole.isalnum():
        return []
    is_class = whole[0].isalpha() and whole[-1].isdigit()
    pieces = [piece for word in part.words for piece in _LETTERS_OR_DIGITS.findall(word)]
    return [tuple(index_terms(pieces, language))] + [(f"{whole}.*",)] * is_class


def _with_other_vowels(word: str, language: str) -> list[Phrase]:
    """Schroeder is also Schröder, whose term has no umlaut, and the other way round."""
    may_be_name = language in (ENGLISH, OTHER) or word[0].isupper()
    lower = unicodedata.normalize("NFC", word).lower()
    other = _SPELLED_OUT_VOWEL.sub("", lower) if lower.isascii() else lower.translate(_SPELLED_OUT)
    if other == lower or not may_be_name or (in_dictionary(word) and in_dictionary(other)):
        return []
    return [tuple(index_terms([other], language))] if len(other) > 3 else []


def _as_bare_form(word: str, language: str) -> list[Phrase]:
    """The stem of "fietsen" is "fiets", but that of "fiets" is "fiet"."""
    if language not in _OVERSTEMMED:
        return []
    [restemmed] = index_terms(index_terms([word], language), language)
    return [(term,) for term in (fold(word), restemmed) if term not in stop_words(language)]
