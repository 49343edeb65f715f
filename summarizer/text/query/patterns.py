"""Terms that stand for many: "replicat*", or "fiets????*" for four or more letters after it."""

import re

from summarizer.text.query.spellings import Phrase

# What a match of a pattern scores, whichever term it is. A word as typed scores far more.
PATTERN_SCORE = 0.1


def is_pattern(phrase: Phrase) -> bool:
    return phrase[0].endswith("*")


def start_of(pattern: str) -> str:
    return pattern.rstrip("?*")


def regex_of(pattern: str) -> str:
    """In the syntax that Python and tantivy share."""
    start = re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", start_of(pattern))
    return f"{start}{'.' * pattern.count('?')}.*"
