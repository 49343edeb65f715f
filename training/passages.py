"""Fit the confidence of quoted passages, and print cross-validated figures.

python -m training.passages DATA

It learns from the how, why, yes-or-no and comparing questions of questions.txt. DATA has the
collections named there. The models must be installed.
"""

import sys
from pathlib import Path
from typing import get_args

from summarizer.answers.passages.quoting import Quote, candidate_quotes, checked, ranked
from summarizer.answers.question.needs import Need, passage_need
from summarizer.linear import Weights, logistic
from summarizer.models import Models
from training import judging
from training.fact_features import COVERAGE
from training.fitting import AGAINST, ANY, FOLDS, FOR, Bounds, fit_logistic
from training.questions import Case, required_models, written_cases

QUICK: Bounds = (
    {"bias": ANY, "passage": FOR, "yes or no": ANY, "unreal verb": AGAINST}
    | {f"cue for {need}": FOR for need in get_args(Need)}
    | COVERAGE
)
CLOSE: Bounds = QUICK | {
    "relevance": FOR,
    "reader's odds": FOR,
    "reader's odds above 0": FOR,
    "settles it": FOR,
}
# Only the first few decide whether a box shows.
RANK_WEIGHTS = 1.0, 0.3, 0.3, 0.3


def is_right(case: Case, quote: Quote) -> bool:
    return judging.holds_phrase(quote.window.text[quote.window.body :], case.accepted)


def cross_validated(
    depth: str, trials: list[tuple[Case, list[Quote]]], bounds: Bounds
) -> list[Weights]:
    """Weights fitted without each fold, and last those fitted on all."""
    examples = [
        (case.fold, (quote.features, is_right(case, quote), weight))
        for case, quotes in trials
        for quote, weight in zip(quotes, RANK_WEIGHTS, strict=False)
    ]
    fitted = [
        fit_logistic([example for own, example in examples if own != fold], bounds, penalty=0.2)
        for fold in range(FOLDS + 1)
    ]
    results = []
    for case, quotes in trials:
        weights = fitted[case.fold]
        answers = [
            (logistic(q.features, weights), is_right(case, q)) for q in ranked(quotes, weights)
        ]
        results.append((case.group, answers[:3]))
    judging.report_groups(depth, results)
    return fitted


def fit_all(cases: list[Case], models: Models) -> dict[str, Weights]:
    asked = [
        (c, need, c.passages) for c in cases if c.passages and (need := passage_need(c.question))
    ]
    trials = [(case, candidate_quotes(case.question, need, found)) for case, need, found in asked]
    quick = cross_validated("quick", trials, QUICK)
    trials = [
        (case, checked(case.question, need, found, ranked(quotes, quick[case.fold]), models))
        for (case, need, found), (_, quotes) in zip(asked, trials, strict=True)
    ]
    return {"quick": quick[-1], "close": cross_validated("close", trials, CLOSE)[-1]}


if __name__ == "__main__":
    written = list(written_cases(Path(sys.argv[1])))
    judging.save_weights("passages", fit_all(written, required_models()))
