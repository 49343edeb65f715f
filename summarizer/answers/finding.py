"""From a question to its answers: a definition or a fact, whichever it asks for."""

import re

from summarizer.answers import lexicon
from summarizer.answers.definitions import find_definitions
from summarizer.answers.facts import find_facts
from summarizer.answers.focus import COMMANDS
from summarizer.answers.forms import is_question, term_of
from summarizer.answers.questions import Question, read_question
from summarizer.answers.replies import Answers
from summarizer.answers.wording import ASKING, PREPOSITIONS, listed, words_of
from summarizer.backends.protocol import Backend, Search
from summarizer.settings import Settings

_EXCLUSION = re.compile(r'(?<!\S)-(?:["“][^"”]*["”]|[^\W\d]\S*)')
_MAX_TERM_WORDS = 7
# Where either could be meant, a definition this sure is given instead of a fact.
_CLEAR_DEFINITION = 0.4
_PICKING = listed("first last most least only best worst main current called named")


def answer(backend: Backend, search: Search, settings: Settings) -> Answers:
    """The search's filters and exclusions hold for the answers too."""
    text = _EXCLUSION.sub("", search.query.text)
    question = read_question(text) if is_question(text) else None
    if not question:
        return Answers("none", None, None, [])
    term, is_sure = term_to_define(question)
    if term:
        found = find_definitions(backend, search, term, settings)
        if found and (is_sure or found[0].confidence >= _CLEAR_DEFINITION):
            return Answers("definition", question.type, question.focus_text, found)
    # No span answers "Is Pluto a planet?".
    is_open = question.opener in ASKING | COMMANDS
    found = find_facts(backend, search, question, settings) if is_open and not is_sure else []
    return Answers("factoid" if found else "none", question.type, question.focus_text, found)


def term_to_define(question: Question) -> tuple[str, bool]:
    """The term, if a definition may be meant, and whether nothing else can be."""
    term, is_sure = term_of(question.text)
    words = words_of(term)
    if is_sure or not 0 < len(words) <= _MAX_TERM_WORDS:
        return (term, True) if is_sure else ("", False)
    is_definite = words[0].plain == "the"
    is_owned = any(word.is_possessive or word.gap.startswith("' ") for word in words)
    is_listed = lexicon.row_of([word.plain for word in words[is_definite:]] or ["the"]) > 0
    is_picked = any(
        not word.capital and (word.classes & lexicon.SUPERLATIVE or word.plain in _PICKING)
        for word in words
    )
    if words[-1].plain in PREPOSITIONS or (is_picked and not is_listed):
        return "", False
    asks_meaning = question.type in ("DESC:def", "HUM:desc")
    is_plain = not is_owned and not any(word.plain in PREPOSITIONS for word in words)
    if is_plain and not words[-1].classes & lexicon.PAST and (asks_meaning or not is_definite):
        return term, True
    # "The capital of Peru is Lima" reads like a definition, but the answer is Lima.
    asks_fact = question.chance("NUM", "LOC:c", "HUM:ind") > 0.5
    return ("", False) if asks_fact and not (is_listed and not is_definite) else (term, False)
