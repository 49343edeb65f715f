"""What a user can say about their files."""

from typing import get_args

from msgspec import Struct

from summarizer.errors import InputError
from summarizer.readers.date_order import DateOrder


class ReadOptions(Struct, frozen=True, kw_only=True, cache_hash=True):
    """An option left at None is worked out from each file."""

    id_column: str | None = None
    title_column: str | None = None
    text_column: str | None = None
    url_column: str | None = None
    date_column: str | None = None
    source_column: str | None = None
    language_column: str | None = None
    date_order: DateOrder | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        if self.date_order not in (None, *get_args(DateOrder)):
            raise InputError(f"the date order is dmy, mdy or ymd, not {self.date_order!r}")
        try:
            "a".encode(self.encoding or "utf-8")
        except LookupError:
            raise InputError(f"{self.encoding!r} is not a known text encoding") from None

    def column_for(self, field: str) -> str | None:
        """The column that the user named for a field of a document."""
        column: str | None = getattr(self, f"{field}_column", None)
        return column


DEFAULT_OPTIONS = ReadOptions()
