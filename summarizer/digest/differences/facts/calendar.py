"""Which day "Monday", "yesterday" or "5 May" is, given the day on which it was written."""

from datetime import date, timedelta

from msgspec import structs

from summarizer.text.values import Value

RELATIVE_DAYS = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}


def day_of(stamp: str) -> date | None:
    """The day of a document's date, unless that gives only a year or a month."""
    try:
        return date.fromisoformat(stamp[:10]) if len(stamp) >= 10 else None
    except ValueError:
        return None


def resolved(value: Value, text: str, published: date, is_ahead: bool) -> Value:
    """The value with all that its day is known by. `is_ahead` if it is told of the future."""
    if value.kind != "date":
        return value
    word = text[value.start : value.end].lower()
    try:
        if word in RELATIVE_DAYS:
            day = published + timedelta(RELATIVE_DAYS[word])
        elif value.weekday is not None:
            ahead = value.weekday - published.weekday()
            day = published + timedelta(ahead % 7 if is_ahead else -(-ahead % 7))
        elif value.month and value.day:
            day = date(value.year or published.year, value.month, value.day)
            # Without a year, a day far from the report may be in any year.
            if not value.year and abs(day - published) > timedelta(31):
                return value
        else:
            return value
    except (ValueError, OverflowError):
        return value
    return structs.replace(
        value, year=day.year, month=day.month, day=day.day, weekday=day.weekday()
    )
