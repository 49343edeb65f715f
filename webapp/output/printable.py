"""Other people's text, made safe for a terminal."""

import re

# Control characters, direction overrides and lone surrogates.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line, in which escape codes are visible and do nothing."""
    return UNSAFE.sub(lambda char: ascii(char[0])[1:-1], " ".join(text.split()))
