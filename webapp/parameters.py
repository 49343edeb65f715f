"""A request's query string, checked."""

from collections.abc import Sequence

from flask import request

from summarizer.backends.protocols import Search
from summarizer.digest.results import Digest, by_date
from summarizer.errors import InputError, NotFoundError
from summarizer.search.paging import HitList
from summarizer.search.request import make_search
from summarizer.settings import Settings, declared, overridden
from webapp.site import site

MAX_ROWS = 100
POINT_ORDERS = ("support", "date")


def requested_settings() -> Settings:
    """The saved settings, with any that the query string names."""
    known = declared()
    return overridden(
        site().engine.settings(), {n: v for n, v in request.args.items() if n in known}
    )


def requested_search(settings: Settings) -> Search:
    since, until, order = given("since"), given("until"), given("sort", "relevance")
    return make_search(given("q"), settings, request.args.getlist("source"), since, until, order)


def requested_hits(search: Search, settings: Settings) -> HitList:
    page = whole_number("page", 1, 1, settings.max_depth_hits)
    rows = whole_number("rows", settings.hits, 1, MAX_ROWS)
    return site().engine.search(search, settings, page, rows, given("topic"))


def requested_digest(settings: Settings) -> Digest:
    """Of the hits named in `ids`, or else of the search's page."""
    search, ids = requested_search(settings), list(filter(None, request.args.getlist("ids")))
    hits = _chosen(ids, settings) if ids else requested_hits(search, settings)
    return in_requested_order(site().engine.digest(hits, search.query, settings))


def in_requested_order(digest: Digest) -> Digest:
    return by_date(digest) if choice("points", POINT_ORDERS) == "date" else digest


def whole_number(name: str, default: int, low: int, high: int) -> int:
    if not (text := given(name)):
        return default
    if text.isascii() and text.isdecimal() and len(text) < 12 and low <= int(text) <= high:
        return int(text)
    raise InputError(f"{name} must be a whole number from {low} to {high:,}.")


def choice(name: str, options: Sequence[str]) -> str:
    """One of the options; the first is the default."""
    value = given(name, options[0])
    if value not in options:
        raise InputError(f"{name} must be one of {', '.join(options)}.")
    return value


def given(name: str, default: str = "") -> str:
    # Werkzeug's `get` raises and catches an HTTP error for each parameter that is absent.
    arguments = request.args
    return arguments[name] if name in arguments else default  # noqa: SIM401


def _chosen(ids: list[str], settings: Settings) -> HitList:
    try:
        return site().engine.fetch(ids, settings)
    except NotFoundError:
        # Commas separate ids, unless they turn out to be part of them.
        if not any("," in key for key in ids):
            raise
    split = [key for joined in ids for key in joined.split(",") if key]
    return site().engine.fetch(split, settings)
