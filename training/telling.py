"""Fit the weights that tell whether a sentence is worth reading for a query.

python -m training.telling FOLDER

FOLDER holds the collections of `benchmarks.first_screen`, and `news` (the BBC's). The sentences in
training/labels/telling.jsonl are model-labelled, and the models of close reading must be installed.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.first_screen import Case, read_cases
from summarizer.backends.location import Location
from summarizer.backends.protocols import Search
from summarizer.digest.presenting.best_passages import WORTH_READING
from summarizer.digest.selecting.rereading import relevance_of
from summarizer.digest.selecting.telling import WEIGHTS, telling_of
from summarizer.digest.steps import make_digest
from summarizer.engine import Engine
from summarizer.linear import Weights, rows_of_features, score_of
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query
from training.fitting import ANY, FOLDS, Bounds, fit_logistic

LABELS = Path(__file__).with_name("labels") / "telling.jsonl"


class Example(NamedTuple):
    # With the relevance model's score.
    features: Weights
    # Quick reading shows no other sentences, so it learns from no others.
    is_mention: bool
    # From 0 to 1.
    worth: float


def examples_of(engine: Engine, case: Case) -> Iterator[Example]:
    assert engine.models, "The models are not installed."
    query = parse_query(case.query)
    found = make_digest(engine.search(Search(query), DEFAULTS).analysed, query, DEFAULTS).findings
    pool, passages = found.pool, found.passages
    telling = telling_of(found, found.outline.fitness)
    for sentence, row in enumerate(rows_of_features(telling.features)):
        worth = case.worth_of(pool.text(sentence))
        if worth is not None and passages.coverage[sentence]:
            row["relevance"] = relevance_of(pool, [sentence], engine.models).item()
            yield Example(row, passages.is_mention[sentence], worth)


def fit(examples: Sequence[Example], depth: str) -> Weights:
    names: Bounds = {"bias": ANY} | {name: ANY for each in examples for name in each.features}
    if depth == "quick":
        del names["relevance"]
    weighed = [
        (features, is_right, worth if is_right else 1 - worth)
        for features, _, worth in examples
        for is_right in (True, False)
    ]
    return {name: round(w, 3) for name, w in fit_logistic(weighed, names, penalty=0.2).items()}


def main(folder: Path) -> None:
    cases = read_cases(LABELS)
    engines = {c: Engine.at(Location(folder / c)) for c in {case.collection for case in cases}}
    labelled = [list(examples_of(engines[case.collection], case)) for case in cases]
    weights = {}
    for depth in ("quick", "close"):
        by_query = [[e for e in own if e.is_mention or depth == "close"] for own in labelled]
        examples, passed = list(chain(*by_query)), []
        for fold in range(FOLDS):
            others = [e for n, own in enumerate(by_query) if n % FOLDS != fold for e in own]
            fitted, held = fit(others, depth), chain(*by_query[fold::FOLDS])
            passed += [e.worth for e in held if score_of(e.features, fitted) >= WORTH_READING]
        print(f"{depth}: {len(examples)} sentences, worth {mean(e.worth for e in examples):.2f}")
        print(f"{depth}, cross-validated: {len(passed)} pass, worth {mean(passed):.2f}")
        weights[depth] = fit(examples, depth)
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
