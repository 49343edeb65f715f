"""Hits with the right answers, and how well a digest's points match those answers."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from summarizer.digest.results import Digest
from summarizer.digest.steps import make_digest
from summarizer.engine import Engine
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query

# A document's id, and an offset in the middle of one of its sentences.
Place = tuple[str, int]


class Quote(Struct, frozen=True):
    """A sentence by its words, which outlast offsets and ids when documents are indexed again."""

    text: str
    doc: str = ""


class Case(Struct):
    query: Query
    hits: list[Analysed]
    # Two sentences, and whether they say the same thing.
    pairs: list[tuple[Place, Place, bool]]
    references: list[str] = []


class Score(Struct, frozen=True):
    """Counts of judged pairs."""

    # The same, and in one point.
    right: int = 0
    # Different, and yet in one point.
    wrong: int = 0
    # The same, and yet apart.
    missed: int = 0
    # Different, and apart.
    apart: int = 0

    @property
    def pairs(self) -> int:
        return self.right + self.wrong + self.missed + self.apart

    @property
    def precision(self) -> float | None:
        return self.right / (self.right + self.wrong) if self.right + self.wrong else None

    @property
    def recall(self) -> float | None:
        return self.right / (self.right + self.missed) if self.right + self.missed else None

    @property
    def f_half(self) -> float:
        """F0.5, which counts a wrong merge as worse than a missed one."""
        return 5 * self.right / (5 * self.right + 4 * self.wrong + self.missed or 1)


def locate(quote: Quote, hits: Sequence[Analysed], other_than: str = "") -> Place | None:
    """Where the words stand: in the document named, or else in any other hit."""
    documents = [hit.document for hit in hits]
    named = [document for document in documents if document.id == quote.doc]
    if not (words := quote.text.split()):
        return None
    for document in named + [d for d in documents if d.id not in (quote.doc, other_than)]:
        if (start := document.text.find(quote.text)) >= 0:
            return document.id, start + len(quote.text) // 2
        if found := re.search(r"\s+".join(map(re.escape, words)), document.text):
            return document.id, (found.start() + found.end()) // 2
    return None


def locate_pair(
    first: Quote, second: Quote, hits: Sequence[Analysed]
) -> tuple[Place, Place] | None:
    """Two hits often have one sentence word for word, so each quote gets a hit of its own."""
    one = locate(first, hits, second.doc)
    other = one and locate(second, hits, one[0])
    return (one, other) if one and other else None


def digests_of(cases: Iterable[Case], settings: Settings, engine: Engine) -> list[Digest]:
    """At the depth of reading that the engine gives its readers."""
    return [
        make_digest(
            case.hits, case.query, settings, models=engine.models_for(case.hits, settings)
        ).digest
        for case in cases
    ]


def score(cases: Sequence[Case], digests: Sequence[Digest]) -> Score:
    counts = [0, 0, 0, 0]
    for case, digest in zip(cases, digests, strict=True):
        points = _points_at({place for pair in case.pairs for place in pair[:2]}, digest)
        for first, second, same in case.pairs:
            merged = first in points and points[first] == points.get(second)
            counts[2 * (not merged) + (not same)] += 1
    return Score(*counts)


def _points_at(places: set[Place], digest: Digest) -> dict[Place, int]:
    spans: dict[str, list[tuple[int, int, int]]] = {}
    for number, point in enumerate(digest.points):
        for span in point.sources:
            spans.setdefault(span.id, []).append((span.start, span.end, number))
    return {
        (key, offset): number
        for key, offset in places
        for start, end, number in spans.get(key, ())
        if start <= offset < end
    }
