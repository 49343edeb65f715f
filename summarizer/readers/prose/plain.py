"""Plain text files."""

from collections.abc import Iterator

from summarizer.documents import Document
from summarizer.readers.encoding import TextFile
from summarizer.readers.files import Found, NoTextError, Problem
from summarizer.readers.options import ReadOptions
from summarizer.readers.structure.record import title_of


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    file = TextFile(found.path, options)
    text = file.read()
    if not text.strip():
        raise NoTextError("has no text")
    yield Document(found.name, text, title_of(text, found))
    yield from file.remarks()
