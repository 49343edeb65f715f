"""A document, and a place in one."""

from bisect import bisect_right
from operator import attrgetter
from typing import Literal

from msgspec import Struct

# "front" is a title page's authors and addresses, or a header of fields. "note" is a footnote.
BlockKind = Literal[
    "heading", "front", "contents", "code", "formula", "table", "caption", "note", "references"
]


class Block(Struct, frozen=True, array_like=True, gc=False):
    """A stretch of a document's text that its file's structure sets apart from running prose."""

    start: int
    end: int
    kind: BlockKind


class Document(Struct, frozen=True, cache_hash=True, weakref=True):
    id: str
    text: str
    title: str = ""
    url: str = ""
    # ISO 8601, so that dates sort as text: 2009, 2009-05, 2009-05-02 or 2009-05-02T10:00:00Z.
    date: str = ""
    # The outlet; readers default it to the URL's host.
    source: str = ""
    # An ISO 639-1 code, or empty to have it detected.
    language: str = ""
    # For paged formats, the offset in `text` at which each page starts.
    pages: tuple[int, ...] = ()
    # Documents with one parent are parts of one source, such as the chunks of an article.
    parent: str = ""
    # In order and without overlap. They are searched, but never quoted in a digest.
    blocks: tuple[Block, ...] = ()

    def page_at(self, offset: int) -> int | None:
        """The page, counted from 1, that holds an offset."""
        return bisect_right(self.pages, offset) or None

    def section_at(self, offset: int) -> str | None:
        """The last heading that starts before an offset."""
        before = range(bisect_right(self.blocks, offset, key=attrgetter("start")))
        for block in map(self.blocks.__getitem__, reversed(before)):
            if block.kind == "heading":
                return " ".join(self.text[block.start : block.end].split())
        return None


class Span(Struct, gc=False, omit_defaults=True):
    """Offsets count code points: `document.text[start:end] == text`."""

    id: str
    start: int
    end: int
    text: str
    page: int | None = None
    # The heading that it stands under, where that is known.
    section: str | None = None


def span_of(document: Document, start: int, end: int) -> Span:
    section = document.section_at(start) if document.blocks else None
    return Span(document.id, start, end, document.text[start:end], document.page_at(start), section)
