"""Whether a question asks what a term means, and which term."""

import re

from msgspec import Struct

from summarizer.answers.question.parsing import Question
from summarizer.answers.question.words import Word, words_of
from summarizer.text.english import PREPOSITIONS
from summarizer.text.wordnet.forms import SUPERLATIVE, row_of
from summarizer.text.words import listed

_MAX_WORDS = 8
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
    # "Define X" and "What is entropy?" can mean nothing else, so no fact is looked for.
    is_explicit: bool = False
    # A fact may be meant as well, so a definition that is not sure gives way.
    is_ambiguous: bool = False


def term_in(question: Question) -> Term | None:
    """The X of "What is X?", "Who was X?", "Define X" and the like."""
    match = _DEFINING.fullmatch(question.text.rstrip("?？!. "))
    if not match or not match.lastgroup:
        return None
    text = _LABEL.sub("", match[match.lastgroup]).replace('"', "").strip("'?, ")
    if match.lastgroup not in ("is", "inverted"):
        return Term(text, is_explicit=not question.type.startswith("ABBR"))
    words = words_of(text)
    # "What is it made of?" leaves a preposition at its end.
    is_phrase = 0 < len(words) <= _MAX_WORDS and words[-1].plain not in PREPOSITIONS
    return _reading(question, text, words) if is_phrase else None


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
        return Term(text, is_explicit=len(words) == 1)
    if asks_fact and (is_definite or not is_entry):
        return (
            None if is_definite or is_picked or has_preposition else Term(text, is_ambiguous=True)
        )
    if is_entry or (not is_picked and (asks_meaning or not (is_definite or is_owned))):
        return Term(text)
    return None if is_picked and (is_definite or is_owned) else Term(text, is_ambiguous=True)
