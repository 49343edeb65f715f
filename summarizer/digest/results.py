"""What a digest consists of. These encode to the API's JSON as they are."""

from typing import Literal

from msgspec import Struct

from summarizer.documents import Span
from summarizer.hits.results import Hit


class Variant(Struct):
    text: str
    ids: list[str]
    # How many of `ids` are independent of each other.
    support: int
    # The most recent dated hit in the conflict says this.
    latest: bool = False


class Conflict(Struct):
    kind: Literal["number", "date", "negation"]
    # The most common first.
    variants: list[Variant]


class FirstReport(Struct):
    id: str
    date: str


class Point(Struct):
    text: str
    # The lead sentence first, then the others in the order of the hits.
    sources: list[Span]
    # Independent documents: a reprint counts with its original.
    support: int
    conflicts: list[Conflict]
    # Different outlets among the independent documents, or 0 unless all are known.
    outlets: int
    # The earliest dated source, where the dates differ.
    first: FirstReport | None
    # The sentence before a lead that cannot be read without it, as one that opens with "He".
    context: Span | None = None
    # Its sources mention the query only in passing, and elsewhere.
    off_query: bool = False


def shown_at_first(points: list[Point], count: int) -> set[int]:
    """The places of the points that do not wait behind "more". A conflict never waits."""
    on_query = [place for place, point in enumerate(points) if not point.off_query]
    return {*on_query[:count], *(place for place, point in enumerate(points) if point.conflicts)}


class Digest(Struct):
    hits: list[Hit]
    points: list[Point]
    summary: list[Span]
    unique: list[Span]
    # Each hit that is a copy of another, with that other's id.
    copies: dict[str, str]
    # Hits on another subject than most, which the points and the summary leave out.
    aside: list[str]
    # Part of the index did not answer.
    partial: bool = False
