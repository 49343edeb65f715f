"""Short answers: rank the candidates in the best passages, and let spellings vote together."""

import numpy as np
from msgspec import Struct

from summarizer.answers.facts.candidates import Candidates, find_candidates
from summarizer.answers.facts.confidence import confidence_features, confidence_of
from summarizer.answers.facts.evidence import recurrence, sentence_evidence
from summarizer.answers.facts.surroundings import Surroundings
from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.facts.type_fit import phrase_fit, value_fit
from summarizer.answers.facts.voting import Group, vote
from summarizer.answers.passages.scoring import Passages, find_passages
from summarizer.answers.question.parsing import Question
from summarizer.answers.results import Answer
from summarizer.answers.sources import Finding, answers_of
from summarizer.answers.weights import Weights, weights_of
from summarizer.arrays import Floats
from summarizer.hits.lookups import Retrieved
from summarizer.settings import Settings


class Examined(Struct):
    """A question's candidates, with a row of `features` for each name."""

    question: Question
    passages: Passages
    tagged: Tagged
    candidates: Candidates
    names: list[str]
    features: Floats


def find_facts(question: Question, retrieved: Retrieved, settings: Settings) -> list[Answer]:
    examined = examine(question, retrieved, settings)
    if not examined:
        return []
    weights, findings, ceiling = weights_of("facts"), [], 1.0
    for group, features in ranked(examined, weights["ranker"]):
        ceiling = min(ceiling, confidence_of(features, weights["confidence"]))
        findings.append(_finding(examined, group, ceiling))
    return answers_of(examined.passages.pool, findings, settings)


def examine(question: Question, retrieved: Retrieved, settings: Settings) -> Examined | None:
    passages = find_passages(question, retrieved, settings)
    if not passages:
        return None
    tagged = Tagged(passages)
    found = find_candidates(tagged, question)
    if not len(found.forms):
        return None
    by_sentence = sentence_evidence(passages, tagged, question)
    own = (
        phrase_fit(tagged, found, question)
        | value_fit(found)
        | Surroundings(tagged, found, question).features(passages.weights)
        | recurrence(passages, tagged, found)
    )
    shared = np.array(list(by_sentence.values()))[:, tagged.sentence_of[found.firsts]]
    features = np.concatenate([shared, np.array(list(own.values()), float)])
    return Examined(question, passages, tagged, found, [*by_sentence, *own], features)


def ranked(examined: Examined, ranker: Weights) -> list[tuple[Group, Weights]]:
    """The best answers, each with the features that its confidence is worked out from."""
    scores = np.array([ranker[name] for name in examined.names]) @ examined.features
    odds = np.exp(scores - scores.max())
    groups = vote(examined.tagged, examined.candidates, examined.question, odds / odds.sum())
    found = []
    for group in groups:
        best = dict(zip(examined.names, examined.features[:, group.best].tolist(), strict=True))
        firsts = examined.candidates.firsts[[group.best, *group.members]]
        sentences = examined.tagged.sentence_of[firsts]
        features = confidence_features(
            examined.question, examined.passages, sentences, group.share, best
        )
        found.append((group, features))
    return found


def _finding(examined: Examined, group: Group, confidence: float) -> Finding:
    found, tagged = examined.candidates, examined.tagged
    sentences = tagged.sentence_of[found.firsts[group.members]]
    shift = tagged.shifts.item(sentences[0])
    in_pool = examined.passages.sentences[sentences].tolist()
    return Finding(in_pool, group.start + shift, group.end + shift, confidence)
