"""Short answers: rank the candidates in the best passages, and let spellings vote together."""

import math

import numpy as np
from msgspec import Struct

from summarizer.answers.candidates import Candidates, find_candidates
from summarizer.answers.evidence import place_evidence, recurrence, sentence_evidence
from summarizer.answers.fit import phrase_fit, value_fit
from summarizer.answers.hits import Finding, answers_of
from summarizer.answers.models import Weights, chance_of, model
from summarizer.answers.passages import Passages, find_passages
from summarizer.answers.questions import Question
from summarizer.answers.replies import Answer
from summarizer.answers.tagging import Tagged
from summarizer.answers.voting import Group, vote
from summarizer.backends.protocol import Backend, Search
from summarizer.digest.arrays import Floats
from summarizer.settings import Settings


class Examined(Struct):
    """A question's candidates, with a row of `features` for each name."""

    question: Question
    passages: Passages
    tagged: Tagged
    candidates: Candidates
    names: list[str]
    features: Floats


def find_facts(
    backend: Backend, search: Search, question: Question, settings: Settings
) -> list[Answer]:
    examined = examine(backend, search, question, settings)
    if not examined:
        return []
    weights, findings, ceiling = model("facts"), [], 1.0
    for group, signs in ranked(examined, weights["ranker"]):
        ceiling = min(ceiling, chance_of(signs, weights["confidence"]))
        findings.append(_finding(examined, group, ceiling))
    return answers_of(examined.passages.pool, findings, settings)


def examine(
    backend: Backend, search: Search, question: Question, settings: Settings
) -> Examined | None:
    passages = find_passages(backend, search, question, settings)
    if not passages:
        return None
    tagged = Tagged(passages)
    found = find_candidates(tagged, question)
    if not len(found.forms):
        return None
    by_sentence = sentence_evidence(passages, tagged, question)
    own = (
        phrase_fit(tagged, found, question)
        | value_fit(found, question)
        | place_evidence(passages, tagged, found, question)
        | recurrence(passages, tagged, found)
    )
    shared = np.array(list(by_sentence.values()))[:, tagged.sentence_of[found.firsts]]
    features = np.concatenate([shared, np.array(list(own.values()), float)])
    return Examined(question, passages, tagged, found, [*by_sentence, *own], features)


def ranked(examined: Examined, ranker: Weights) -> list[tuple[Group, Weights]]:
    """The best answers, each with the signs that its confidence is worked out from."""
    scores = np.array([ranker[name] for name in examined.names]) @ examined.features
    odds = np.exp(scores - scores.max())
    groups = vote(examined.tagged, examined.candidates, examined.question, odds / odds.sum())
    return [(group, _signs(examined, group)) for group in groups]


def _signs(examined: Examined, group: Group) -> Weights:
    best = dict(zip(examined.names, examined.features[:, group.best].tolist(), strict=True))
    passages, share = examined.passages, min(max(group.share, 1e-4), 0.99)
    sentences = examined.tagged.sentence_of[examined.candidates.firsts[group.members]]
    return {
        "bias": 1.0,
        "share of the votes": math.log(share),
        "share of the others": math.log(1 - share),
        "keywords in the sentence": best["keywords in the sentence"],
        "keywords nearby": best["keywords nearby"],
        "keywords in the hit": best["keywords in the hit"],
        "keywords in reach": best["keywords in reach"],
        "every keyword nearby": float(passages.around[sentences[0]].all()),
        "names missing": best["names missing"],
        "hits that agree": math.log(
            len(set(passages.pool.hit_of[passages.sentences[sentences]].tolist()))
        ),
        "fits the type": max(
            best["in the class"], best["unit fits"], best["person wanted"], best["under the focus"]
        ),
    }


def _finding(examined: Examined, group: Group, confidence: float) -> Finding:
    found, tagged = examined.candidates, examined.tagged
    sentences = tagged.sentence_of[found.firsts[group.members]]
    shift = tagged.shifts.item(sentences[0])
    in_pool = examined.passages.sentences[sentences].tolist()
    return Finding(in_pool, group.start + shift, group.end + shift, confidence)
