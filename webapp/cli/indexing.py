"""The commands that change or export a collection."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import IO, Any, get_args

import click

from summarizer.backends.location import Location
from summarizer.indexing import Progress, export_documents, index_paths, remove_names
from summarizer.indexing.report import OnProgress
from summarizer.readers import DateOrder, Problem, ReadOptions
from webapp.allocator import keep_freed_memory
from webapp.cli.location import with_location
from webapp.output.printable import printable

_COLUMNS = ("id", "title", "text", "url", "date", "source", "language")
_PROBLEMS_SHOWN_PER_FILE = 20
_BAR_AFTER_SECONDS = 0.3
# More would wait for the one process that writes, and only take memory.
_MOST_PROCESSES = 4


def _with_columns(command: Callable[..., None]) -> Callable[..., None]:
    for field in reversed(_COLUMNS):
        about = f"The column that holds the {field}."
        command = click.option(f"--{field}-column", metavar="NAME", help=about)(command)
    return command


def _usual_processes() -> int:
    cores = os.cpu_count() or 1
    return min(cores, _MOST_PROCESSES) if cores > 1 else 0


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(readable=False), metavar="PATH_OR_URL..."
)
@click.option("--prune", is_flag=True, help="Drop the documents of files that have left the paths.")
@click.option(
    "--full-articles", is_flag=True, help="Fetch the page behind each entry of a feed URL."
)
@_with_columns
@click.option(
    "--date-order",
    type=click.Choice(get_args(DateOrder), case_sensitive=False),
    help="How to read a date such as 01/02/2024, where its file does not show it.",
)
@click.option("--encoding", metavar="NAME", help="The encoding of text files. [default: detected]")
@click.option(
    "--processes",
    type=click.IntRange(0, 32),
    default=_usual_processes,
    help=f"Worker processes for a long run. [default: one a core, up to {_MOST_PROCESSES}]",
)
@with_location
def index(
    location: Location,
    paths: tuple[str, ...],
    prune: bool,
    full_articles: bool,
    processes: int,
    **options: Any,
) -> None:
    """Add files, folders, feeds and web pages to the collection.

    Run it again to read what has changed. The exit status is 1 if anything was skipped.
    """
    if not all(paths):
        raise click.UsageError("A path is empty. For the current folder, give a full stop.")
    keep_freed_memory()
    with _progress_bar() as progress:
        report = index_paths(
            location.open_store(), paths, ReadOptions(**options), prune=prune, progress=progress,
            full_articles=full_articles, processes=processes, leave_out=location.own_files(paths),
        )  # fmt: skip
    _show_problems(report.problems)
    click.echo(report)
    if report.skipped:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="ID_OR_PATH...")
@with_location
def remove(location: Location, names: tuple[str, ...]) -> None:
    """Remove documents by id, or by the file, folder or URL that they came from.

    The files themselves stay, and indexing them again brings the documents back.
    """
    report = remove_names(location.open_store(), names)
    _show_problems(report.problems)
    click.echo(f"{report.removed:,} removed")


@click.command()
@click.argument("file", default="-", type=click.Path(dir_okay=False, allow_dash=True))
@with_location
def export(location: Location, file: str) -> None:
    """Write every document as JSON Lines, to FILE or to standard output."""
    backend = location.open()
    # A mistyped data folder must not replace a backup with an empty file.
    if not (status := backend.status()).documents:
        raise click.ClickException(printable(f"There are no documents in {status.location}."))
    try:
        with _whole_or_not_at_all(file) as output:
            count = export_documents(backend, output)
    except BrokenPipeError:
        raise
    except OSError as error:
        message = f"{file} cannot be written: {error.strerror}"
        raise click.ClickException(printable(message)) from error
    click.echo(f"{count:,} exported", err=True)


@contextmanager
def _whole_or_not_at_all(file: str) -> Iterator[IO[bytes]]:
    """click's own atomic files take the old one's place even after an error."""
    path = Path(file)
    if file == "-" or (path.exists() and not path.is_file()):
        with click.open_file(file, "wb") as stream:
            yield stream
            stream.flush()
        return
    from tempfile import TemporaryDirectory

    path = path.resolve()
    with TemporaryDirectory(prefix=".export-", dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.touch(path.stat().st_mode if path.exists() else 0o666)
        with draft.open("wb") as output:
            yield output
            output.flush()
            os.fsync(output.fileno())
        draft.replace(path)


@contextmanager
def _progress_bar() -> Iterator[OnProgress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    layout = "{percentage:3.0f}%|{bar}| {desc} [{elapsed}<{remaining}]"
    with tqdm(bar_format=layout, delay=_BAR_AFTER_SECONDS, leave=False, miniters=0) as bar:

        def show(progress: Progress) -> None:
            bar.total = progress.total_bytes
            bar.set_description_str(f"{progress.documents:,} documents", refresh=False)
            bar.update(progress.done_bytes - bar.n)

        yield show


def _show_problems(problems: list[Problem]) -> None:
    for path, group in groupby(problems, attrgetter("path")):
        # Whatever was left out comes before remarks.
        found = sorted(group, key=lambda problem: not problem.skipped)
        shown = found[:_PROBLEMS_SHOWN_PER_FILE]
        if len(found) > len(shown):
            shown.append(Problem(path, "", f"and {len(found) - len(shown):,} more", skipped=False))
        for problem in shown:
            label = "Skipped" if problem.skipped else "Note"
            click.echo(printable(f"{label}: {problem}"), err=True)
