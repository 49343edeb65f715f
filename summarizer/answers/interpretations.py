"""The ways to take a question, each with what to search for and how to read the hits."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct

from summarizer.answers.definitions.mentions import mention_lookup, subjects_of
from summarizer.answers.definitions.ranking import find_definitions
from summarizer.answers.facts.ranking import find_facts
from summarizer.answers.passages.scoring import keyword_lookup
from summarizer.answers.question.detection import is_question
from summarizer.answers.question.focus import COMMANDS
from summarizer.answers.question.parsing import Question, parse_question
from summarizer.answers.question.terms import term_in
from summarizer.answers.question.words import ASKING
from summarizer.answers.results import Answer, Answers, Kind
from summarizer.hits.lookups import Lookup, Retrieved
from summarizer.settings import Settings
from summarizer.text.query import Query, without_exclusions


class Interpretation(Struct):
    kind: Kind
    lookup: Lookup
    answer: Callable[[Retrieved, Settings], list[Answer]]


def interpret(query: Query, settings: Settings) -> tuple[Question | None, list[Interpretation]]:
    """The question in a query, if any, and its interpretations in the order to try them."""
    text = " ".join(without_exclusions(query.text).split())
    question = parse_question(text) if is_question(text) else None
    return question, list(_interpretations(question, query, settings)) if question else []


def first_answered(
    question: Question | None,
    tries: Iterable[tuple[Interpretation, Retrieved]],
    settings: Settings,
) -> Answers:
    """The answers of the first interpretation that finds any in its hits."""
    type_, focus = (question.type, question.focus_text) if question else (None, None)
    for interpretation, retrieved in tries:
        if found := interpretation.answer(retrieved, settings):
            return Answers(interpretation.kind, type_, focus, found)
    return Answers("none", type_, focus, [])


def _interpretations(
    question: Question, query: Query, settings: Settings
) -> Iterator[Interpretation]:
    if term := term_in(question):
        for subject in subjects_of(term.text, is_person=question.opener == "who"):
            define = partial(find_definitions, subject, term.least_confidence)
            yield Interpretation("definition", mention_lookup(subject, query), define)
    # No span answers "Is Pluto a planet?".
    is_open = question.opener in ASKING | COMMANDS and not (term and term.is_only_reading)
    if is_open and question.keywords:
        lookup = keyword_lookup(question, query, settings)
        yield Interpretation("factoid", lookup, partial(find_facts, question))
