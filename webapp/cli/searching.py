"""`hitgist search` and `hitgist digest`."""

import click

from summarizer.backends.protocols import Search
from summarizer.digest.results import Digest, by_date, shown_at_first
from summarizer.engine import Engine
from summarizer.hits.results import Hit
from summarizer.search.paging import HitList
from summarizer.settings import Settings
from webapp.cli.json_output import print_json
from webapp.cli.paragraphs import print_paragraph
from webapp.cli.queries import with_search
from webapp.output import exports
from webapp.output.phrases import PARTIAL, counted, reading_text, reference_text
from webapp.output.printable import printable
from webapp.output.report import notes_on, sections_of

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
    if hits.partial:
        click.echo(PARTIAL)
    for hit in reply.hits:
        click.echo()
        print_paragraph(_reference(hit), f"{hit.number:2}. ", bold=True)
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
        click.echo(exports.FORMATS[form].write(found, search.query.text, ()), nl=False)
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
    points = [found.points[place] for place in sorted(shown_at_first(found.points, shown))]
    notes = [f"{reading_text(found)}.", *notes_on(found)]
    if not points:
        agreed = "The hits agree only on other subjects than your query."
        notes.append(agreed if found.points else "No two hits say the same thing.")
    if rest := len(found.points) - len(points):
        notes.append(f"--format markdown has {counted(rest, 'more point')}.")
    print_paragraph(" ".join(notes), "", dim=True)
    for section in sections_of(found, points):
        _heading(section.title)
        for line in section.lines:
            print_paragraph(line.text(), "  " if section.is_prose else "  * ")
            for detail in line.under:
                print_paragraph(detail.text(), "      ", dim=len(detail.parts) == 1)
    _heading("Sources")
    for hit in found.hits:
        print_paragraph(_reference(hit), f"{[hit.number]!s:>6} ")


def _print_count(engine: Engine, search: Search, hits: HitList) -> None:
    lacking = f", {hits.complete} with every word" * (hits.complete < hits.total)
    click.echo(f"{counted(hits.total, 'hit')}{lacking}" if hits.total else "No hits.")
    if not hits.complete and (correction := engine.did_you_mean(search.query.text)):
        click.echo(f"Did you mean: {printable(correction)}")


def _reference(hit: Hit) -> str:
    reprints = f"+{counted(len(hit.reprints), 'reprint')}" if hit.reprints else ""
    return reference_text(hit, reprints)


def _heading(text: str) -> None:
    click.secho(f"\n{text}", bold=True)
