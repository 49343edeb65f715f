"""What CSV files and workbooks share: finding the header, and naming the cells below it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from summarizer.errors import InputError
from summarizer.readers.columns import columns_of
from summarizer.readers.options import ReadOptions
from summarizer.readers.rows import Row

# Where a line of a table stands, and its cells or the reason why it could not be read.
Line = tuple[str, Sequence[object] | InputError]

# Opens or closes a block of code in Markdown.
FENCE = re.compile(r"(?:`{3,}|~{3,}) ?\w*")
HEADER_SEARCH_LINES = 50
_LONGEST_NAME = 100


def filled(cells: Sequence[object]) -> list[object]:
    """Cells without their padding, and without the empty ones at the end."""
    values = [cell.strip() if isinstance(cell, str) else cell for cell in cells]
    while values and values[-1] in (None, ""):
        values.pop()
    return values


def known_fields(cells: Sequence[object], options: ReadOptions) -> set[str]:
    names = tuple(str(cell)[:_LONGEST_NAME] for cell in cells)
    return set(columns_of(names, options))


def find_header(top: Sequence[Line], options: ReadOptions) -> tuple[int, Sequence[object]]:
    """The line that names the most fields, and its index. What stands above it is a title."""
    best: tuple[int, Sequence[object]] = 0, ()
    best_score, widest = (-1, 0), 0
    for index, (_, cells) in enumerate(top):
        if isinstance(cells, InputError):
            continue
        fields = known_fields(cells, options)
        width = sum(cell not in (None, "") for cell in cells)
        # One cell that reads "story" does not make a header of a row in the table's body.
        plausible = len(fields) > 1 or width > widest or widest == 1
        if plausible and (len(fields), width) > best_score:
            best, best_score = (index, cells), (len(fields), width)
            if "text" in fields and len(fields) > 1:
                break
        widest = max(widest, width)
    return best


def rows_below(header: Sequence[object], lines: Iterable[Line]) -> Iterator[Row]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = "" if cell is None else str(cell)
        names[name if name and name not in names else f"{name} (column {number})".strip()] = None
    for where, cells in lines:
        if isinstance(cells, InputError):
            yield where, cells
        # Exports that were joined repeat their header.
        elif cells != header:
            yield where, dict.fromkeys(names) | dict(zip(names, cells, strict=False))
