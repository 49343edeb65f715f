"""`hitgist evaluate`."""

from pathlib import Path
from typing import Any

import click
from msgspec import structs

from summarizer.backends.location import Location
from summarizer.engine import Engine
from summarizer.errors import InputError
from summarizer.settings import Settings, changed
from summarizer.tuning.cases import Score, digests_of, score
from summarizer.tuning.fitting import fit
from summarizer.tuning.labelled import Labelled, read_labelled
from summarizer.tuning.marks import MarkStore, cases_of
from webapp.cli.json_output import print_json
from webapp.cli.location import with_location
from webapp.cli.queries import set_option
from webapp.output.printable import printable

_NOT_FOUND_SHOWN = 5
_LABELS = {"f0.5": "F0.5", "rouge1": "ROUGE-1", "rouge2": "ROUGE-2"}


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--fit", "fitting", is_flag=True, help="Also propose thresholds. Nothing is saved.")
@set_option
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@with_location
def evaluate(
    location: Location, file: Path | None, fitting: bool, changes: dict[str, str], as_json: bool
) -> None:
    """Score the settings against a labelled FILE, or against the admin page's marks.

    FILE is JSON Lines, a line for each query. Without "documents", the collection is searched.

    \b
    {"query": "flood", "documents": [{"id": "a", "text": "..."}, ...],
     "pairs": [{"first": "A sentence.", "second": "Another.", "same": true}],
     "references": ["A good summary."]}
    """
    engine = Engine.at(location)
    settings = changed(engine.settings(), changes)
    labelled = _labelled(engine, location, file, settings)
    for label in labelled.not_found[:_NOT_FOUND_SHOWN]:
        click.echo(printable(f"Not in the hits, so left out: {label}"), err=True)
    cases = labelled.cases
    if not any(case.pairs or (case.references and case.hits) for case in cases):
        raise InputError("There is nothing to score: no labelled pair is in two of the hits.")

    digests = digests_of(cases, settings, engine)
    figures: dict[str, Any] = {"queries": len(cases), "not_found": len(labelled.not_found)}
    figures |= _figures(score(cases, digests))
    if any(case.references for case in cases):
        from summarizer.tuning.rouge import rouge

        figures |= rouge(cases, digests, settings.summary_words)
    if fitting:
        found = fit(cases, settings, engine)
        figures["fitted"] = found.thresholds | _figures(found.after)
    if as_json:
        print_json(figures)
    else:
        _show(figures)


def _labelled(
    engine: Engine, location: Location, file: Path | None, settings: Settings
) -> Labelled:
    if file:
        return read_labelled(file, engine, settings)
    if not (marks := MarkStore(location.data).read()):
        raise InputError("There are no marks yet. Make some on the admin page, or give a FILE.")
    cases, lost = cases_of(marks, engine, settings)
    return Labelled(cases, [f"a mark for “{mark.query}”" for mark in lost])


def _figures(found: Score) -> dict[str, float | None]:
    if not found.pairs:
        return {}
    shares = {"precision": found.precision, "recall": found.recall, "f0.5": found.f_half}
    return {"pairs": found.pairs, **structs.asdict(found), **shares}


def _show(figures: dict[str, Any]) -> None:
    for name, value in figures.items():
        if isinstance(value, dict):
            click.echo("\nWith the thresholds that fit best:")
            _show(value)
        else:
            text = "n/a" if value is None else f"{value:{',' if type(value) is int else '.3f'}}"
            click.echo(f"{_LABELS.get(name, name):<20}{text:>8}")
