"""Fit the rankers and the confidence of facts, and print cross-validated figures.

python -m training.facts DATA

DATA/factoid has NAME.collection.jsonl with rows of {"id", "title", "text"}, and NAME.jsonl with
rows of {"question", "answers"}. DATA also has the collections that questions.txt names. Only the
weights of named features are kept: no word of the data. The models must be installed.
The few questions that ask for a passage are left out of the figures.
"""

import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from msgspec import Struct

from summarizer.answers.facts.confidence import support_features
from summarizer.answers.facts.ranking import Examined, candidate_votes, examine
from summarizer.answers.facts.reading import reranked, with_readings
from summarizer.answers.facts.steps import features_of, provenance_of, supported
from summarizer.answers.facts.voting import Vote, grouped
from summarizer.answers.results import MAX_ANSWERS
from summarizer.linear import Weights, logistic
from summarizer.models import Models
from summarizer.settings import DEFAULTS
from training import fact_features, judging
from training.fitting import ANY, FOLDS, fit_logistic, fit_softmax, matrix_of
from training.questions import Case, public_cases, required_models, written_cases

# A candidate with words besides the answer is worth this much, so that padding is not learned.
PADDED = 0.25
# How much a case counts towards confidence. The written ones are few, and most like real use.
COUNTS = {"written": 2.0, "written, unanswerable": 4.0, "one text": 5.0}
# A wrong box is worse than none. These make nine boxes in ten right, or more, at the default.
WRONG_COSTS = {"quick": 2.3, "close": 1.9}
# The votes of each question that teach what support is.
SUPPORT_VOTES = 6


class Trial(Struct):
    """A case on its way through the stages, each with weights fitted on the other folds."""

    case: Case
    examined: Examined
    votes: list[Vote] = []
    outcome: judging.Outcome = []

    @property
    def count(self) -> float:
        return COUNTS.get(self.case.group, 1.0)

    def text_of(self, vote: Vote) -> str:
        pool = self.examined.passages.pool
        text: str = pool.documents[pool.hit_of.item(vote.sentence)].text
        return text[vote.start : vote.end]

    def worth(self, text: str) -> float:
        return _worth(text, tuple(self.case.accepted))


@cache
def _worth(text: str, accepted: tuple[str, ...]) -> float:
    exact = {judging.words(answer).removeprefix(" the") for answer in accepted}
    is_exact = judging.words(text).removeprefix(" the") in exact
    return 1.0 if is_exact else PADDED * judging.holds_fact(text, accepted)


def by_fold(trials: list[Trial], fit: Callable[[list[Trial]], Weights]) -> list[Weights]:
    """Weights fitted without each fold, and last those fitted on all."""
    return [fit([t for t in trials if t.case.fold != fold]) for fold in range(FOLDS + 1)]


def fit_ranker(trials: list[Trial]) -> Weights:
    lists = []
    for trial in trials:
        found, text = trial.examined.candidates, trial.examined.tagged.text
        spans = zip(found.starts.tolist(), found.ends.tolist(), strict=True)
        lists.append(
            (trial.examined.features.T, np.array([trial.worth(text[a:b]) for a, b in spans]))
        )
    names = max((trial.examined.names for trial in trials), key=len)
    bounds = {name: fact_features.RANKER_BOUNDS.get(name, ANY) for name in names}
    return fit_softmax(lists, bounds, 0.3)


def fit_close_ranker(trials: list[Trial]) -> Weights:
    lists = [
        (
            matrix_of([vote.features for vote in trial.votes], list(fact_features.CLOSE_RANKER)),
            np.array([trial.worth(trial.text_of(vote)) for vote in trial.votes]),
        )
        for trial in trials
    ]
    return fit_softmax(lists, fact_features.CLOSE_RANKER, 1.0)


def fit_support(trials: list[Trial], is_close: bool) -> Weights:
    examples = [
        (support_features(t.case.question, vote), t.worth(t.text_of(vote)) > 0, t.count)
        for t in trials
        for vote in sorted(t.votes, key=lambda vote: -vote.share)[:SUPPORT_VOTES]
        if vote.was_read == is_close
    ]
    return fit_logistic(
        examples, fact_features.CLOSE_SUPPORT if is_close else fact_features.SUPPORT
    )


def fit_confidence(trials: list[Trial], wrong_cost: float) -> Weights:
    # First answers count most: they decide whether a box shows.
    examples = [
        (features, is_right, trial.count * (0.1 if rank else 1) * (1 if is_right else wrong_cost))
        for trial in trials
        for rank, (features, is_right) in enumerate(trial.outcome)
    ]
    return fit_logistic(examples, fact_features.CONFIDENCE)


def outcome_of(trial: Trial, weights: dict[str, Weights]) -> judging.Outcome:
    groups = grouped(supported(trial.case.question, trial.votes, weights))[:MAX_ANSWERS]
    features = features_of(groups, provenance_of(trial.examined.passages.pool, groups, DEFAULTS))
    rights = (trial.worth(trial.text_of(group.shown)) > 0 for group in groups)
    return list(zip(features, rights, strict=True))


def surer(case: Case, facts: list[tuple[float, bool]]) -> list[tuple[float, bool]]:
    """The facts or the definitions, as a user would get them. The latter learn from other data."""
    found = [(a.confidence, judging.holds_fact(a.text, case.accepted)) for a in case.definitions]
    return facts if not found or (facts and facts[0][0] > found[0][0]) else found


def fit_all(cases: list[Case], models: Models) -> dict[str, Weights]:
    trials = [Trial(case, examine(case.question, case.passages)) for case in cases if case.passages]
    fitted = {"ranker": by_fold([t for t in trials if t.case.accepted], fit_ranker)}

    def finish(depth: str) -> None:
        fitted[f"{depth} support"] = by_fold(
            trials, lambda some: fit_support(some, depth == "close")
        )
        for trial in trials:
            trial.outcome = outcome_of(trial, {n: w[trial.case.fold] for n, w in fitted.items()})
        fitted[f"{depth} confidence"] = confidences = by_fold(
            trials, lambda some: fit_confidence(some, WRONG_COSTS[depth])
        )
        answers = {
            id(t.case): [(logistic(f, confidences[t.case.fold]), right) for f, right in t.outcome]
            for t in trials
        }
        judging.report_groups(depth, [(c.group, surer(c, answers.get(id(c), []))) for c in cases])

    for trial in trials:
        trial.votes = candidate_votes(trial.examined, fitted["ranker"][trial.case.fold])
    finish("quick")
    for trial in trials:
        trial.votes = with_readings(
            trial.case.question, trial.examined.passages, trial.votes, models
        )
    fitted["close ranker"] = by_fold(trials, fit_close_ranker)
    for trial in trials:
        ranker = fitted["close ranker"][trial.case.fold]
        trial.votes = reranked(trial.examined.passages.pool, trial.votes, ranker)
    finish("close")
    return {name: weights[-1] for name, weights in fitted.items()}


def main(data: Path) -> None:
    cases = [case for case in (*public_cases(data), *written_cases(data)) if case.kind == "factoid"]
    judging.save_weights("facts", fit_all(cases, required_models()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
