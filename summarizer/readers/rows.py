"""Rows -> documents, with what only the whole file can tell: repeated ids and the date order."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from reprlib import repr as brief

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.columns import (
    USUAL_NAMES,
    columns_of,
    no_text_column,
    plain_name,
    unused_likely_columns,
)
from summarizer.readers.date_order import AmbiguousDateError, AmbiguousYearError, DateOrder
from summarizer.readers.dates import normal_date, order_shown_by
from summarizer.readers.files import Found, Problem
from summarizer.readers.options import ReadOptions
from summarizer.readers.records import document_from_fields, fields_of

# Where a row stands, and its cells or the reason why it could not be read.
Row = tuple[str, Mapping[str, object] | InputError]


def read_rows(
    found: Found, options: ReadOptions, rows: Callable[[], Iterator[Row]], *, single: bool = False
) -> Iterator[Document | Problem]:
    """`rows` starts from the top at each call, so that looking ahead needs no memory."""
    return _RowReader(found, options, rows, single).read()


def read_record(
    found: Found, options: ReadOptions, record: Mapping[str, object]
) -> Iterator[Document | Problem]:
    """For a file that is one document, and has no columns for the options to name."""
    options = ReadOptions(date_order=options.date_order)
    return read_rows(found, options, lambda: iter([("", record)]), single=True)


class _RowReader:
    def __init__(
        self, found: Found, options: ReadOptions, rows: Callable[[], Iterator[Row]], single: bool
    ) -> None:
        self.found = found
        self.options = options
        self.rows = rows
        self.single = single
        self.id_counts: dict[str, int] = {}
        self.names_seen: set[str] = set()
        # A fault that tends to run down a whole column is told once: its first place, and a count.
        self.remarks: dict[str, tuple[str, str, int]] = {}

    def read(self) -> Iterator[Document | Problem]:
        number = 0
        for number, (where, record) in enumerate(self.rows(), 1):
            if isinstance(record, InputError):
                yield Problem(self.found.path, where, str(record))
                continue
            names = tuple(record)
            columns = columns_of(names, self.options)
            self.names_seen.update(names)
            if "text" not in columns:
                fault = f"the column {no_text_column(names, self.options)}"
                if not self.has_text_column:
                    raise InputError(f"{fault}; name the one with the text with --text-column")
                self.remark("text", where, f"{fault}; kept without text")
            faults: list[str] = []
            try:
                fields = fields_of(record, columns, faults)
            except InputError as error:
                yield Problem(self.found.path, where, str(error))
                continue
            for fault in faults:
                self.remark(fault, where, f"{fault}; kept without it")
            if "date" in fields:
                fields["date"] = self.date(fields["date"], where)
            fallback_id = self.found.name if self.single else f"{self.found.name}#{number}"
            given_id = fields["id"] if fields.get("id", "").strip() else fallback_id
            fields["id"] = self.free_id(given_id)
            if fields["id"] != given_id:
                message = f"the id {brief(given_id)} is used twice; kept as {brief(fields['id'])}"
                yield Problem(self.found.path, where, message, skipped=False)
            yield document_from_fields(fields, fallback_id)
        if not number:
            yield Problem(self.found.path, "", "holds no documents", skipped=False)
        yield from self.closing_remarks()

    def free_id(self, given: str) -> str:
        free = given
        while free in self.id_counts:
            self.id_counts[given] += 1
            free = f"{given}~{self.id_counts[given]}"
        self.id_counts[free] = 1
        return free

    def date(self, text: str, where: str) -> str:
        try:
            try:
                return normal_date(text)
            except AmbiguousDateError as error:
                # Dates with slashes say nothing of where those with hyphens have their year.
                is_year = isinstance(error, AmbiguousYearError)
                return normal_date(text, self.hyphened_order if is_year else self.date_order)
        except AmbiguousDateError as error:
            orders = "ymd|dmy|mdy" if isinstance(error, AmbiguousYearError) else "dmy|mdy"
            advice = f"say which with --date-order {orders}"
            self.remark(orders, where, f"{error}; kept without a date; {advice}")
        except InputError as error:
            self.remark("date", where, f"{error}; kept without a date")
        return ""

    def remark(self, kind: str, where: str, message: str) -> None:
        where, message, count = self.remarks.get(kind, (where, message, 0))
        self.remarks[kind] = where, message, count + 1

    def closing_remarks(self) -> Iterator[Problem]:
        for where, message, count in self.remarks.values():
            others = f" ({count:,} rows are like this)" if count > 1 else ""
            yield Problem(self.found.path, where, message + others, skipped=False)
        likely = unused_likely_columns(sorted(self.names_seen), self.options)
        for field, names in likely.items():
            shown = " or ".join(map(brief, names[:3]))
            message = (
                f"has no {field} column by a usual name; if it is {shown}, give --{field}-column"
            )
            yield Problem(self.found.path, "", message, skipped=False)
        present = set(map(plain_name, self.names_seen))
        for field in USUAL_NAMES:
            named = self.options.column_for(field)
            if named and present and plain_name(named) not in present:
                message = f"has no column {named!r} for --{field}-column; the usual names were used"
                yield Problem(self.found.path, "", message, skipped=False)

    def look_ahead(self, field: str) -> Iterator[object]:
        """A field's cells, down the file to its end or to damage that reading will report."""
        with suppress(InputError, UnicodeError):
            for _, record in self.rows():
                if not isinstance(record, InputError):
                    for name in columns_of(tuple(record), self.options).get(field, ()):
                        yield record[name]
                        if record[name]:
                            break

    @cached_property
    def has_text_column(self) -> bool:
        return any(True for _ in self.look_ahead("text"))

    @cached_property
    def date_order(self) -> DateOrder | None:
        return self.order_of(self.look_ahead("date"))

    @cached_property
    def hyphened_order(self) -> DateOrder | None:
        return self.order_of(cell for cell in self.look_ahead("date") if "-" in str(cell)[:3])

    def order_of(self, cells: Iterator[object]) -> DateOrder | None:
        """The file's own evidence comes first, since one option covers files from many places."""
        orders = set(map(order_shown_by, cells)) - {None}
        return orders.pop() if len(orders) == 1 else self.options.date_order
