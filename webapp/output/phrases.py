"""Wording that pages, exports and the terminal share."""

from calendar import month_name
from typing import TYPE_CHECKING

from summarizer.digest.results import Difference, Digest, Figure, FirstReport, Point, Variant
from summarizer.documents import Span
from summarizer.hits.results import Hit

if TYPE_CHECKING:
    from summarizer.answers import Answer, Answers, Source

PARTIAL = "Part of the index did not answer, so these results are partial."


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
    return f"{who} report this, not all alike" if point.conflicts else f"{who} say this"


def partial_claim(point: Point) -> Span | None:
    """What the sources support, where that is less than the whole lead."""
    return point.claim if point.claim and point.claim.text != point.text else None


def reading_text(digest: Digest) -> str:
    return f"{digest.reading.title()} reading of {counted(len(digest.hits), 'hit')}"


def hits_text(numbers: list[int]) -> str:
    """[1, 2, 5] as "hits 1, 2 and 5"."""
    *others, last = map(str, numbers)
    return f"hits {', '.join(others)} and {last}" if others else f"hit {last}"


def difference_title(difference: Difference, alone: bool) -> str:
    """Under a point, words quoted from around the value would only repeat its lead."""
    title = "Changed over time" if difference.timeline else "Sources differ"
    return (
        f"{title} ({difference.about})"
        if difference.about and (alone or "…" not in difference.about)
        else title
    )


def answer_title(reply: "Answers", sure: "list[Answer]") -> str:
    if sure[0].disputed:
        return "Sources give different answers"
    titles = {"definition": "Definition", "passage": "Passage"}
    return titles.get(reply.kind, "Answer") + "s" * (len(sure) > 1)


def value_text(value: Variant | Figure) -> str:
    return f"{value.hedge} {value.text}".lstrip()


def variant_remark(variant: Variant) -> str:
    claimed = variant.claimants and f"according to {' and '.join(variant.claimants)}"
    return ", ".join(filter(None, (claimed or "", "latest" * variant.latest)))


def figure_text(figure: Figure) -> str:
    return ", ".join(filter(None, (value_text(figure), figure.about, date_text(figure.date))))


def hit_name(hit: Hit) -> str:
    return hit.source or hit.title or hit.id


def first_text(first: FirstReport, hit: Hit) -> str:
    return f"{hit_name(hit)}, {date_text(first.date)}"


def place_text(span: Span) -> str:
    """Where a span stands in a long document, as far as that is known."""
    return ", ".join(filter(None, (span.section, f"page {span.page}" if span.page else "")))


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
