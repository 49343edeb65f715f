"""Dates, times of day, and the other values that are written with digits but are no amounts."""

import re
from typing import cast

from summarizer.text.values.units import TIME_OF_DAY
from summarizer.text.values.value import Kind, Value

_MONTH_NAMES = """january february march april may june july august september october november
    december"""
_MONTHS = {name[:3]: n for n, name in enumerate(_MONTH_NAMES.split(), 1)}
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
CALENDAR_WORDS = frozenset([*_MONTH_NAMES.split(), *_MONTHS, "sept", *_WEEKDAYS])

_MONTH = "|".join(f"{name[:3].title()}(?:{name[3:]}\\b|\\b\\.?)" for name in _MONTH_NAMES.split())
_MONTH = f"(?:Sept\\b\\.?|{_MONTH}|(?:{'|'.join(_MONTH_NAMES.upper().split())})\\b)"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?\b(?![.,:]\d)"
_YEAR = r"(?:1\d{3}|20\d\d)\b(?![.,]\d)"
_DATE = re.compile(
    rf"""(?P<iso>{_YEAR}-[01]\d-[0-3]\d\b)
      | (?P<day_first>{_DAY})\ (?:of\ )?(?P<month>{_MONTH})(?:\ ?,?\ (?P<year>{_YEAR}))?
      | (?P<month_first>{_MONTH})(?:\ (?P<day>{_DAY}))?(?:(?:\ ?,|\ of)?\ (?P<last>{_YEAR}))?
      | (?P<weekday>{"|".join(map(str.title, _WEEKDAYS))})\b
      | (?P<era>\d{{1,4}}\ ?(?:B\.?C\.?(?:E\.?)?|A\.?D\.?|CE)(?!\w))""",
    re.VERBOSE,
)
_TIME = re.compile(
    r"""(\d{1,2})(?:[:.]\ ?(\d\d))?\ ?(?i:([ap])(?:\.\ ?)?m\b\.?)
      | (\d{1,2}):\ ?(\d\d)(?::\d\d)? | (\d\d)(\d\d)\ GMT""",
    re.VERBOSE,
)
_ZONE = re.compile(r"\b(?:UTC|[A-Z]{1,3}T|Eastern|Central|Mountain|Pacific)\b|\b[A-Z][a-z]+ time")
_OTHER = re.compile(
    r"""(?P<ordinal>\d{1,9}(?:st|nd|rd|th)\b)
      | (?P<decade>\d{1,3}0'?s\b)
      | (?P<code>\d{1,4}(?:/\d{1,4}){1,2}|\d{1,4}(?:-\d{1,4}){2,5})""",
    re.VERBOSE,
)
_BEFORE_MONTH = re.compile(r"(?i)\b(?:in|since|until|during|last|next|this|late|early|mid)[ -]$")


def date_at(text: str, start: int) -> Value | None:
    if not (match := _DATE.match(text, start)):
        return None
    value = Value("date", start, match.end())
    if match["iso"]:
        value.year, value.month, value.day = map(int, match["iso"].split("-"))
    elif match["weekday"]:
        value.weekday = _WEEKDAYS.index(match["weekday"].lower())
    elif match["era"]:
        value.year = _leading_int(match["era"]) * (-1 if "B" in match["era"] else 1)
    else:
        day, year = match["day_first"] or match["day"], match["year"] or match["last"]
        # Alone, "May" and "March" are as often a name or a verb.
        if not day and not year and not _BEFORE_MONTH.search(text, max(start - 8, 0), start):
            return None
        value.month = _MONTHS[(match["month"] or match["month_first"])[:3].lower()]
        value.day, value.year = _leading_int(day) if day else None, int(year) if year else None
    return value


def time_at(text: str, start: int) -> Value | None:
    if not (match := _TIME.match(text, start)):
        return None
    hours, minutes = int(match[1] or match[4] or match[6]), match[2] or match[5] or match[7]
    if match[3]:
        hours = hours % 12 + 12 * (match[3].lower() == "p")
    value = Value("time", start, match.end(), 60 * hours + int(minutes or 0))
    zone = _ZONE.search(text, start, match.end() + 16)
    if zone or match[3]:
        value.measure, value.unit = TIME_OF_DAY, zone[0] if zone else ""
    return value


def code_at(text: str, start: int) -> Value | None:
    """An ordinal, a decade or a code."""
    match = _OTHER.match(text, start)
    return match and Value(cast(Kind, match.lastgroup), start, match.end(), _leading_int(match[0]))


def _leading_int(text: str) -> int:
    return int(re.split(r"\D", text, maxsplit=1)[0])
