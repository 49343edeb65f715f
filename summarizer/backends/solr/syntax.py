"""Solr's standard query syntax, with text in it as text."""

import re
from collections.abc import Sequence

from summarizer.backends.remote.typed import encodable

# Opens a query of ours, whatever default operator the handler has.
STANDARD = "{!lucene q.op=OR}"
# A foreign core may drop every word of a group, and Solr would then ignore the group.
NOTHING = "(*:* -*:*)"


def quoted(text: str) -> str:
    """Text in which the parser sees no syntax, and which UTF-8 can carry."""
    return '"' + encodable(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


def literal(word: str) -> str:
    """Likewise for one word, which is not to be a phrase."""
    word = word.lower() if word in ("AND", "OR", "NOT") else encodable(word)
    return re.sub(r'[\\+\-!():^\[\]"{}~*?|&/]', r"\\\g<0>", word)


def escaped(field: str) -> str:
    return re.sub(r"[^\w.]", r"\\\g<0>", field)


def any_of(field: str, values: Sequence[str]) -> str:
    return f"{escaped(field)}:({' OR '.join(map(quoted, values))})"
