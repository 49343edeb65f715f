"""XLSX workbooks: every sheet that has a text column."""

import warnings
from collections.abc import Iterable, Iterator, Sequence

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from summarizer.documents import Document
from summarizer.readers.files import Found, Problem
from summarizer.readers.office.archive import checked_archive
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
    sheets, hidden = _sheets(found)
    for title in hidden:
        yield Problem(
            found.path, f"sheet {title!r}", "is hidden, so it was left out", skipped=False
        )
    with_text: list[Row] = []
    without_text: dict[str, list[Row]] = {}
    for title, lines in sheets.items():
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


def _sheets(found: Found) -> tuple[dict[str, list[Line]], list[str]]:
    """The lines of each sheet that shows, and the titles of those that are hidden."""
    sheets, hidden = {}, []
    # openpyxl warns of styles and extensions that it would lose on saving.
    with warnings.catch_warnings(action="ignore"):
        content = checked_archive(found)
        workbook = load_workbook(content, read_only=True, data_only=True, keep_links=False)
        for sheet in workbook.worksheets:
            if sheet.sheet_state != "visible":
                hidden.append(sheet.title)
                continue
            # Some programs state too small a size for a sheet, which would cut it short.
            sheet.reset_dimensions()
            prefix = f"sheet {sheet.title!r}, " if len(workbook.worksheets) > 1 else ""
            sheets[sheet.title] = list(_lines(sheet.iter_rows(values_only=True), prefix))
    return sheets, hidden


def _lines(rows: Iterable[Sequence[object]], prefix: str) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        cells = [
            unescape(cell).replace("\r\n", "\n") if isinstance(cell, str) else cell for cell in row
        ]
        if values := filled(cells):
            yield f"{prefix}row {number}", values
