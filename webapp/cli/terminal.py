"""Other people's text, made safe to print."""

import re

import click
import msgspec

# Control characters, direction overrides and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line, in which escape codes are visible and do nothing."""
    return _UNSAFE.sub(lambda char: ascii(char[0])[1:-1], " ".join(text.split()))


def print_json(value: object) -> None:
    """What the API returns. JSON leaves some control characters bare, so those are escaped too."""
    text = msgspec.json.encode(value).decode()
    click.echo(_UNSAFE.sub(lambda char: f"\\u{ord(char[0]):04x}", text).encode())
