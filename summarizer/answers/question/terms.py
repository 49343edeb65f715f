"""Whether a question asks what a term means, and which term."""

import re

from msgspec import Struct

from summarizer.answers.question.parsing import Question
from summarizer.answers.question.words import PREPOSITIONS, Word, listed, words_of
from summarizer.text.wordnet.forms import PAST, SUPERLATIVE, row_of

_MAX_WORDS = 8
# Where a fact could be meant as well, a definition must be this sure.
_CLEAR = 0.45
_DEFINING = re.compile(
    r"""(?ix)
      what\ (?:is|was)\ (?:meant\ by|(?:the|a)\ (?:definition|meaning)\ of)\ (?P<meant>.+)
    | what\ (?:does|do|did)\ (?P<means>.+)\ (?:mean|refer\ to)
    | (?:define:?|(?:the\ )?definition\ of|meaning\ of|tell\ me\ about)\ (?P<defined>.+)
    | how\ (?:is|are)\ (?P<how>.+)\ defined
    | (?:(?:what|who)(?:'s|'re|\ (?:exactly\ )?(?:is|are|was|were))|describe|explain)\ (?P<is>.+)
    | (?:what|who)\ (?P<inverted>.+)\ (?:is|are|was|were|means)"""
)
_LABEL = re.compile(r"(?i)^the (?:word|term|phrase|expression) (?=\S)")
_PICKING = listed("first last most least only best worst main current called named")


class Term(Struct):
    text: str
    # A definition less sure than this gives way to a fact.
    least_confidence: float = 0.0
    # Whether to give no answer, and not a fact, when nothing defines the term.
    is_only_reading: bool = False


def term_in(question: Question) -> Term | None:
    """The X of "What is X?", "Who was X?", "Define X" and the like."""
    match = _DEFINING.fullmatch(question.text.rstrip("?？!. "))
    if not match or not match.lastgroup:
        return None
    text = _LABEL.sub("", match[match.lastgroup]).replace('"', "").strip("'?, ")
    if match.lastgroup not in ("is", "inverted"):
        return Term(text, is_only_reading=not question.type.startswith("ABBR"))
    words = words_of(text)
    return _reading(question, text, words) if 0 < len(words) <= _MAX_WORDS else None


def _reading(question: Question, text: str, words: list[Word]) -> Term | None:
    """Tell "What is the theory of mind?" from "What is the capital of Peru?"."""
    is_definite = words[0].plain == "the" and len(words) > 1
    words = words[is_definite:]
    is_owned = any(word.is_possessive or word.gap.startswith("' ") for word in words)
    is_picked = any(
        not word.capital and (word.classes & SUPERLATIVE or word.plain in _PICKING)
        for word in words
    )
    has_preposition = any(word.plain in PREPOSITIONS and word.gap == " " for word in words[1:])
    is_simple = not (is_owned or is_picked or has_preposition)
    is_entry = row_of([word.plain for word in words]) > 0
    asks_meaning = question.type in ("DESC:def", "HUM:desc")
    asks_fact = question.probability("NUM", "LOC:c", "HUM:ind") > 0.5
    if is_simple and (asks_meaning or not is_definite):
        is_clause = len(words) > 1 and (words[0].classes | words[-1].classes) & PAST
        return Term(text, is_only_reading=asks_meaning and not is_clause)
    if asks_fact and (is_definite or not is_entry):
        return None if is_definite or is_picked or has_preposition else Term(text, _CLEAR)
    if is_entry or (not is_picked and (asks_meaning or not (is_definite or is_owned))):
        return Term(text)
    return None if is_picked and (is_definite or is_owned) else Term(text, _CLEAR)
