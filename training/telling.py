"""Fit the weights that tell whether a sentence is worth reading for a query.

python -m training.telling FOLDER

FOLDER holds the collections of `benchmarks.first_screen`, and `news` (the BBC's). The sentences in
training/labels/telling.jsonl are model-labelled, and the models of close reading must be installed.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean

from benchmarks.first_screen import Case, read_cases
from summarizer.backends.location import Location
from summarizer.backends.protocols import Search
from summarizer.digest.presenting.best_passages import WORTH_READING
from summarizer.digest.selecting.rereading import reading_features
from summarizer.digest.selecting.subject import find_subject
from summarizer.digest.selecting.telling import WEIGHTS, telling_of
from summarizer.digest.steps import make_digest
from summarizer.engine import Engine
from summarizer.linear import Weights, rows_of_features, score_of
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query
from training.fitting import ANY, FOLDS, fit_logistic

LABELS = Path(__file__).with_name("labels") / "telling.jsonl"

# A sentence's features, the relevance model's score, and its worth from 0 to 1.
Example = tuple[Weights, float, float]


def examples_of(engine: Engine, case: Case) -> Iterator[Example]:
    assert engine.models, "The models are not installed."
    query = parse_query(case.query)
    found = make_digest(engine.search(Search(query), DEFAULTS).analysed, query, DEFAULTS).grouping
    pool, passages = found.pool, found.passages
    subject = find_subject(pool, found.vectors, passages)
    telling = telling_of(pool, found.matches, passages, subject, found.outline.fitness)
    for sentence, row in enumerate(rows_of_features(telling.features)):
        worth = case.worth_of(pool.text(sentence))
        if worth is not None and passages.coverage[sentence]:
            read = reading_features(pool, [sentence], telling.log_odds, engine.models)
            yield row, read["relevance"].item(), worth


def fit(examples: Sequence[Example]) -> dict[str, Weights]:
    def fitted(rows: Sequence[Weights]) -> Weights:
        names = ["bias", *dict.fromkeys(name for row in rows for name in row)]
        weighed = [
            (row, is_right, worth if is_right else 1 - worth)
            for row, (_, _, worth) in zip(rows, examples, strict=True)
            for is_right in (True, False)
        ]
        found = fit_logistic(weighed, dict.fromkeys(names, ANY), penalty=0.2)
        return {name: round(weight, 3) for name, weight in found.items()}

    quick = fitted([row for row, _, _ in examples])
    return {"quick": quick, "close": fitted([close_row(each, quick) for each in examples])}


def close_row(example: Example, quick: Weights) -> Weights:
    return {"quick": score_of(example[0], quick), "relevance": example[1]}


def main(folder: Path) -> None:
    cases = read_cases(LABELS)
    engines = {c: Engine.at(Location(folder / c)) for c in {case.collection for case in cases}}
    by_query = [list(examples_of(engines[case.collection], case)) for case in cases]
    passed: dict[str, list[float]] = {"quick": [], "close": []}
    for fold in range(FOLDS):
        weights = fit([e for n, own in enumerate(by_query) if n % FOLDS != fold for e in own])
        for example in (each for own in by_query[fold::FOLDS] for each in own):
            rows = {"quick": example[0], "close": close_row(example, weights["quick"])}
            for depth, row in rows.items():
                if score_of(row, weights[depth]) >= WORTH_READING:
                    passed[depth].append(example[2])
    examples = [each for own in by_query for each in own]
    print(f"{len(examples)} sentences, worth {mean(worth for _, _, worth in examples):.2f}")
    for depth, worths in passed.items():
        print(f"{depth}, cross-validated: {len(worths)} pass, worth {mean(worths):.2f}")
    WEIGHTS.write_text(json.dumps(fit(examples), indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
