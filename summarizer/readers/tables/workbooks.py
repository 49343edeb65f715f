"""XLSX workbooks: every sheet that has a text column."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from summarizer.documents import Document
from summarizer.readers.files import Found, Problem
from summarizer.readers.office.archive import check_archive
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


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    check_archive(found)
    with_text: list[Row] = []
    without_text: dict[str, list[Row]] = {}
    for title, lines in _sheets(found).items():
        index, header = find_header(lines[:HEADER_SEARCH_LINES], options)
        rows = list(rows_below(header, lines[index + 1 :]))
        if "text" in known_fields(header, options):
            with_text += rows
        elif rows:
            without_text[title] = rows
    if with_text:
        for title in without_text:
            message = "has no text column, so it was passed over"
            yield Problem(found.path, f"sheet {title!r}", message, skipped=False)
    # With no text anywhere, the first sheet's columns make the refusal's message.
    rows = with_text or next(iter(without_text.values()), [])
    yield from read_rows(found, options, lambda: iter(rows))


def _sheets(found: Found) -> dict[str, list[Line]]:
    sheets = {}
    # openpyxl warns of styles and extensions that it would lose on saving.
    with warnings.catch_warnings(action="ignore"), Path(found.path).open("rb") as file:
        workbook = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        for sheet in workbook.worksheets:
            # Some programs state too small a size for a sheet, which would cut it short.
            sheet.reset_dimensions()
            prefix = f"sheet {sheet.title!r}, " if len(workbook.worksheets) > 1 else ""
            sheets[sheet.title] = list(_lines(sheet.iter_rows(values_only=True), prefix))
    return sheets


def _lines(rows: Iterable[Sequence[object]], prefix: str) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        cells = [
            unescape(cell).replace("\r\n", "\n") if isinstance(cell, str) else cell for cell in row
        ]
        if values := filled(cells):
            yield f"{prefix}row {number}", values
