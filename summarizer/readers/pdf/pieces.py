"""Stacks of lines -> the pieces of paragraphs that stand on a page."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from summarizer.documents import BlockKind
from summarizer.readers.pdf.lines import Line
from summarizer.readers.pdf.order import Stack
from summarizer.readers.structure.superscripts import with_powers

BULLET = re.compile(r"[•◦▪‣●■□▸►➢✓·\uf0b7\uf0a7\uf0d8]\s*|[\ufffd–-]\s+(?=[A-Z])")
_LIST_NUMBER = re.compile(r"(?:\[\w{1,8}\]|\(?(?:\d{1,2}|[a-z]|[ivx]+)\)|\d{1,3}\.)\s")
_SENTENCE_END = re.compile(r"[.!?:。！？؟][\"'”’)\]]*(?: \[\d+\]| [□∎✷\ufffd])?$")


class Piece(Struct, gc=False):
    """A paragraph, or as much of one as a column holds."""

    lines: list[Line]
    page: int
    # The lines joined as they are, to be judged by and not to be shown.
    text: str
    kind: BlockKind | None = None

    @property
    def size(self) -> float:
        return self.lines[len(self.lines) // 2].size

    @property
    def ends_sentence(self) -> bool:
        return ends_sentence(self.text)

    @property
    def is_justified(self) -> bool:
        """Whether it has several lines, and most are filled as running text fills them."""
        margin = max(line.right for line in self.lines)
        short = sum(ends_short(line, following, margin) for line, following in pairwise(self.lines))
        return 2 * short < len(self.lines) - 1


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text.rstrip()[-10:]) is not None


def piece_of(lines: list[Line], page: int) -> Piece:
    return Piece(lines, page, " ".join(with_powers(" ".join(x.text for x in lines)).split()))


def pieces_of(stack: Stack, page: int) -> Iterator[Piece]:
    start = 0
    for index in range(1, len(stack)):
        margin = max(line.right for line in stack[max(index - 2, 0) : index + 2])
        if _starts_paragraph(stack[index], stack[index - 1], stack[start], margin):
            yield piece_of(stack[start:index], page)
            start = index
    yield piece_of(stack[start:], page)


def ends_short(line: Line, following: Line, margin: float) -> bool:
    """Whether the following line's first word would have fitted, with room to spare."""
    word = following.text.split(maxsplit=1)[0]
    # Letters differ in width, so this allows for wide ones.
    word_width = 1.3 * following.width * len(word) / len(following.text)
    return margin - line.right > word_width + line.size


def _starts_paragraph(line: Line, above: Line, first: Line, margin: float) -> bool:
    """`first` opens the paragraph that the line above is in."""
    is_finished = ends_sentence(with_powers(above.text))
    if BULLET.match(line.text) or (line.opens_with_mark and is_finished):
        return True
    is_short = ends_short(above, line, margin)
    is_after_item = above.text.endswith(";") or _LIST_NUMBER.match(first.text)
    if _LIST_NUMBER.match(line.text) and (is_finished or is_short or is_after_item):
        return True
    if line.is_monospaced and not above.is_monospaced:
        return is_finished and is_short  # Or else it is a long name in a sentence.
    if first.is_monospaced and above.is_monospaced and not line.is_monospaced:
        return is_short or line.text[0].isupper()
    if line.text[0].islower():
        return is_finished and is_short
    if line.is_bold != above.is_bold and (is_finished or is_short or above.is_bold):
        return True
    indent = line.left - above.left
    if abs(indent + line.right - above.right) < line.size < abs(indent) and not is_finished:
        return False  # Centred lines are as long as they happen to be.
    is_hanging = above is first and (BULLET.match(above.text) or _LIST_NUMBER.match(above.text))
    return is_short or (is_finished and indent > 0.7 * line.size and not is_hanging)
