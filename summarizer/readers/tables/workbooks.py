"""XLSX workbooks: every sheet that has a text column."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from lxml import etree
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

_MOST_COLUMNS = 16_384


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    sheets, left_out = _sheets(found)
    for title, remark in left_out.items():
        yield Problem(found.path, f"sheet {title!r}", remark, skipped=False)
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


def _sheets(found: Found) -> tuple[dict[str, list[Line]], dict[str, str]]:
    """By each sheet's title: the lines that show, and a remark on what is hidden."""
    sheets: dict[str, list[Line]] = {}
    left_out = {}
    # openpyxl warns of styles and extensions that it would lose on saving.
    with warnings.catch_warnings(action="ignore"):
        content = checked_archive(found)
        workbook = load_workbook(content, read_only=True, data_only=True, keep_links=False)
        for sheet in workbook.worksheets:
            if sheet.sheet_state != "visible":
                left_out[sheet.title] = "is hidden, so it was left out"
                continue
            rows, columns = _hidden(sheet)
            if rows or columns:
                left_out[sheet.title] = "has hidden rows or columns, which were left out"
            # Some programs state too small a size for a sheet, which would cut it short.
            sheet.reset_dimensions()
            prefix = f"sheet {sheet.title!r}, " if len(workbook.worksheets) > 1 else ""
            sheets[sheet.title] = [
                (f"{prefix}row {number}", values)
                for number, row in enumerate(sheet.iter_rows(values_only=True), 1)
                if number not in rows and (values := _values(row, columns))
            ]
    return sheets, left_out


def _hidden(sheet: Any) -> tuple[set[int], set[int]]:
    """The numbers of hidden rows and columns, which openpyxl does not give when it streams."""
    rows: set[int] = set()
    columns: set[int] = set()
    number = 0
    with sheet._get_source() as source:
        for _, element in etree.iterparse(source, tag=("{*}row", "{*}col"), resolve_entities=False):
            is_hidden = element.get("hidden") in ("1", "true")
            if element.tag.endswith("row"):
                number = int(element.get("r", number + 1))
                if is_hidden:
                    rows.add(number)
            elif is_hidden:
                last = min(int(element.get("max")), _MOST_COLUMNS)
                columns.update(range(int(element.get("min")), last + 1))
            element.clear()
    return rows, columns


def _values(row: Sequence[object], hidden_columns: set[int]) -> list[object]:
    return filled(
        [
            unescape(cell).replace("\r\n", "\n") if isinstance(cell, str) else cell
            for number, cell in enumerate(row, 1)
            if number not in hidden_columns
        ]
    )
