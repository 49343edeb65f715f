"""A PDF has lines at places, not paragraphs. This finds the paragraphs again."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low

from msgspec import Struct

_BULLETS = tuple("•◦▪‣●■\uf0b7")
_SENTENCE_ENDS = tuple('.!?:”"')
_DIGITS = re.compile(r"\d+")


class TextLine(Struct, gc=False):
    """In points, from the bottom left. A line with a broken word runs on into the next."""

    text: str
    left: float
    right: float
    first_bottom: float
    last_bottom: float
    height: float


def paragraphs(lines: list[TextLine]) -> list[str]:
    if not lines:
        return []
    steps = sorted(
        step for a, b in pairwise(lines) if (step := a.last_bottom - b.first_bottom) > b.height / 2
    )
    # The lower quartile, since short paragraphs make wide steps as common as narrow ones.
    usual_step = steps[len(steps) // 4] if steps else 0.0
    usual_width = median_low(line.right - line.left for line in lines)
    blocks = [[lines[0].text]]
    for above, line in pairwise(lines):
        if _starts_paragraph(above, line, usual_step, usual_width):
            blocks.append([])
        blocks[-1].append(line.text)
    return ["\n".join(block) for block in blocks]


def _starts_paragraph(above: TextLine, line: TextLine, step: float, width: float) -> bool:
    if line.text.startswith(_BULLETS):
        return True
    drop = above.last_bottom - line.first_bottom
    if drop > 3 * line.height:
        return True
    # A sentence runs on, into the next column or another font too.
    if line.text[:1].islower():
        return False
    ends_short = above.right - above.left < 0.7 * width
    return (
        drop > 1.25 * step
        or drop < -line.height
        or abs(above.height - line.height) > 0.2 * line.height
        or (ends_short and above.text.endswith(_SENTENCE_ENDS))
    )


def without_running_lines(pages: list[list[str]]) -> list[list[str]]:
    """Drops the page numbers, headers and footers that would interrupt a sentence on each page."""
    counts = Counter(shape for page in pages for shape in set(_edges(page).values()))
    running = {shape for shape, count in counts.items() if count >= max(3, len(pages) * 0.4)}
    seen: set[str] = set()
    kept = []
    for page in pages:
        edges = {index: shape for index, shape in _edges(page).items() if shape in running}
        # The first with words stays, so that they can still be found.
        dropped = {index for index, shape in edges.items() if shape in seen or shape == "0"}
        seen.update(edges.values())
        kept.append([block for index, block in enumerate(page) if index not in dropped])
    return kept


def _edges(page: list[str]) -> dict[int, str]:
    """The short lines that stand first and last on a page of text, with any number as 0."""
    if len(page) < 2 or sum(map(len, page)) < 300:
        return {}
    return {
        index: _DIGITS.sub("0", page[index])
        for index in (0, len(page) - 1)
        if len(page[index]) < 100 and not page[index].endswith(_SENTENCE_ENDS)
    }


def join_pages(pages: list[list[str]]) -> tuple[str, list[int]]:
    """The whole text, and the offset at which each page starts."""
    parts, starts, length = [], [], 0
    for page in pages:
        text = "\n\n".join(page)
        gap = "" if not (length and text) else "\n" if text[0].islower() else "\n\n"
        starts.append(length + len(gap))
        parts += [gap, text]
        length += len(gap) + len(text)
    return "".join(parts), starts
