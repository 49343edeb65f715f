"""Users' text in the terminal, wrapped to its width."""

import shutil
import textwrap

import click

from webapp.output.printable import printable

_WIDEST = 100


def print_paragraph(
    text: str, opening: str, bold: bool = False, dim: bool = False, fg: str | None = None
) -> None:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    lines = textwrap.fill(
        printable(text), width, initial_indent=opening, subsequent_indent=" " * len(opening)
    )
    click.secho(lines, bold=bold or None, dim=dim or None, fg=fg)
