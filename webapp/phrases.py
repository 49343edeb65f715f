"""Wording that pages, exports and the terminal share."""

from calendar import month_name

from summarizer.digest.results import Point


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


def safe_url(url: str) -> str:
    """The URL if a browser would only fetch it, and not run it; else nothing."""
    return url if url.lower().startswith(("http://", "https://")) else ""
