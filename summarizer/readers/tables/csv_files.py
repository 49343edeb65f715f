"""CSV and TSV, streamed."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, takewhile
from pathlib import Path

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.encoding import TextFile, has_stray_bytes
from summarizer.readers.files import Found, Problem
from summarizer.readers.limits import MAX_ROW_CHARACTERS
from summarizer.readers.options import ReadOptions
from summarizer.readers.rows import Row, read_rows
from summarizer.readers.tables.header import (
    FENCE,
    HEADER_SEARCH_LINES,
    Line,
    filled,
    find_header,
    known_fields,
    rows_below,
)

_SEPARATORS = ",;\t|"


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    file = TextFile(found.path, options)
    encoding = file.encoding()
    garbled: set[int] = set()
    text_lines = partial(_text_lines, found.path, encoding, garbled)
    first_lines = list(islice(text_lines(), HEADER_SEARCH_LINES * 4))
    separator = max(_SEPARATORS, key=partial(_fit, first_lines, options))
    top = _top(first_lines, separator)
    index, header = find_header(top, options)
    is_fenced = any(map(_is_fence, top[:index]))

    def rows() -> Iterator[Row]:
        lines = _parse(text_lines(), separator)
        below = islice(lines, index + 1, None)
        return rows_below(header, _no_wider(_to_fence(below) if is_fenced else below, len(header)))

    if header and "text" not in known_fields(header, options) and next(rows(), None) is None:
        raise InputError("has one line, and it is not a header with a text column")
    yield from read_rows(found, options, rows)
    yield from file.remarks()
    if garbled:
        others = f" ({len(garbled):,} lines are like this)" if len(garbled) > 1 else ""
        message = f"holds bytes that are not {encoding} text{others}; kept without them"
        yield Problem(
            found.path, f"line {min(garbled)}", f"{message}; try --encoding", skipped=False
        )


def _text_lines(path: str, encoding: str, garbled: set[int]) -> Iterator[str]:
    with Path(path).open(encoding=encoding, errors="surrogateescape") as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_ROW_CHARACTERS), ""), 1):
            if has_stray_bytes(line):
                garbled.add(number)
            if len(line) == MAX_ROW_CHARACTERS:
                raise InputError(f"has a line longer than {MAX_ROW_CHARACTERS:,} characters")
            yield line.removeprefix("\ufeff").rstrip("\x1a").replace("\0", " ")


def _top(first_lines: list[str], separator: str) -> list[Line]:
    return list(islice(_parse(first_lines, separator), HEADER_SEARCH_LINES))


def _fit(first_lines: list[str], options: ReadOptions, separator: str) -> tuple[int, int, int]:
    """The right separator reveals the header. Counting separators fails, since prose has commas."""
    top = _top(first_lines, separator)
    index, header = find_header(top, options)
    faults = sum(isinstance(cells, InputError) for _, cells in _no_wider(top[index:], len(header)))
    return len(known_fields(header, options)), len(header), -faults


def _is_fence(line: Line) -> bool:
    _, cells = line
    return (
        not isinstance(cells, InputError)
        and len(cells) == 1
        and bool(FENCE.fullmatch(str(cells[0])))
    )


def _to_fence(lines: Iterator[Line]) -> Iterator[Line]:
    """A table that was copied out of Markdown ends at its closing fence."""
    yield from takewhile(lambda line: not _is_fence(line), lines)
    for where, _ in islice(lines, 1):
        yield where, InputError("and what follows it stand after the table's closing fence")


def _no_wider(lines: Iterable[Line], width: int) -> Iterator[Line]:
    for where, cells in lines:
        if not isinstance(cells, InputError) and len(cells) > width:
            advice = "put quotes around text that holds the separator"
            yield where, InputError(f"has {len(cells)} cells under {width} columns; {advice}")
        else:
            yield where, cells


def _parse(text_lines: Iterable[str], separator: str) -> Iterator[Line]:
    """The lines that have cells. A quote that never closes costs its own line and no other."""
    numbered = enumerate(text_lines, 1)
    taken: list[tuple[int, str]] = []
    again: deque[tuple[int, str]] = deque()
    lines_read_again = 0

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(numbered, None):
            taken.append(line)
            yield line[1]

    while True:
        try:
            for cells in _reader(feed(), separator, strict=True):
                if separator == "\t" and _are_rows([line for _, line in taken], len(cells)):
                    yield from ((f"line {n}", filled(line.split("\t"))) for n, line in taken)
                elif values := filled(cells):
                    yield f"line {taken[0][0]}", values
                taken.clear()
            return
        except csv.Error:
            number, line = taken[0]
            yield f"line {number}", _loosely_quoted(line, separator)
            again.extendleft(reversed(taken[1:]))
            lines_read_again += len(taken) - 1
            taken.clear()
            if lines_read_again > 100 * number + 1_000_000:
                raise InputError(f"has too many unclosed quotes from line {number} on") from None


def _are_rows(lines: list[str], width: int) -> bool:
    """Whether lines that quotes would join are whole rows of a TSV that was written unquoted."""
    rows = [line.split("\t") for line in lines if line.strip()] if len(lines) > 1 else []
    if len(rows) < 2 or len({len(row) for row in rows}) > 1 or len(rows[0]) < max(width, 2):
        return False
    # As an id or a date does, some column has to run through them all.
    return any(
        all(cell.strip() and '"' not in cell for cell in column)
        and len({any(map(str.isdigit, cell)) for cell in column}) == 1
        for column in zip(*rows, strict=True)
    )


def _loosely_quoted(line: str, separator: str) -> list[object] | InputError:
    """Many programs write TSV without quoting, so a quotation can open a cell."""
    if separator == "\t":
        return filled(line.split(separator))
    if line.count('"') % 2:
        return InputError("has a quote that is never closed")
    cells = next(_reader([line], separator, strict=False))
    literal = line.split(separator)
    return filled(literal if len(literal) == len(cells) else cells)


def _reader(lines: Iterable[str], separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
