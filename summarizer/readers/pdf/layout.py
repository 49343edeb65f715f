"""A PDF has lines at places, not paragraphs. This finds the paragraphs again."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low

from msgspec import Struct

_BULLETS = tuple("•◦▪‣●■\uf0b7")
_SENTENCE_ENDS = tuple('.!?:”"')
_DIGITS = re.compile(r"\d+")
# PDFium joins a word that was broken over two lines, and leaves this in place of the hyphen.
_SEAM = "\ufffe"
_WORD = re.compile(rf"[\w{_SEAM}-]+")
_FULL_PAGE_LINES = 6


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
    indented = line.left - above.left > 0.7 * line.height
    return (
        drop > 1.25 * step
        or drop < -line.height
        or abs(above.height - line.height) > 0.2 * line.height
        or ((ends_short or indented) and above.text.endswith(_SENTENCE_ENDS))
    )


def without_running_lines(pages: list[list[TextLine]]) -> list[list[TextLine]]:
    """Drops the page numbers, headers and footers that would interrupt a sentence on each page."""
    marks = [_marks(lines, number) for number, lines in enumerate(pages)]
    # On a nearly empty page the highest line is as likely the text, so it proves nothing.
    full = [
        page for page, lines in zip(marks, pages, strict=True) if len(lines) >= _FULL_PAGE_LINES
    ]
    counts = Counter(mark for page in full for mark in {mark for _, mark in page})
    enough = max(3, len(pages) * 0.4)
    kept = []
    for number, (lines, page) in enumerate(zip(pages, marks, strict=True)):
        running = {index for index, mark in page if counts[mark] >= enough}
        # The first page's first line may well be the title that the header repeats.
        kept.append([line for i, line in enumerate(lines) if i not in running or i == number == 0])
    return kept


def _marks(lines: list[TextLine], page_number: int) -> list[tuple[int, tuple[int, str]]]:
    """What a highest or lowest line shares with its like on other pages: its place and words."""
    heights = [round(line.first_bottom) for line in lines]
    edges = min(heights, default=0), max(heights, default=0)
    marks = []
    for index, (line, height) in enumerate(zip(lines, heights, strict=True)):
        if height in edges and len(line.text) < 150:
            # A page number is one that keeps its distance from the count of pages.
            counted = [
                f"{line.text[: n.start()]}#{int(n[0]) - page_number}{line.text[n.end() :]}"
                for n in _DIGITS.finditer(line.text)
            ]
            marks += [(index, (height, text)) for text in (line.text, *counted)]
    return marks


def mend_broken_words(pages: list[list[TextLine]]) -> None:
    """The file's other words tell the hyphen of "govern-ment" from that of "year-earlier"."""
    lines = [line for page in pages for line in page]
    broken = [line for line in lines if _SEAM in line.text]
    if not broken:
        return
    text = " ".join(line.text for line in lines).lower()
    words = {word for word in _WORD.findall(text) if _SEAM not in word}

    def mended(match: re.Match[str]) -> str:
        parts = match[0].split(_SEAM)
        joined, hyphenated = "".join(parts), "-".join(parts)
        is_compound = hyphenated.lower() in words or all(
            len(part) > 2 and part.lower() in words for part in parts
        )
        return hyphenated if is_compound and joined.lower() not in words else joined

    for line in broken:
        line.text = _WORD.sub(mended, line.text)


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
