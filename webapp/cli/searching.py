"""`hitgist search` and `hitgist digest`."""

from collections.abc import Iterable

import click

from summarizer.backends.protocols import Search
from summarizer.digest.results import Digest, by_date, shown_at_first
from summarizer.engine import Engine
from summarizer.hits.results import Hit
from summarizer.search.hit_list import HitList
from summarizer.settings import Settings
from webapp import exports
from webapp.cli.json_output import print_json
from webapp.cli.paragraphs import print_paragraph
from webapp.cli.queries import with_search
from webapp.phrases import counted, date_text, reference_text, support_text
from webapp.printable import printable

_topic = click.option("--topic", metavar="LABEL", default="", help="Only the hits in this topic.")


@click.command()
@click.option("--page", type=click.IntRange(1), default=1)
@_topic
@with_search
def search(
    engine: Engine, search: Search, settings: Settings, as_json: bool, page: int, topic: str
) -> None:
    """List the hits for a query."""
    hits = engine.search(search, settings, page, topic=topic)
    reply = engine.describe(hits, search.query, settings)
    if as_json:
        return print_json(reply)
    _print_count(engine, search, hits)
    for number, hit in enumerate(reply.hits, (page - 1) * settings.hits + 1):
        click.echo()
        print_paragraph(_reference(hit), f"{number:2}. ", bold=True)
        print_paragraph(hit.snippet, "    ")
    return None


@click.command()
@click.option("--format", "form", type=click.Choice(["text", "markdown", "csv"]), default="text")
@click.option(
    "--by-date", "dated", is_flag=True, help="Order points by when they were first reported."
)
@_topic
@with_search
def digest(
    engine: Engine,
    search: Search,
    settings: Settings,
    as_json: bool,
    form: str,
    dated: bool,
    topic: str,
) -> None:
    """Show where the top hits agree, differ and stand alone."""
    hits = engine.search(search, settings, topic=topic)
    found = engine.digest(hits, search.query, settings)
    found = by_date(found) if dated else found
    if as_json:
        print_json(found)
    elif form != "text":
        click.echo(exports.FORMATS[form][2](found, search.query.text), nl=False)
    else:
        _print_count(engine, search, hits)
        if found.hits:
            _print_digest(found, settings.points_shown)


@click.command()
@with_search
def topics(engine: Engine, search: Search, settings: Settings, as_json: bool) -> None:
    """Sort the top hits into topics, for the --topic of search and digest."""
    reply = engine.topics(search, settings)
    if as_json:
        return print_json(reply)
    for topic in reply.topics:
        print_paragraph(topic.label, f"{len(topic.ids):3}  ")
    return None if reply.topics else click.echo("The hits do not divide into topics.")


def _print_digest(found: Digest, shown: int) -> None:
    numbers = {hit.id: number for number, hit in enumerate(found.hits, 1)}

    def cite(ids: Iterable[str]) -> str:
        return str(sorted({numbers[key] for key in ids}))

    _heading("Points" if found.points else "No two hits say the same thing.")
    points = [found.points[place] for place in sorted(shown_at_first(found.points, shown))]
    if found.points and not points:
        click.echo("  The hits agree only on other subjects than your query.")
    for point in points:
        print_paragraph(point.text, "  * ")
        if point.context:
            print_paragraph(f"After: {point.context.text}", "    ", dim=True)
        first = (
            point.first and f"; first in {cite([point.first.id])}, {date_text(point.first.date)}"
        )
        print_paragraph(
            f"{support_text(point)} {cite(s.id for s in point.sources)}{first or ''}",
            "    ",
            dim=True,
        )
        for conflict in point.conflicts:
            variants = (
                f"{v.text} {cite(v.ids)}{' (latest)' * v.latest}" for v in conflict.variants
            )
            print_paragraph(f"Sources differ: {' against '.join(variants)}", "    ", fg="red")
    if rest := len(found.points) - len(points):
        more = f"and {rest} more; " if points else ""
        click.echo(f"  {more}--format markdown lists them all")
    _heading("Summary")
    print_paragraph(" ".join(f"{span.text} {cite([span.id])}" for span in found.summary), "  ")
    _heading("Only here")
    for span in found.unique:
        print_paragraph(span.text, f"{cite([span.id]):>6} ")
    _heading("Sources")
    for hit in found.hits:
        print_paragraph(_reference(hit), f"{cite([hit.id]):>6} ")


def _print_count(engine: Engine, search: Search, hits: HitList) -> None:
    lacking = f", {hits.complete} with every word" * (hits.complete < hits.total)
    click.echo(f"{counted(hits.total, 'hit')}{lacking}" if hits.total else "No hits.")
    if hits.partial:
        click.echo("Part of the index did not answer, so these results are partial.")
    if not hits.complete and (correction := engine.did_you_mean(search.query.text)):
        click.echo(f"Did you mean: {printable(correction)}")


def _reference(hit: Hit) -> str:
    reprints = f"+{counted(len(hit.reprints), 'reprint')}" if hit.reprints else ""
    return reference_text(hit, reprints)


def _heading(text: str) -> None:
    click.secho(f"\n{text}", bold=True)
