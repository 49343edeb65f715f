"""The commands that change or export a collection."""

import click

from summarizer.backends.location import Location
from summarizer.indexing import index_paths
from webapp.cli.location import with_location
from webapp.cli.terminal import printable


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path())
@with_location
def index(location: Location, paths: tuple[str, ...]) -> None:
    """Add files and folders to the collection."""
    report = index_paths(location.open(), paths)
    for problem in report.problems:
        click.echo(printable(str(problem)), err=True)
    click.echo(report)
    raise SystemExit(bool(report.skipped))
