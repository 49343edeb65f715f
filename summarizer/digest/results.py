"""What a digest consists of. These encode to the API's JSON as they are."""

from typing import Literal

from msgspec import Struct, structs

from summarizer.documents import Span
from summarizer.hits.results import Hit
from summarizer.settings import Depth

DifferenceKind = Literal["number", "date", "negation", "name"]


class FirstReport(Struct):
    id: str
    date: str


class Variant(Struct):
    """One side of a difference."""

    # The value as most of its sources write it or, for a negation, a whole sentence.
    text: str
    ids: list[str]
    # How many of `ids` are independent of each other.
    support: int
    # The most recent dated hit in the difference says this.
    latest: bool = False
    # What all of its sources put before the value, such as "at least".
    hedge: str = ""
    # The sentence that says so in each of `ids`.
    sources: list[Span] = []
    # Who is said to claim it: "police".
    claimants: list[str] = []
    # The first of its sources to report it, where dates can tell.
    first: FirstReport | None = None


class Step(Struct):
    """A value of a figure that moves, and the first hit to report it."""

    id: str
    date: str
    text: str
    # In the same unit for every step.
    amount: float


class Difference(Struct):
    kind: DifferenceKind
    # The most common first.
    variants: list[Variant]
    # What is counted or dated, in a source's words: "people killed". May be empty.
    about: str = ""
    # No variant has more support than the next.
    tied: bool = False
    # In time order, if each value only replaced the one before it. Else empty.
    timeline: list[Step] = []


class Figure(Struct):
    """What one hit gives for the quantity that the query asks for."""

    text: str
    hedge: str
    about: str
    amount: float
    date: str
    source: Span


class Point(Struct):
    text: str
    # The lead sentence first, then the others in the order of the hits.
    sources: list[Span]
    # Independent documents: a reprint counts with its original.
    support: int
    conflicts: list[Difference]
    # Different outlets among the independent documents, or 0 unless all are known.
    outlets: int
    # The earliest dated source, where the dates differ.
    first: FirstReport | None
    # The sentence before a lead that cannot be read without it, as one that opens with "He".
    context: Span | None = None
    # Its sources mention the query only in passing, and elsewhere.
    off_query: bool = False
    # The part of the lead that its sources support, which may be all of it.
    claim: Span | None = None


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
    # Every difference, inside a point or not, the most central first.
    differences: list[Difference] = []
    # Only for a query that asks for a quantity, in the order of the hits.
    figures: list[Figure] = []
    reading: Depth = "quick"
    # The sentence that defines the query's term. It also opens the summary.
    definition: Span | None = None
    # Each hit's best passage on the query, in the order of the hits.
    passages: list[Span] = []
    # What to show first: the passages, when the hits share little.
    opens_with: Literal["points", "passages"] = "points"
    # The places in `summary` at which another story starts.
    summary_breaks: list[int] = []


def by_date(digest: Digest) -> Digest:
    """The points in the order in which they were first reported, the undated last."""
    dates = {hit.id: hit.date or "~" for hit in digest.hits}
    points = sorted(digest.points, key=lambda point: min(dates[s.id] for s in point.sources))
    return structs.replace(digest, points=points)
