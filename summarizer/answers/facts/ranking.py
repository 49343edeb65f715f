"""The first stage: typed candidates in the best sentences, each with its share of the votes."""

import re

import numpy as np
from msgspec import Struct

from summarizer.answers.facts.candidates import (
    CUT_NAME,
    LONG_NAME,
    LONG_PHRASE,
    Candidates,
    find_candidates,
)
from summarizer.answers.facts.measures import Measure
from summarizer.answers.facts.recurrence import recurrence
from summarizer.answers.facts.surroundings import Surroundings
from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.facts.type_fit import phrase_fit, value_fit
from summarizer.answers.facts.voting import Vote, value_parts, word_parts
from summarizer.answers.passages.features import sentence_features
from summarizer.answers.passages.scoring import Passages
from summarizer.answers.question.parsing import Question
from summarizer.arrays import Floats, best_first
from summarizer.linear import Weights, softmax

_VOTERS = 40
_FITS = "in the class", "unit fits", "person wanted", "under the focus", "holds the focus"
_YEAR = re.compile(r"\b\d{4}\b")


class Examined(Struct):
    """A question's candidates, with a row of `features` for each of `names`."""

    question: Question
    passages: Passages
    tagged: Tagged
    candidates: Candidates
    names: list[str]
    features: Floats


def examine(question: Question, passages: Passages) -> Examined:
    tagged = Tagged(passages)
    found = find_candidates(tagged, question)
    features = sentence_features(passages, question, passages.best)
    features = {name: row[tagged.sentence_of[found.firsts]] for name, row in features.items()}
    if len(found.forms):
        features |= phrase_fit(tagged, found, question) | value_fit(found)
        features |= Surroundings(tagged, found, question).features(passages.weights)
        features["fits the type"] = np.max([features[name] for name in _FITS], axis=0).clip(max=1)
        features |= recurrence(passages, tagged, found)
    rows = np.array(list(features.values()), float)
    return Examined(question, passages, tagged, found, list(features), rows)


def candidate_votes(examined: Examined, ranker: Weights) -> list[Vote]:
    """The likeliest candidates, best first."""
    shares = softmax(np.array([ranker[name] for name in examined.names]) @ examined.features)
    return [_vote(examined, n, shares.item(n)) for n in best_first(shares)[:_VOTERS].tolist()]


def _vote(examined: Examined, candidate: int, share: float) -> Vote:
    found, tagged, question = examined.candidates, examined.tagged, examined.question
    form, row = found.forms.item(candidate), tagged.sentence_of.item(found.firsts[candidate])
    start, end = found.starts.item(candidate), found.ends.item(candidate)
    measure: Measure | None = found.measures[candidate] if candidate < len(found.measures) else None
    if measure and measure.value.month and question.wants_year:
        year = _YEAR.search(tagged.text, start, end)
        start, end = year.span() if year else (start, end)
    elif tagged.text[end - 2 : end + 1 : 2] == "..":
        end += 1  # the last stop of "U.S."
    sentence, shift = examined.passages.best.item(row), tagged.shifts.item(row)
    start, end = start + shift, end + shift
    if measure:
        parts = value_parts(measure.value, question) or frozenset([(sentence, start)])
    else:
        parts = word_parts(examined.passages.pool, sentence, start, end)
    return Vote(
        sentence, start, end, parts, share,
        dict(zip(examined.names, examined.features[:, candidate].tolist(), strict=True)),
        measure.value if measure else None,
        is_name=form <= CUT_NAME,
        is_compound=form in (LONG_NAME, LONG_PHRASE),
    )  # fmt: skip
