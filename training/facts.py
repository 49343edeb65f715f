"""Fit the fact ranker and its confidence, and print cross-validated figures for both.

python -m training.facts DATA

DATA/factoid has NAME.collection.jsonl with rows of {"id", "title", "text"}, and NAME.jsonl with
rows of {"question", "answers"}. Only the weights of named features are kept: no word of the data.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from msgspec import Struct
from scipy.optimize import minimize

from summarizer.answers.facts import Examined, examine, ranked
from summarizer.answers.finding import term_to_define
from summarizer.answers.models import Weights, chance_of
from summarizer.answers.questions import read_question
from summarizer.backends.protocol import Backend, Search
from summarizer.digest.arrays import Floats
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query
from training import judging
from training.datasets import Row, question_sets, read_rows

FOLDS = 5
PENALTY = 0.3
# A candidate with words besides the answer is worth this much, so that padding is not learned.
PADDED = 0.4
# Every so many of the other collections' questions are asked too. They have no answer here,
# which is common in real use, and the confidence has to know it.
STRAY_STEP = 2


class Case(Struct):
    collection: str
    fold: int
    is_stray: bool
    accepted: list[str]
    examined: Examined | None
    # How right each candidate is.
    worth: Floats


Outcome = list[tuple[Weights, bool]]


def read_cases(folder: Path) -> Iterator[Case]:
    for name, backend, rows in question_sets(folder):
        usable = [row for row in rows if min(map(len, row["answers"])) <= judging.FACT_CHARS]
        yield from (case_of(name, backend, row, n, False) for n, row in enumerate(usable))
        for other in sorted(folder.glob("*.jsonl")):
            if other.stem != name and "." not in other.stem:
                strays = read_rows(other)[::STRAY_STEP]
                yield from (case_of(name, backend, row, n, True) for n, row in enumerate(strays))


def case_of(name: str, backend: Backend, row: Row, number: int, is_stray: bool) -> Case:
    question, examined, worth = read_question(row["question"]), None, []
    # A question that gets a definition counts as missed.
    if question and not term_to_define(question)[1]:
        examined = examine(backend, Search(parse_query(row["question"])), question, DEFAULTS)
    if examined:
        exact = {judging.words(text).removeprefix(" the") for text in row["answers"]}
        found = examined.candidates
        for start, end in zip(found.starts.tolist(), found.ends.tolist(), strict=True):
            text = examined.tagged.text[start:end]
            is_exact = judging.words(text) in exact
            worth.append(1.0 if is_exact else PADDED * judging.holds_fact(text, row["answers"]))
    return Case(name, number % FOLDS, is_stray, row["answers"], examined, np.array(worth))


def fit_ranker(cases: list[Case]) -> Weights:
    """Softmax over each question's candidates, to give the right ones the most votes."""
    usable = [
        (c.examined, c.worth) for c in cases if c.examined and c.worth.any() and not c.is_stray
    ]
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

    best = minimize(loss, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B", tol=1e-6)
    return dict(zip(usable[0][0].names, best.x.tolist(), strict=True))


def outcome_of(case: Case, ranker: Weights) -> Outcome:
    if not case.examined:
        return []
    text = case.examined.tagged.text
    return [
        (signs, judging.holds_fact(text[group.start : group.end], case.accepted))
        for group, signs in ranked(case.examined, ranker)
    ]


def fit_confidence(outcomes: list[Outcome]) -> Weights:
    # First answers count three times: they decide whether a box shows.
    pairs = [pair for outcome in outcomes for pair in outcome + 2 * outcome[:1]]
    return judging.fit_confidence([signs for signs, _ in pairs], [right for _, right in pairs])


def cross_validate(cases: list[Case]) -> list[Outcome]:
    """Print the figures, and return what each case got from a ranker that had not seen it."""
    rankers = [fit_ranker([c for c in cases if c.fold != fold]) for fold in range(FOLDS)]
    outcomes = [outcome_of(case, rankers[case.fold]) for case in cases]
    results = list(zip(cases, outcomes, strict=True))
    confidences = [fit_confidence([o for c, o in results if c.fold != f]) for f in range(FOLDS)]
    for name, is_stray in sorted({(case.collection, case.is_stray) for case in cases}):
        own = [(c, o) for c, o in results if (c.collection, c.is_stray) == (name, is_stray)]
        label = f"{name}, stray questions" if is_stray else name
        if not is_stray:
            judging.report(label, judging.rank_figures([[r for _, r in o] for _, o in own]))
        firsts = [
            (chance_of(o[0][0], confidences[c.fold]), o[0][1]) if o else (0, False) for c, o in own
        ]
        for threshold in sorted({0.5, 0.6, 0.7, DEFAULTS.answer_confidence}):
            judging.report(f"{label} at {threshold}", judging.box_figures(firsts, threshold))
    return outcomes


def main(data: Path) -> None:
    cases = list(read_cases(data / "factoid"))
    confidence = fit_confidence(cross_validate(cases))
    judging.save_model("facts", ranker=fit_ranker(cases), confidence=confidence)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
