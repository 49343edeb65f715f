"""Fit the definition ranker and its confidence on textbooks with glossaries.

python -m training.definitions DATA

DATA/definitions.train has NAME.collection.jsonl with rows of {"id", "title", "text"}, and
NAME.jsonl with rows of {"term", "sentences"}.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from msgspec import Struct
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from summarizer.answers.definitions import Examined, examine, ranked
from summarizer.answers.models import Weights, chance_of
from summarizer.backends.protocol import Search
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query
from training import judging
from training.datasets import question_sets

FOLDS = 4
COST = 0.1
# An n-gram needs this many mentions. The most precise ones are kept, and the least precise.
LEAST_MENTIONS, BEST_GRAMS, WORST_GRAMS = 12, 200, 60
# With fewer mentions, almost any is the glossary's, which says nothing of other collections.
CALIBRATING_MENTIONS = 5


class Case(Struct):
    collection: str
    fold: int
    accepted: list[str]
    examined: Examined
    rights: list[bool]


def read_cases(folder: Path) -> Iterator[Case]:
    for name, backend, rows in question_sets(folder):
        for number, row in enumerate(rows):
            if examined := examine(backend, Search(parse_query("")), row["term"], DEFAULTS):
                texts = (examined.mentions.pool.span(s).text for s in examined.mentions.sentences)
                rights = [judging.holds_definition(text, row["sentences"]) for text in texts]
                yield Case(name, number % FOLDS, row["sentences"], examined, rights)


def chosen_wordings(cases: list[Case]) -> set[str]:
    """Every named pattern, and the n-grams that their precision recommends."""
    seen, right = Counter[str](), Counter[str]()
    for case in cases:
        for wording, is_right in zip(case.examined.wordings, case.rights, strict=True):
            seen.update(wording)
            right.update(wording * is_right)
    named = {
        name for name in seen if name.startswith(("pattern", "subject")) or "X" not in name.split()
    }
    grams = [name for name, count in seen.items() if count >= LEAST_MENTIONS and name not in named]
    grams.sort(key=lambda name: ((right[name] + 0.5) / (seen[name] + 5), name))
    return {*named, *grams[-BEST_GRAMS:], *grams[:WORST_GRAMS]}


def fit_ranker(cases: list[Case]) -> Weights:
    """A linear SVM on the differences between a term's right and wrong mentions."""
    cases = [case for case in cases if any(case.rights) and not all(case.rights)]
    kept, sizes = chosen_wordings(cases), Counter(case.collection for case in cases)
    rows: list[Weights] = []
    pairs: list[tuple[int, int]] = []
    shares: list[float] = []
    for case in cases:
        own = [
            {name: float(values[n]) for name, values in case.examined.mentions.features.items()}
            | dict.fromkeys(kept.intersection(wording), 1.0)
            for n, wording in enumerate(case.examined.wordings)
        ]
        # A sentence may name the term twice: its first mention stands for it.
        right = len(rows) + case.rights.index(True)
        wrong = [len(rows) + n for n, is_right in enumerate(case.rights) if not is_right]
        pairs += [(right, other) for other in wrong]
        # Neither a term with many mentions nor a long book may drown the others.
        shares += [(len(cases) / sizes[case.collection] / len(wrong)) ** 0.5 / 2] * len(wrong)
        rows += own
    vectorizer = DictVectorizer()
    matrix, (better, worse) = vectorizer.fit_transform(rows), np.array(pairs).T
    signs = np.resize([1, -1], len(pairs))
    differences = sparse.diags_array(signs.astype(float)) @ (matrix[better] - matrix[worse])
    svm = LinearSVC(C=COST, fit_intercept=False, dual=False)
    svm.fit(differences.toarray(), signs, sample_weight=shares)
    return dict(zip(vectorizer.feature_names_, svm.coef_[0].tolist(), strict=True))


def outcome_of(case: Case, ranker: Weights) -> list[tuple[Weights, bool]]:
    pool = case.examined.mentions.pool
    return [
        (signs, judging.holds_definition(pool.span(sentences[0]).text, case.accepted))
        for sentences, signs in ranked(case.examined, ranker)
    ]


def main(data: Path) -> None:
    cases = list(read_cases(data / "definitions.train"))
    rankers = [fit_ranker([c for c in cases if c.fold != fold]) for fold in range(FOLDS)]
    hard = [case for case in cases if len(case.rights) >= CALIBRATING_MENTIONS]
    outcomes = [outcome_of(case, rankers[case.fold]) for case in hard]
    pairs = [pair for outcome in outcomes for pair in outcome + 2 * outcome[:1]]
    confidence = judging.fit_confidence([s for s, _ in pairs], [right for _, right in pairs])
    for name in sorted({case.collection for case in hard}):
        own = [o for case, o in zip(hard, outcomes, strict=True) if case.collection == name]
        firsts = [(chance_of(o[0][0], confidence), o[0][1]) for o in own]
        judging.report(
            name,
            judging.rank_figures([[right for _, right in outcome] for outcome in own])
            | judging.box_figures(firsts, DEFAULTS.answer_confidence),
        )
    judging.save_model("definitions", ranker=fit_ranker(cases), confidence=confidence)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
