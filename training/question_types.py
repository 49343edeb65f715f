"""Fit the question classifier on Li and Roth's labelled questions.

python -m training.question_types DATA

DATA/types.train.jsonl has rows of {"question", "fine"}.
"""

import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from summarizer.answers.question.classifier import features_of
from summarizer.answers.question.detection import tidy
from summarizer.answers.question.focus import asking_place, find_focus
from summarizer.answers.question.words import words_of
from summarizer.answers.stored import DATA
from summarizer.text.words import key_of
from training.datasets import read_rows

# A model of the six coarse classes adds this much of its weights to each of their fine classes.
COARSE_SHARE = 0.4


def features(question: str) -> dict[str, float]:
    words = words_of(tidy(question))
    asking = asking_place(words) or 0
    return features_of(words, asking, find_focus(words, asking))


def fit(questions: list[str], labels: list[str]) -> tuple[list[str], list[str], Any]:
    """Feature names, classes, and a weight for each pair of them."""
    rows = list(map(features, questions))
    counts = Counter(name for row in rows for name in row)
    # People often type without capitals, so each question is also learned that way.
    rows += [features(question.lower()) for question in questions]
    shares = np.repeat([0.75, 0.25], len(questions))
    vectorizer = DictVectorizer()
    vectorizer.fit([{n: 1 for n, count in counts.items() if count > 1 or n.startswith("head")}])
    matrix = vectorizer.transform(rows)

    def model(targets: list[str]) -> Any:
        regression = LogisticRegression(C=30, fit_intercept=False, max_iter=150, tol=1e-5)
        return regression.fit(matrix, targets * 2, sample_weight=shares)

    fine, coarse = model(labels), model([label.split(":")[0] for label in labels])
    parents = coarse.classes_.searchsorted([label.split(":")[0] for label in fine.classes_])
    weights = fine.coef_ + COARSE_SHARE * coarse.coef_[parents]
    return vectorizer.feature_names_, fine.classes_.tolist(), weights.T


def main(data: Path) -> None:
    rows = read_rows(data / "types.train.jsonl")
    names, classes, weights = fit([r["question"] for r in rows], [r["fine"] for r in rows])
    keys = np.array(list(map(key_of, names)), "<u4")
    np.save(DATA / "types.npy", np.array(classes))
    np.save(DATA / "type_features.npy", np.sort(keys))
    np.save(DATA / "type_weights.npy", np.ascontiguousarray(weights[keys.argsort()], "<f2"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
