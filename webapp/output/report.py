"""A digest as sections of cited lines. Markdown, the terminal and agents each print these."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from summarizer.digest.results import Difference, Digest, Point
from summarizer.documents import Span
from summarizer.hits.results import Hit
from webapp.output import phrases


class Cited(Struct):
    text: str
    # The numbers of the hits that say it.
    hits: list[int]
    remark: str = ""


class Line(Struct):
    parts: list[Cited]
    # What stands before the parts: "Sources differ".
    label: str = ""
    under: list["Line"] = []

    def text(self, escape: Callable[[str], str] = str) -> str:
        parts = (
            " ".join(map(escape, filter(None, (p.text, str(p.hits), p.remark and f"({p.remark})"))))
            for p in self.parts
        )
        return f"{escape(self.label)}: {'; '.join(parts)}" if self.label else " ".join(parts)


class Section(Struct):
    title: str
    lines: list[Line]
    # Its lines are paragraphs, and not items of a list.
    is_prose: bool = False


def sections_of(digest: Digest, points: Sequence[Point]) -> list[Section]:
    """In the page's order, with only these of the digest's points. None is empty."""
    write = _Writer(digest.hits)
    definition = [write.quote(digest.definition)] if digest.definition else []
    figures = [
        Line(write.quote(figure.source).parts, phrases.figure_text(figure))
        for figure in digest.figures
    ]
    passages = Section("What each hit says", list(map(write.quote, digest.passages)))
    opens_with_passages = digest.opens_with == "passages"
    summary = [Line([write.cited(s.text, [s.id]) for s in p]) for p in summary_paragraphs(digest)]
    sections = [
        Section("Definition", definition, is_prose=True),
        Section("Figures", figures),
        *[passages] * opens_with_passages,
        Section("Points", list(map(write.point, points))),
        Section("Differences", [write.difference(d, True) for d in other_differences(digest)]),
        Section("Summary", summary, is_prose=True),
        Section("Only here", list(map(write.quote, digest.unique))),
    ]
    return [section for section in sections if section.lines]


def notes_on(digest: Digest, left_out: Sequence[Hit] = ()) -> Iterator[str]:
    """What a reader must know to judge the digest."""
    numbers = {hit.id: hit.number for hit in digest.hits}
    if digest.partial:
        yield phrases.PARTIAL
    if left_out:
        yield f"Unticked, and so left out: {phrases.hits_text([h.number for h in left_out])}."
    if digest.aside:
        aside = phrases.hits_text([numbers[key] for key in digest.aside])
        yield f"Left out as being on another subject: {aside}."
    for original in dict.fromkeys(digest.copies.values()):
        same = [numbers[key] for key in numbers if digest.copies.get(key, key) == original]
        yield f"Counted as one source: {phrases.hits_text(same)}."


def other_differences(digest: Digest) -> list[Difference]:
    """Those that no point shows."""
    inside = [conflict for point in digest.points for conflict in point.conflicts]
    return [difference for difference in digest.differences if difference not in inside]


def summary_paragraphs(digest: Digest) -> list[list[Span]]:
    """One for each story, without the definition, which is shown by itself."""
    edges = pairwise([0, *digest.summary_breaks, len(digest.summary)])
    paragraphs = ([s for s in digest.summary[a:b] if s != digest.definition] for a, b in edges)
    return list(filter(None, paragraphs))


class _Writer:
    def __init__(self, hits: list[Hit]) -> None:
        self._hits = {hit.id: hit for hit in hits}

    def cited(self, text: str, ids: Iterable[str], remark: str = "") -> Cited:
        return Cited(text, sorted({self._hits[key].number for key in ids}), remark)

    def quote(self, span: Span, label: str = "") -> Line:
        return Line([self.cited(span.text, [span.id], phrases.place_text(span))], label)

    def point(self, point: Point) -> Line:
        """The count stands beside what is agreed, which may be only a part of the lead."""
        claim = phrases.partial_claim(point)
        said = self.cited(
            (claim or point).text, (s.id for s in point.sources), phrases.support_text(point)
        )
        under = [self.quote(point.sources[0], "In full")] if claim else []
        under += [self.quote(point.context, "After")] if point.context else []
        under += [self.difference(conflict, False) for conflict in point.conflicts]
        if first := point.first:
            by = phrases.first_text(first, self._hits[first.id])
            under.append(Line([self.cited(by, [first.id])], "First reported by"))
        return Line([said], under=under)

    def difference(self, difference: Difference, alone: bool) -> Line:
        sides = [
            self.cited(phrases.value_text(v), v.ids, phrases.variant_remark(v))
            for v in difference.variants
        ]
        if difference.timeline:
            sides = [
                self.cited(step.text, [step.id], phrases.date_text(step.date))
                for step in difference.timeline
            ]
            sides[-1].remark += ", the latest"
        quoting = alone and difference.kind != "negation"
        under = [self.quote(s) for v in difference.variants * quoting for s in v.sources[:1]]
        return Line(sides, phrases.difference_title(difference, alone), under)
