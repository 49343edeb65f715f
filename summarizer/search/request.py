"""A search from what a person typed and chose."""

from collections.abc import Sequence
from typing import cast, get_args

from summarizer.backends.protocols import Order, Search, date_number
from summarizer.errors import InputError
from summarizer.settings import Settings
from summarizer.text.query import parse_query

ORDERS: tuple[str, ...] = get_args(Order)
_MAX_SOURCES = 50


def make_search(
    text: str,
    settings: Settings,
    sources: Sequence[str] = (),
    since: str = "",
    until: str = "",
    order: str = "relevance",
) -> Search:
    if order not in ORDERS:
        raise InputError(f"sort must be one of {', '.join(ORDERS)}.")
    if len(sources) > _MAX_SOURCES:
        raise InputError(f"At most {_MAX_SOURCES} sources can be chosen at once.")
    since, until = _date("since", since), _date("until", until)
    if since and until and date_number(since) > date_number(until, "9"):
        raise InputError(f"since ({since}) is after until ({until}).")
    query = parse_query(text, settings.max_query_words)
    return Search(query, tuple(filter(None, sources)), since, until, cast(Order, order))


def _date(name: str, value: str) -> str:
    if not value.strip():
        return ""
    # Importing the readers would slow the start of every search.
    from summarizer.readers import normal_date

    try:
        return normal_date(value)
    except InputError:
        raise InputError(f"{name} must be a date such as 2009-05-02, not {value[:50]!r}.") from None
