"""Which of three numbers is the day, the month and the year."""

import re
from contextlib import suppress
from datetime import date
from typing import Literal

from summarizer.errors import InputError

DateOrder = Literal["dmy", "mdy", "ymd"]

# 01/02/2024 and 1.2.24, wherever they stand in the value, but no part of 2024-01-02.
THREE_NUMBERS = re.compile(
    r"(?<![\d:/.+-])(\d\d?)(?: ?[-/.,\\_] ?| )(\d\d?)(?: ?[-/.,\\_] ?| )(\d{4}|\d\d)(?![\d:])",
    re.ASCII,
)
_SHORT_ISO_DAY = re.compile(r"\d\d-\d\d-\d\d")
_YEARS_AHEAD, _DOUBTFUL_YEARS_AHEAD = 1, 15


class AmbiguousDateError(InputError):
    """Day and month could be either way round."""


class AmbiguousYearError(AmbiguousDateError):
    """A year of two digits could stand first or last."""


def day_of(match: re.Match[str], order: DateOrder | None) -> date:
    """`order` decides only where the numbers can mean several days."""
    readings = readings_of(match)
    if order in readings:
        return readings[order]
    if len(set(readings.values())) > 1:
        if "ymd" in readings:
            raise AmbiguousYearError(f"{match.string!r} could have its year first or last")
        raise AmbiguousDateError(f"{match.string!r} could be day first or month first")
    if not readings:
        raise ValueError(match.string)
    return next(iter(readings.values()))


def readings_of(match: re.Match[str]) -> dict[DateOrder, date]:
    """The days that three numbers can mean."""
    first, second, third = match.groups()
    parts: dict[DateOrder, tuple[str, str, str]] = {
        "dmy": (third, second, first),
        "mdy": (third, first, second),
    }
    # Only those who write 2024-03-25 shorten it to 24-03-25.
    if _SHORT_ISO_DAY.fullmatch(match[0]):
        parts["ymd"] = first, second, third
    readings = {}
    for order, (year, month, day) in parts.items():
        with suppress(ValueError):
            readings[order] = date(whole_year(year), int(month), int(day))
    return readings


def whole_year(digits: str) -> int:
    """Documents are seldom dated ahead. A year that is a little ahead has no likely century."""
    if len(digits) > 2:
        return int(digits)
    ahead = 2000 + int(digits) - date.today().year
    if _YEARS_AHEAD < ahead <= _DOUBTFUL_YEARS_AHEAD:
        raise ValueError(digits)
    return int(digits) + (2000 if ahead <= _YEARS_AHEAD else 1900)
