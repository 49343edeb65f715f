"""Printing JSON."""

import click
import msgspec

from webapp.output.printable import UNSAFE


def print_json(value: object) -> None:
    """What the API returns. JSON leaves some control characters bare, so those are escaped too."""
    text = msgspec.json.encode(value).decode()
    click.echo(UNSAFE.sub(lambda char: f"\\u{ord(char[0]):04x}", text).encode())
