"""CSV and TSV, streamed."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.encoding import TextFile, has_stray_bytes
from summarizer.readers.files import Found, Problem
from summarizer.readers.limits import MAX_ROW_CHARACTERS
from summarizer.readers.options import ReadOptions
from summarizer.readers.rows import Row, read_rows
from summarizer.readers.tables.header import (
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
    index, header = find_header(_top(first_lines, separator), options)

    def rows() -> Iterator[Row]:
        lines = _parse(text_lines(), separator)
        return rows_below(header, _no_wider(islice(lines, index + 1, None), len(header)))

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
            yield line.removeprefix("\ufeff").rstrip("\x1a")


def _top(first_lines: list[str], separator: str) -> list[Line]:
    return list(islice(_parse(first_lines, separator), HEADER_SEARCH_LINES))


def _fit(first_lines: list[str], options: ReadOptions, separator: str) -> tuple[int, int, int]:
    """The right separator reveals the header. Counting separators fails, since prose has commas."""
    top = _top(first_lines, separator)
    index, header = find_header(top, options)
    faults = sum(isinstance(cells, InputError) for _, cells in _no_wider(top[index:], len(header)))
    return len(known_fields(header, options)), len(header), -faults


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
                if values := filled(cells):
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
