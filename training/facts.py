"""Fit the fact ranker and its confidence, and print cross-validated figures for both.

python -m training.facts DATA

DATA/factoid has NAME.collection.jsonl with rows of {"id", "title", "text"}, and NAME.jsonl with
rows of {"question", "answers"}. Only the weights of named features are kept: no word of the data.
"""

import sys
from collections.abc import Iterator
from itertools import compress
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from scipy.optimize import minimize

from summarizer.answers import interpret
from summarizer.answers.facts.confidence import DOUBTS, confidence_of
from summarizer.answers.facts.ranking import Examined, examine, ranked
from summarizer.answers.weights import Weights
from summarizer.arrays import Floats
from summarizer.backends.protocols import Backend
from summarizer.hits.lookups import Retrieved
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query
from training import judging
from training.datasets import Row, question_sets, read_rows, retrieve
from training.judging import Outcome

WITHHELD = "answer withheld"
FOLDS = 5
PENALTY = 0.3
# A candidate with words besides the answer is worth this much, so that padding is not learned.
PADDED = 0.25
# Collections often lack the answer, and the confidence has to know it. So every so many questions
# are also asked of the other collections, and of their own without the hits that answer them.
STRAY_STEP, WITHHELD_STEP = 4, 3
# The data is too small or too lenient to teach that "not in 1820" speaks against 1820, that
# "Russian" names nobody, or that a deputy leader is not the leader, that "Beijing Olympics"
# is no place for the Olympics, or that a part is not the total.
CEILINGS = {"after a negation": -3.0, "nationality": -2.5, "qualified keyword": -2.0}
CEILINGS |= {"repeats the question": -1.0, "about something else": -2.0}


class Case(Struct):
    collection: str
    fold: int
    # Why the collection cannot answer, or empty.
    lack: str
    accepted: list[str]
    examined: Examined | None
    # How right each candidate is.
    worth: Floats


def without_answers(retrieved: Retrieved, accepted: list[str]) -> Retrieved:
    texts = [judging.words(hit.document.text) for hit in retrieved.hits]
    kept = [not any(judging.words(fact) in text for fact in accepted) for text in texts]
    hits, scores = compress(retrieved.hits, kept), compress(retrieved.scores or (), kept)
    return replace(retrieved, hits=list(hits), scores=list(scores))


def read_cases(folder: Path) -> Iterator[Case]:
    for name, backend, rows in question_sets(folder):
        usable = [row for row in rows if min(map(len, row["answers"])) <= judging.FACT_CHARS]
        for number, row in enumerate(usable):
            yield case_of(name, backend, row, number, "")
            if number % WITHHELD_STEP == 0:
                yield case_of(name, backend, row, number, WITHHELD)
        for other in sorted(folder.glob("*.jsonl")):
            if other.stem != name and "." not in other.stem:
                for number, row in list(enumerate(read_rows(other)))[::STRAY_STEP]:
                    yield case_of(name, backend, row, number, "stray questions")


def case_of(name: str, backend: Backend, row: Row, number: int, lack: str) -> Case:
    question, interpretations = interpret(parse_query(row["question"]), DEFAULTS)
    examined, worth = None, []
    for interpretation in interpretations:
        retrieved = retrieve(backend, interpretation.lookup)
        if lack == WITHHELD:
            retrieved = without_answers(retrieved, row["answers"])
        if question and interpretation.kind == "factoid":
            examined = examine(question, retrieved, DEFAULTS)
        elif interpretation.answer(retrieved, DEFAULTS):
            break  # A question that gets a definition counts as missed.
    if examined:
        exact = {judging.words(text).removeprefix(" the") for text in row["answers"]}
        found = examined.candidates
        for start, end in zip(found.starts.tolist(), found.ends.tolist(), strict=True):
            text = examined.tagged.text[start:end]
            is_exact = judging.words(text) in exact
            worth.append(1.0 if is_exact else PADDED * judging.holds_fact(text, row["answers"]))
    return Case(name, number % FOLDS, lack, row["answers"], examined, np.array(worth))


def fit_ranker(cases: list[Case]) -> Weights:
    """Softmax over each question's candidates, to give the right ones the most votes."""
    usable = [(c.examined, c.worth) for c in cases if c.examined and c.worth.any() and not c.lack]
    features = np.concatenate([examined.features.T for examined, _ in usable])
    worth = np.concatenate([worth for _, worth in usable])
    sizes = np.array([len(worth) for _, worth in usable])
    firsts = sizes.cumsum() - sizes

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = features @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts).repeat(sizes))
        total, right = np.add.reduceat(odds, firsts), np.add.reduceat(odds * worth, firsts) + 1e-12
        slopes = odds / total.repeat(sizes) - odds * worth / right.repeat(sizes)
        value = np.log(total / right).sum() + PENALTY * weights @ weights
        return value, slopes @ features + 2 * PENALTY * weights

    names = usable[0][0].names
    bounds = [(None, CEILINGS.get(name)) for name in names]
    best = minimize(loss, np.zeros(len(names)), jac=True, bounds=bounds, tol=1e-6)
    return dict(zip(names, best.x.tolist(), strict=True))


def outcome_of(case: Case, ranker: Weights) -> Outcome:
    if not case.examined:
        return []
    text = case.examined.tagged.text
    return [
        (features, judging.holds_fact(text[group.start : group.end], case.accepted))
        for group, features in ranked(case.examined, ranker)
    ]


def fit_confidence(outcomes: list[Outcome]) -> Weights:
    """Fitted on the answers that raise no doubt, since those that do are discounted by rule."""
    return judging.fit_confidence(
        [[pair for pair in found if not any(pair[0][n] for n in DOUBTS)] for found in outcomes]
    )


def cross_validate(cases: list[Case]) -> list[Outcome]:
    """Print the figures, and return what each case got from a ranker that had not seen it."""
    rankers = [fit_ranker([c for c in cases if c.fold != fold]) for fold in range(FOLDS)]
    outcomes = [outcome_of(case, rankers[case.fold]) for case in cases]
    results = list(zip(cases, outcomes, strict=True))
    confidences = [fit_confidence([o for c, o in results if c.fold != f]) for f in range(FOLDS)]
    for name, lack in sorted({(case.collection, case.lack) for case in cases}):
        own = [(c, o) for c, o in results if (c.collection, c.lack) == (name, lack)]
        label = f"{name}, {lack}" if lack else name
        if not lack:
            judging.report(label, judging.rank_figures([[r for _, r in o] for _, o in own]))
        firsts = [
            (confidence_of(o[0][0], confidences[c.fold]), o[0][1]) if o else (0, False)
            for c, o in own
        ]
        for threshold in sorted({0.4, 0.7, DEFAULTS.answer_confidence}):
            judging.report(f"{label} at {threshold}", judging.box_figures(firsts, threshold))
    return outcomes


def main(data: Path) -> None:
    cases = list(read_cases(data / "factoid"))
    confidence = fit_confidence(cross_validate(cases))
    judging.save_weights("facts", ranker=fit_ranker(cases), confidence=confidence)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
