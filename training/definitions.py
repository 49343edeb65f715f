"""Fit the definition ranker and its confidence on textbooks with glossaries.

python -m training.definitions DATA

DATA/definitions.train and DATA/definitions have BOOK.collection.jsonl with rows of
{"id", "title", "text"}, and BOOK.jsonl with rows of {"term", "sentences"}. The figures printed for
each book come from a model fitted on the others.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
from msgspec import Struct
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from summarizer.answers.definitions.mentions import mention_lookup, subjects_of
from summarizer.answers.definitions.patterns import is_gram
from summarizer.answers.definitions.ranking import Examined, confidence_of, examine, ranked
from summarizer.linear import Weights
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query
from training import judging
from training.datasets import question_sets, retrieve
from training.fitting import ANY, fit_logistic

COST, RIVALS = 0.005, 8
# An n-gram must stand by this many terms, and in every book.
# The most precise ones are kept, and the least precise.
LEAST_TERMS, BEST_GRAMS, WORST_GRAMS = 10, 200, 60
# With fewer mentions, almost any is the glossary's, which says nothing of other collections.
LEAST_MENTIONS = 6


class Case(Struct):
    collection: str
    accepted: list[str]
    examined: Examined
    rights: list[bool]


def read_cases(folder: Path) -> Iterator[Case]:
    for name, backend, rows in question_sets(folder):
        for row in rows:
            subject = subjects_of(row["term"])[0]
            retrieved = retrieve(backend, mention_lookup(subject, parse_query("")))
            if examined := examine(subject, retrieved, DEFAULTS):
                texts = (examined.mentions.pool.span(s).text for s in examined.mentions.sentences)
                rights = [judging.holds_definition(text, row["sentences"]) for text in texts]
                yield Case(name, row["sentences"], examined, rights)


def chosen_features(cases: list[Case]) -> set[str]:
    """Every named pattern, and the n-grams that their precision recommends."""
    seen, right, terms = Counter[str](), Counter[str](), Counter[str]()
    books: dict[str, set[str]] = defaultdict(set)
    for case in cases:
        own = set(chain.from_iterable(case.examined.contexts))
        terms.update(own)
        books[case.collection] |= own
        for context, is_right in zip(case.examined.contexts, case.rights, strict=True):
            seen.update(context)
            right.update(context * is_right)
    named = {name for name in seen if not is_gram(name)}
    grams = [n for n in set.intersection(*books.values()) - named if terms[n] >= LEAST_TERMS]
    grams.sort(key=lambda name: ((right[name] + 0.5) / (seen[name] + 5), name))
    return {*named, *grams[-BEST_GRAMS:], *grams[:WORST_GRAMS]}


def fit_ranker(cases: list[Case]) -> Weights:
    """A linear SVM on the differences between a term's right and wrong mentions."""
    cases = [case for case in cases if any(case.rights) and not all(case.rights)]
    kept, sizes = chosen_features(cases), Counter(case.collection for case in cases)
    vectorizer = DictVectorizer(sparse=False)
    matrix = vectorizer.fit_transform(
        {name: float(values[n]) for name, values in case.examined.mentions.features.items()}
        | dict.fromkeys(kept.intersection(context), 1.0)
        for case in cases
        for n, context in enumerate(case.examined.contexts)
    )
    blocks = np.split(matrix, np.cumsum([len(case.rights) for case in cases[:-1]]))
    weights = np.zeros(matrix.shape[1])
    # The first round sets each right mention against all wrong ones, the second against its
    # closest rivals, since only the top of the list is shown.
    for rivals in (None, RIVALS):
        differences, shares = [], []
        for case, block in zip(cases, blocks, strict=True):
            order = np.argsort(-block @ weights, kind="stable")
            rights = np.array(case.rights)[order]
            wrong = block[order[~rights][:rivals]]
            differences.append(block[order[rights][0]] - wrong)
            # Neither a term with many mentions nor a long book may drown the others.
            shares += [(len(cases) / sizes[case.collection] / len(wrong)) ** 0.5] * len(wrong)
        sides = np.resize([1, -1], len(shares))
        svm = LinearSVC(C=COST, fit_intercept=False, dual=False)
        svm.fit(np.concatenate(differences) * sides[:, None], sides, sample_weight=shares)
        weights = svm.coef_[0]
    return dict(zip(vectorizer.feature_names_, weights.tolist(), strict=True))


def outcome_of(case: Case, ranker: Weights) -> judging.Outcome:
    pool = case.examined.mentions.pool
    return [
        (features, judging.holds_definition(pool.span(sentences[0]).text, case.accepted))
        for sentences, features in ranked(case.examined, ranker)
    ]


def fit_confidence(outcomes: list[judging.Outcome]) -> Weights:
    # First answers count three times: they decide whether a box shows.
    examples = [(*pair, 1.0 if n else 3.0) for found in outcomes for n, pair in enumerate(found)]
    return fit_logistic(examples, dict.fromkeys(["bias", *examples[0][0]], ANY), penalty=1 / 6)


def main(data: Path) -> None:
    folders = data / "definitions.train", data / "definitions"
    cases = [case for folder in folders for case in read_cases(folder)]
    cases = [case for case in cases if len(case.rights) >= LEAST_MENTIONS]
    outcomes = {}
    for book in sorted({case.collection for case in cases}):
        ranker = fit_ranker([case for case in cases if case.collection != book])
        outcomes[book] = [outcome_of(case, ranker) for case in cases if case.collection == book]
    for book, own in outcomes.items():
        others = [outcome for name in outcomes if name != book for outcome in outcomes[name]]
        confidence = fit_confidence(others)
        firsts = [(confidence_of(outcome[0][0], confidence), outcome[0][1]) for outcome in own]
        judging.report(
            f"{book}, held out",
            judging.rank_figures([[right for _, right in outcome] for outcome in own])
            | judging.box_figures(firsts, DEFAULTS.answer_confidence),
        )
    confidence = fit_confidence(list(chain.from_iterable(outcomes.values())))
    judging.save_weights("definitions", {"ranker": fit_ranker(cases), "confidence": confidence})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
