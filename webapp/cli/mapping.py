"""What a server says at its start of the foreign index that it reads."""

from collections.abc import Iterator

import click

from summarizer.backends.location import Location
from summarizer.backends.protocols import Mapped
from summarizer.backends.remote.options import ROLES
from webapp.output.phrases import counted
from webapp.output.printable import printable

_SAMPLE_CHARS = 60


def show_mapping(location: Location) -> None:
    """On standard error. Only a search server that is away for now does not stop the start."""
    if not location.remote:
        location.open().status()
        return
    from summarizer.backends.remote.layout import EmptyIndex
    from summarizer.backends.remote.nodes import RemoteFault

    try:
        status = location.open().status()
    except (RemoteFault, EmptyIndex) as fault:
        if isinstance(fault, RemoteFault) and fault.status == 400:
            raise
        click.echo(f"{printable(str(fault))} Searching starts once that is mended.", err=True)
        return
    name, count = location.remote.product.name, counted(status.documents, "document")
    click.echo(printable(f"{name} at {status.location} has {count}."), err=True)
    if status.mapped:
        click.echo("\n".join(_table(status.mapped)), err=True)


def _table(mapped: Mapped) -> Iterator[str]:
    yield "Hitgist reads these fields, shown here with a sample hit:\n"
    for role in (role for role in ROLES if role in mapped.fields):
        yield f"  {role:<9} {printable(mapped.fields[role])}"
        if value := getattr(mapped.example, role, ""):
            cut = "…" * (len(value) > _SAMPLE_CHARS)
            yield f"  {'':<9} “{printable(value[:_SAMPLE_CHARS])}{cut}”"
    yield "".join(f"\n  {printable(note)}" for note in mapped.notes) + "\n" * bool(mapped.notes)
