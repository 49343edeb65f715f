"""A document's text as paragraphs, with its page breaks and one marked place."""

import re
from bisect import bisect_left
from itertools import pairwise

from markupsafe import Markup
from msgspec import Struct

from summarizer.documents import Document

_BLANK_LINES = re.compile(r"\n\s*\n")
# A line break with lower case after it is where a line was wrapped, unless it is in code.
_WRAP = re.compile(r"[ \t\r]*\n[ \t]*(?=[a-z(])")
_PAGE_MARK = Markup('<span class="page-mark" id="page-{0}">page {0}</span>')


class Paragraph(Struct):
    # A kind of block, or "prose".
    kind: str
    html: Markup


def paragraphs_of(document: Document, marked: tuple[int, int] | None) -> list[Paragraph]:
    text, found = document.text, []
    kinds = {block.start: block.kind for block in document.blocks}
    edges = {0, len(text), *kinds, *(block.end for block in document.blocks)}
    for start, end in pairwise(sorted(edges)):
        kind = kinds.get(start, "prose")
        breaks = [] if start in kinds else _BLANK_LINES.finditer(text, start, end)
        for first, last in pairwise([start, *(gap.end() for gap in breaks), end]):
            if html := _html(document, first, last, marked, kind).strip():
                found.append(Paragraph(kind, html))
    return found


def _html(
    document: Document, start: int, end: int, marked: tuple[int, int] | None, kind: str
) -> Markup:
    pages = range(bisect_left(document.pages, start), bisect_left(document.pages, end))
    # Of pages that start at one place, all but the last are empty.
    breaks = {document.pages[page]: page + 1 for page in pages}
    cuts = {start, end, *breaks, *(at for at in marked or () if start < at < end)}
    parts = []
    for first, last in pairwise(sorted(cuts)):
        piece = document.text[first:last]
        if kind == "prose":
            piece = piece.replace("\n", " ") if document.pages else _WRAP.sub(" ", piece)
        if first in breaks:
            parts.append(_PAGE_MARK.format(breaks[first]))
        if marked and marked[0] <= first < marked[1]:
            target = Markup(' id="span" tabindex="-1"') if first == marked[0] else ""
            piece = Markup("<mark{}>{}</mark>").format(target, piece)
        parts.append(Markup.escape(piece))
    return Markup("").join(parts)
