"""The ways to take a question, each with what to search for and how to read the hits."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from summarizer.answers.definitions.mentions import mention_lookup, subjects_of
from summarizer.answers.definitions.ranking import find_definitions
from summarizer.answers.facts.steps import find_facts
from summarizer.answers.passages.quoting import find_quotes
from summarizer.answers.passages.scoring import keyword_lookup
from summarizer.answers.question.detection import is_question
from summarizer.answers.question.needs import passage_need
from summarizer.answers.question.parsing import Question, parse_question
from summarizer.answers.question.terms import term_in
from summarizer.answers.results import Answer, Answers, Kind
from summarizer.hits.lookups import Lookup, Retrieved
from summarizer.models import Models
from summarizer.settings import Depth, Settings
from summarizer.text.query import Query, without_exclusions


class Interpretation(Struct):
    kind: Kind
    lookup: Lookup
    answer: Callable[[Retrieved], list[Answer]]
    # Unless its answer is sure, the next interpretation is tried too.
    is_tentative: bool = False


def interpret(
    query: Query, settings: Settings, models: Models | None
) -> tuple[Question | None, list[Interpretation]]:
    """The question in a query, if any, and its interpretations in the order to try them."""
    text = " ".join(without_exclusions(query.text).split())
    question = parse_question(text) if is_question(text) else None
    return question, list(_interpretations(question, query, settings, models)) if question else []


def best_answers(
    question: Question | None,
    tries: Iterable[tuple[Interpretation, Retrieved]],
    settings: Settings,
    reading: Depth,
) -> Answers:
    """The first sure or final answers or, failing those, the likeliest."""
    type_, focus = (question.type, question.focus_text) if question else (None, None)
    best = Answers("none", type_, focus, [], reading)
    for interpretation, retrieved in tries:
        if found := interpretation.answer(retrieved):
            if not best.answers or found[0].confidence > best.answers[0].confidence:
                best = replace(best, kind=interpretation.kind, answers=found)
            if not interpretation.is_tentative or best.sure(settings.answer_confidence):
                break
    return best


def _interpretations(
    question: Question, query: Query, settings: Settings, models: Models | None
) -> Iterator[Interpretation]:
    if term := term_in(question):
        for subject in subjects_of(term.text, is_person=question.opener == "who"):
            define = partial(find_definitions, subject, settings)
            is_tentative = term.is_ambiguous or bool(subject.context)
            yield Interpretation("definition", mention_lookup(subject, query), define, is_tentative)
    if question.keywords and not (term and term.is_explicit):
        lookup = keyword_lookup(question, query, settings)
        if need := passage_need(question):
            yield Interpretation(
                "passage", lookup, partial(find_quotes, question, need, settings, models)
            )
        else:
            yield Interpretation("factoid", lookup, partial(find_facts, question, settings, models))
