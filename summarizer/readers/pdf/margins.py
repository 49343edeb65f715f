"""Running heads, footers and page numbers, which would interrupt a sentence on every page."""

import re
from collections import Counter
from collections.abc import Iterator

from summarizer.readers.pdf.lines import Line
from summarizer.readers.structure.conventions import CAPTION

_NUMBER = re.compile(r"\d{1,5}")
_PAGE_NUMBER = re.compile(r"(?i:page )?[-–— ]*(?:(\d{1,4})|[ivx]{1,5})(?: (?:of|/) \d+)?[-–— ]*")
_FULL_PAGE_LINES = 6
_LONGEST_RUNNING_LINE = 200
_MOST_MARGIN_LINES = 4
_TELLING_LETTERS = 30
# In ems. A margin's lines stand at least this far from the text.
_MARGIN_GAP = 1.7

# What a line shares with its like on other pages: its height, and its words or its page number.
_Trait = tuple[int, str | int]


def without_running_lines(pages: list[list[Line]]) -> Iterator[tuple[list[Line], list[Line]]]:
    """Each page's own lines, and the running ones whose words no earlier page had."""
    margins = [[*_margin(lines, top=True), *_margin(lines, top=False)] for lines in pages]
    counts = Counter(
        trait
        for number, lines in enumerate(margins)
        # On a nearly empty page the highest line is as likely the text, so it proves nothing.
        if len(pages[number]) >= _FULL_PAGE_LINES
        for trait in {trait for line in lines for trait in _traits(line, number)}
    )
    enough = 2 if len(pages) < 7 else 3

    def is_running(line: Line, number: int) -> bool:
        lone = _PAGE_NUMBER.fullmatch(line.text)
        if lone and int(lone[1] or 0) <= len(pages):
            return True
        return any(
            sum(counts[height + step, what] for step in (-1, 0, 1)) >= enough
            for height, what in _traits(line, number)
        )

    seen = {""}
    for number, (lines, margin) in enumerate(zip(pages, margins, strict=True)):
        running = {id(line): line for line in margin if is_running(line, number)}
        if number == 0 and lines and _letters(lines[0]) and id(lines[0]) in running:
            # The first page's first line may well be the title that the header repeats.
            seen.add(_letters(running.pop(id(lines[0]))))
        new = {_letters(line): line for line in running.values() if _letters(line) not in seen}
        seen.update(new)
        yield [line for line in lines if id(line) not in running], list(new.values())


def _letters(line: Line) -> str:
    """Empty for a page number, however it is written."""
    return "" if _PAGE_NUMBER.fullmatch(line.text) else "".join(filter(str.isalpha, line.text))


def _margin(lines: list[Line], *, top: bool) -> list[Line]:
    """The outermost few lines, as far as the last gap among them."""
    outermost = sorted(lines, key=lambda line: line.baseline, reverse=top)[: _MOST_MARGIN_LINES + 1]
    count = 0
    for index in range(1, len(outermost)):
        outer, inner = outermost[index - 1], outermost[index]
        if abs(inner.baseline - outermost[0].baseline) > 12 * outer.size and count:
            break
        if abs(outer.baseline - inner.baseline) > _MARGIN_GAP * outer.size:
            count = index
    return [line for line in outermost[:count] if len(line.text) < _LONGEST_RUNNING_LINE]


def _traits(line: Line, page_number: int) -> Iterator[_Trait]:
    height = round(line.baseline / 4)
    words = _letters(line)
    # A page number is one that keeps its distance from the count of pages.
    distances = [int(number) - page_number for number in _NUMBER.findall(line.text)]
    yield height, "".join(line.text.split())
    if len(words) > _TELLING_LETTERS and not CAPTION.match(line.text):
        # From one scanned page to the next a line shifts, and OCR misreads its figures.
        yield 0, words
    for distance in distances:
        yield height, f"{words}#{distance}"
    cells = line.text.split("\t")
    for cell in {cells[0], cells[-1]}:
        if _NUMBER.fullmatch(cell):
            yield height, int(cell) - page_number
