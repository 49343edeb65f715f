"""Wording that pages, exports and the terminal share."""

from calendar import month_name
from typing import TYPE_CHECKING

from summarizer.digest.results import Point
from summarizer.hits.results import Hit

if TYPE_CHECKING:
    from summarizer.answers import Source


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def support_text(point: Point) -> str:
    """Sources that deny each other are never said to agree."""
    if point.support == 1:
        return "Copies of one source differ"
    who = counted(point.support, "source")
    if 0 < point.outlets < point.support:
        who = f"{counted(point.support, 'hit')} from {counted(point.outlets, 'outlet')}"
    if any(conflict.kind == "negation" for conflict in point.conflicts):
        return f"{who} disagree"
    return f"{who} report this" if point.conflicts else f"{who} say this"


def date_text(date: str) -> str:
    """2009-05-02 as 2 May 2009."""
    month, day = int(date[5:7] or 0), date[8:10].lstrip("0")
    return " ".join(filter(None, (day, month_name[month], date[:4])))


def reference_text(cited: "Hit | Source", *more: str) -> str:
    """One line that names a document."""
    page = f"page {cited.page}" if cited.page else ""
    details = cited.source, date_text(cited.date), page, cited.id if cited.title else "", *more
    return " · ".join(filter(None, (cited.title or cited.id, *details)))


def safe_url(url: str) -> str:
    """The URL if a browser would only fetch it, and not run it; else nothing."""
    return url if url.lower().startswith(("http://", "https://")) else ""
