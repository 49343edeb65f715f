"""Fits the two models that tell whether two values are of one thing.

    python -m training.differences DATA

DATA holds stories.jsonl and conflicts.jsonl, whose conflicts are model-labelled.
`python -m benchmarks.differences stories DATA` cross-validates the result.
"""

import json
from math import inf
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import click

from summarizer.digest import steps
from summarizer.digest.differences.budget import Budget
from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.reading import Fact
from summarizer.digest.differences.values import evidence
from summarizer.digest.differences.values.claims import Claims
from summarizer.digest.differences.values.confirming import read_signs
from summarizer.digest.differences.values.finding import MOST_FACTS, WORTH_ASKING
from summarizer.digest.differences.values.party import Party
from summarizer.digest.differences.values.rivals import (
    Rivalry,
    are_weighed,
    candidates,
    may_be_rivals,
)
from summarizer.digest.differences.values.screening import sentences_to_read
from summarizer.documents import Document
from summarizer.linear import Weights, score_of
from summarizer.models import Models, installed_models
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import Analysed, analyse
from summarizer.text.query import parse_query
from training.datasets import Row, read_rows
from training.fitting import AGAINST, ANY, FOR, fit_logistic

_WORDING = {
    "bias": ANY,
    **dict.fromkeys(["likeness", "same word before", "same owner", "same neighbour"], FOR),
    **dict.fromkeys(["noun", "hedges"], FOR),
    **dict.fromkeys(["distance", "distance of tolls", "dates", "own place"], AGAINST),
    **dict.fromkeys(["other numerals", "hits with both", "alternatives"], AGAINST),
    **dict.fromkeys(["other words", "depth"], AGAINST),
}
_READING = {
    "bias": ANY,
    **dict.fromkeys(["wording", "better answer", "worse answer", "worse date"], FOR),
    "contradiction": AGAINST,
}
_PENALTY = 0.25


class Example(NamedTuple):
    one: Party
    other: Party
    signs: Weights
    is_right: bool
    # The pairs of facts of two claims count as one example together.
    share: float


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(data: Path) -> None:
    labels = read_rows(data / "conflicts.jsonl")
    examples = [
        e for story in read_rows(data / "stories.jsonl") for e in examples_of(story, labels)
    ]
    fitted = fit(examples, required_models())
    rounded = {stage: {k: round(w, 2) for k, w in fitted[stage].items()} for stage in fitted}
    evidence.WEIGHTS.write_text(json.dumps(rounded, indent=1) + "\n")


def required_models() -> Models:
    if not (models := installed_models()):
        raise click.ClickException("Run `hitgist models fetch` first.")
    return models


def hits_of(story: Row) -> list[Analysed]:
    return analyse([Document(d["id"], d["text"], d["title"]) for d in story["documents"]])


def examples_of(story: Row, labels: list[Row]) -> list[Example]:
    """The pairs of values that are not ruled out, and whether each is labelled."""
    with patch.object(steps, "find_clashes", return_value=[]) as finding:
        steps.make_digest(hits_of(story), parse_query(""), DEFAULTS)
    witnesses = finding.call_args.args[0]
    sentences = sentences_to_read(witnesses, [], thorough=True)
    if not (facts := [f for sentence in sentences for f in witnesses.facts(sentence)]):
        return []
    claims = Claims(witnesses.pool, facts[:MOST_FACTS])
    rows = [row for row in labels if row["story"] == story["id"]]
    return [
        Example(one, other, evidence.signs_of(claims, one, other), is_right, 1 / len(pairs))
        for pairs in candidates(claims)
        for one, other in pairs
        if are_weighed(witnesses, one.fact, other.fact)
        and may_be_rivals(claims, witnesses, one, other)
        for is_right in [_is_among(witnesses, one, other, rows)]
    ]


def fit(examples: list[Example], models: Models) -> dict[str, Weights]:
    rows = [(e.signs, e.is_right, e.share) for e in examples]
    wording, read = fit_logistic(rows, _WORDING, _PENALTY), []
    for example in examples:
        rivalry = Rivalry(example.one, example.other, score_of(example.signs, wording))
        if rivalry.odds > WORTH_ASKING and (answers := read_signs(rivalry, models, Budget(inf))):
            read.append((answers, example.is_right, example.share))
    return {"wording": wording, "reading": fit_logistic(read, _READING, _PENALTY)}


def _is_among(witnesses: Witnesses, one: Party, other: Party, rows: list[Row]) -> bool:
    def is_mentioned(fact: Fact, mention: Row) -> bool:
        number = fact.wording.text[fact.value.start : fact.value.end]
        return (
            witnesses.pool.documents[fact.hit].id == mention["doc"]
            and mention["context"][:30] in fact.wording.text
            and (number in mention["text"] or mention["text"] in number)
        )

    def sides(facts: list[Fact], row: Row) -> set[int]:
        variants = enumerate(row["variants"])
        return {n for n, said in variants for m in said for f in facts if is_mentioned(f, m)}

    pairs = ((sides(one.facts, row), sides(other.facts, row)) for row in rows)
    return any(ours and theirs and len(ours | theirs) > 1 for ours, theirs in pairs)


if __name__ == "__main__":
    main()
