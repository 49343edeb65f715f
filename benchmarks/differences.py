"""How many of the differences that Hitgist shows are real, and how many real ones it finds.

    python -m benchmarks.differences stories DATA
    python -m benchmarks.differences queries DATA

DATA holds stories.jsonl, conflicts.jsonl and the collections named below. Nothing is fitted: the
rules and thresholds were set by reading the output on the "development" half of the stories.
data/differences-labels.txt has a model-labelled verdict on each difference that the queries raise.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click

from summarizer import Collection
from summarizer.digest.differences import budget
from summarizer.digest.results import Difference, Variant
from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.models import Models, installed_models
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from training.datasets import Row, read_rows

BUDGETS = (150, 350, 700)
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
    """Precision and recall on the labelled stories, by half and by the models' budget."""
    every, labels = read_rows(data / "stories.jsonl"), read_rows(data / "conflicts.jsonl")
    if not (models := installed_models()):
        raise click.ClickException("Run `hitgist models fetch` first.")
    print(f"{'reading':12}{'half':13}{'right':>8}{'found':>9}{'central':>9}")
    for tokens in (0, *BUDGETS):
        for half in ("development", "other"):
            chosen = [story for story in every if half_of(story) == half]
            with patch.object(budget, "MODEL_TOKENS", tokens):
                counts = tally(chosen, labels, models if tokens else None)
            name = f"close {tokens}" if tokens else "quick"
            print(f"{name:12}{half:12}", *(f"{f'{a}/{b}':>8}" for a, b in counts))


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


def half_of(story: Row) -> str:
    """The two stories of a topic are alike, so they share a half."""
    return "development" if int(story["id"].partition("_")[0]) % 4 == 1 else "other"


def tally(chosen: list[Row], labels: list[Row], models: Models | None) -> list[tuple[int, int]]:
    """Right of those shown, found of those labelled, and found of the central ones."""
    right, found, wanted = [], [], []
    for story in chosen:
        hits = analyse([Document(d["id"], d["text"], d["title"]) for d in story["documents"]])
        rows = [row for row in labels if row["story"] == story["id"]]
        shown = make_digest(hits, parse_query(""), DEFAULTS, models=models).digest.differences
        right += [any(shows(difference, row) for row in rows) for difference in shown]
        found += [row for row in rows if any(shows(difference, row) for difference in shown)]
        wanted += rows
    central = sum(row["central"] for row in found), sum(row["central"] for row in wanted)
    return [(sum(right), len(right)), (len(found), len(wanted)), central]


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
