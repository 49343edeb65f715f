"""Plain text files."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from summarizer.documents import Document
from summarizer.readers.encoding import read_text
from summarizer.readers.files import Found, Problem
from summarizer.readers.options import ReadOptions

_LINE_ON_ITS_OWN = re.compile(r"(.{1,150})\n(?:[ \t]*|[=-]{3,})\n")


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    text = read_text(found.path, options)
    yield Document(found.name, text, title_of(text, found))


def title_of(text: str, found: Found) -> str:
    """A short first line that stands alone and is no sentence, or else the file's name."""
    match = _LINE_ON_ITS_OWN.match(text.lstrip())
    line = match[1].strip() if match else ""
    if any(map(str.isalpha, line)) and not line.endswith((".", ",", ":", ";")):
        return line
    return PurePosixPath(found.name).stem
