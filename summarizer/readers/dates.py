"""Dates in any spelling -> ISO 8601, as precise as they were given and never guessed."""

import re
from datetime import UTC, date, datetime, time, timedelta
from reprlib import repr as brief
from unicodedata import normalize

from summarizer.errors import InputError
from summarizer.readers.date_order import (
    THREE_NUMBERS,
    AmbiguousDateError,
    DateOrder,
    day_of,
    readings_of,
    whole_year,
)

_LONGEST_DATE = 100
_NO_DATE = frozenset(
    {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "nan", "nat", "none", "null", "n.d.", "unknown"}
)
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_YEAR_MONTH = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})")
_MONTH_YEAR = re.compile(r"([0-9]{1,2})[-/.]([0-9]{4})")
_ISO_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_YEAR_FIRST = re.compile(r"\D*\d{4}")
_MONTH_NAME = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
_EAST_ASIAN_DAY = re.compile(r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]")
# "25. März 2024", "lundi 1er avril 2024", "25 de marzo de 2024, 10:30".
_DAY_WORD_YEAR = re.compile(r"\D*(\d\d?)(?:\.|er|o)? (?:de )?([^\W\d]{3,})\.? (?:de )?(\d{4})\b.*")
_MONTH_LANGUAGES = "en fr de es it pt nl sv da nb pl ru tr"
# dateutil reads GMT+1 as POSIX does, an hour behind, and trips on "(Central European Time)".
_ZONE_LABELS = re.compile(r"(?:GMT|UTC)(?=[+-]\d)|\(.*\)$")
# Those of RFC 822. Other abbreviations can name several zones, so only the day is kept.
_ZONE_HOURS = {
    "UT": 0,
    "EDT": -4,
    "EST": -5,
    "CDT": -5,
    "CST": -6,
    "MDT": -6,
    "MST": -7,
    "PDT": -7,
    "PST": -8,
}
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


def normal_date(value: object, order: DateOrder | None = None) -> str:
    """`order` decides a date that can be read both ways. No date at all gives ""."""
    text = _tidy(value)
    if text.lower() in _NO_DATE:
        return ""
    try:
        return _read(text, order)
    except AmbiguousDateError:
        raise
    except (ValueError, ArithmeticError, OSError):
        shown = brief(text)
        raise InputError(f"{shown} cannot be read as a date; write it like 2024-03-25") from None


def order_shown_by(value: object) -> DateOrder | None:
    """The order that a date such as 25/03/2024 proves."""
    if isinstance(value, str) and (match := THREE_NUMBERS.search(_tidy(value[:_LONGEST_DATE]))):
        readings = readings_of(match)
        return next(iter(readings)) if len(readings) == 1 else None
    return None


def _tidy(value: object) -> str:
    return "" if value is None else " ".join(normalize("NFKC", str(value)).split())


def _read(text: str, order: DateOrder | None) -> str:
    if len(text) > _LONGEST_DATE:
        raise ValueError(text)
    if _ISO_DAY.match(text):
        try:
            return _written(datetime.fromisoformat(text))
        except ValueError:
            return _spelled(text)
    if match := _MONTH_YEAR.fullmatch(text):
        return _read(f"{match[2]}-{match[1]}", None)
    if _NUMBER.fullmatch(text):
        return _numbered(text)
    if match := _YEAR_MONTH.fullmatch(text):
        return date(int(match[1]), int(match[2]), 1).isoformat()[:7]
    if match := THREE_NUMBERS.search(text):
        rest = f"{text[: match.start()]} {text[match.end() :]}".strip()
        return _read(f"{day_of(match, order)} {rest}".strip(), None)
    return _spelled(text)


def _numbered(text: str) -> str:
    """The count of digits tells a year from a spreadsheet's day number or a Unix time."""
    digits = text.partition(".")[0]
    match len(digits):
        case 4 if float(text) == int(digits):
            return date(int(digits), 1, 1).isoformat()[:4]
        case 5:
            return _written(_SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86_400)))
        case 8:
            return date.fromisoformat(digits).isoformat()
        # As Unix times these would lie in the 2030s, and in 1976.
        case 10 | 12 if digits.startswith(("19", "20")):
            return _written(datetime.strptime(digits.ljust(12, "0"), "%Y%m%d%H%M"))
        case 9 | 10:
            return _written(datetime.fromtimestamp(int(digits), UTC))
        case 12 | 13:
            return _written(datetime.fromtimestamp(int(digits) // 1000, UTC))
        case 14:
            return _written(datetime.strptime(digits, "%Y%m%d%H%M%S"))
    raise ValueError(text)


def _spelled(text: str) -> str:
    from dateutil import parser

    if not _YEAR_FIRST.match(text) and not _MONTH_NAME.search(text):
        # dateutil would take the first number for the month.
        return _in_another_language(text)
    unknown_zones = []

    def offset(zone: str | None, seconds: int | None) -> int | None:
        if seconds is not None or zone is None:
            return seconds
        if zone not in _ZONE_HOURS:
            unknown_zones.append(zone)
        return _ZONE_HOURS.get(zone, 0) * 3600

    # Whatever the text leaves out comes from the default, so two defaults reveal it.
    try:
        one, other = (
            parser.parse(_ZONE_LABELS.sub("", text), default=default, tzinfos=offset)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except ValueError:
        return _in_another_language(text)
    if one.year != other.year:
        raise ValueError(text)
    if str(one.year) not in text:
        one = one.replace(year=whole_year(f"{one.year % 100:02}"))
    if one.month != other.month:
        return one.isoformat()[:4]
    if one.day != other.day:
        return one.isoformat()[:7]
    return one.date().isoformat() if unknown_zones else _written(one)


def _in_another_language(text: str) -> str:
    if match := _EAST_ASIAN_DAY.match(text):
        return date(*map(int, match.groups())).isoformat()
    if match := _DAY_WORD_YEAR.fullmatch(text):
        import dateparser

        moment: datetime | None = dateparser.parse(
            " ".join(match.groups()),
            languages=_MONTH_LANGUAGES.split(),
            settings={"PARSERS": ["absolute-time"], "STRICT_PARSING": True},
        )
        if moment:
            return moment.date().isoformat()
    raise ValueError(text)


def _written(moment: datetime) -> str:
    """A time without a zone counts as UTC; midnight without one is a spreadsheet's plain day."""
    if moment.tzinfo is not None:
        moment = moment.astimezone(UTC).replace(tzinfo=None)
    elif moment.time() == time.min:
        return moment.date().isoformat()
    return moment.isoformat(timespec="seconds") + "Z"
