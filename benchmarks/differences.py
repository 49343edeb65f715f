"""How many of the differences that Hitgist shows are real, and how many real ones it finds.

    python -m benchmarks.differences stories DATA
    python -m benchmarks.differences queries DATA

DATA holds stories.jsonl, conflicts.jsonl and the collections named below. Each story is digested
with the stored weights, and again with weights fitted on the stories of other topics. That does
not cross-validate the rules, which were written while reading all topics but the "unread" ones.
data/differences-labels.txt has a model-labelled verdict on each difference that the queries raise.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click
import numpy as np

from summarizer import Collection
from summarizer.digest.differences.values import evidence
from summarizer.digest.results import Difference, Variant
from summarizer.digest.steps import make_digest
from summarizer.models import Models
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query
from training.datasets import Row, read_rows
from training.differences import examples_of, fit, hits_of, required_models

FOLDS, UNREAD = 7, (7, 23, 31, 39)
COLLECTIONS = {
    "news": "news.jsonl",
    "papers": "papers",
    "peps": "peps",
    "us-history": "definitions/us-history.collection.jsonl",
    "psychology": "definitions/psychology.collection.jsonl",
    "astronomy": "definitions.train/astronomy.collection.jsonl",
}
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("data", type=FOLDER)
def stories(data: Path) -> None:
    """Precision and recall on the labelled stories."""
    every, labels = read_rows(data / "stories.jsonl"), read_rows(data / "conflicts.jsonl")
    models = required_models()
    examples = [(topic_of(s) % FOLDS, e) for s in every for e in examples_of(s, labels)]
    fitted = [fit([e for fold, e in examples if fold != out], models) for out in range(FOLDS)]
    print(f"{'':30}{'right':>8}{'found':>9}{'central':>9}")
    for reading, reader in (("quick", None), ("close", models)):
        rows = defaultdict(list)
        for story in every:
            rows["stored weights"].append(tally(story, labels, reader))
            with patch.object(evidence, "stored_weights") as stored:
                stored.return_value = fitted[topic_of(story) % FOLDS]
                rows["cross-validated"].append(counts := tally(story, labels, reader))
            rows["of those, unread"] += [counts] * (topic_of(story) in UNREAD)
        for name, tallies in rows.items():
            print(f"{reading:7}{name:22}", *(f"{f'{a}/{b}':>8}" for a, b in np.sum(tallies, 0)))


@main.command()
@click.argument("data", type=FOLDER)
def queries(data: Path) -> None:
    """The share of real differences on everyday queries. Those without a label are printed."""
    labels = {tuple(row[:3]): row[3] for row in table("differences-labels.txt")}
    verdicts = []
    for name, query, difference in raised(data):
        places = (variant.sources[0] for variant in difference.variants)
        key = name, query, " ".join(sorted(f"{span.id}@{span.start}" for span in places))
        verdicts.append(labels.get(key, "unlabelled"))
        if key not in labels:
            print(" | ".join(key))
            for variant in difference.variants:
                print(f"    {variant.text[:40]}: {variant.sources[0].text}")
    print({verdict: verdicts.count(verdict) for verdict in sorted(set(verdicts))})


def topic_of(story: Row) -> int:
    """The two stories of a topic are alike, so they share a fold."""
    return int(story["id"].partition("_")[0])


def tally(story: Row, labels: list[Row], models: Models | None) -> list[tuple[int, int]]:
    """Right of those shown, found of those labelled, and found of the central ones."""
    rows = [row for row in labels if row["story"] == story["id"]]
    shown = make_digest(hits_of(story), parse_query(""), DEFAULTS, models=models).digest.differences
    right = [difference for difference in shown if any(shows(difference, row) for row in rows)]
    found = [row for row in rows if any(shows(difference, row) for difference in shown)]
    central = sum(row["central"] for row in found), sum(row["central"] for row in rows)
    return [(len(right), len(shown)), (len(found), len(rows)), central]


def shows(difference: Difference, row: Row) -> bool:
    """Whether two of its variants are two sides of a labelled conflict."""
    sides = [
        {side for side, mentions in enumerate(row["variants"]) if is_among(variant, mentions)}
        for variant in difference.variants
    ]
    return sum(map(bool, sides)) > 1 and len(set().union(*sides)) > 1


def is_among(variant: Variant, mentions: list[Row]) -> bool:
    def spaced(text: str) -> str:
        return " ".join(["", *re.findall("[a-z0-9]+", text.lower()), ""])

    ours = spaced(variant.text)
    theirs = [spaced(mention["text"]) for mention in mentions if mention["doc"] in variant.ids]
    return any(text in ours or ours in text for text in theirs)


def raised(data: Path) -> Iterator[tuple[str, str, Difference]]:
    rows = table("differences-queries.txt")
    for name, path in COLLECTIONS.items():
        with TemporaryDirectory() as folder:
            collection = Collection(folder)
            collection.index(data / path)
            for query in (query for where, query in rows if where == name):
                yield from ((name, query, found) for found in collection.digest(query).differences)


def table(name: str) -> list[list[str]]:
    lines = (Path(__file__).with_name("data") / name).read_text("utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("#")]


if __name__ == "__main__":
    main()
