"""A digest arranged for the page: hits by their numbers, marked sources and the grid."""

from collections.abc import Mapping

from markupsafe import Markup
from msgspec import Struct

from summarizer.digest.results import Digest, Point, shown_at_first
from summarizer.documents import Span
from summarizer.hits.shared_words import content_words, shared_words
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed
from webapp.pages.filters import marked, span_url


class Cited(Struct):
    """A hit as the page refers to it."""

    number: int
    # The outlet, or else the title.
    name: str
    date: str


class Citation(Struct):
    hit: Cited
    url: str
    html: Markup
    page: int | None
    # "agrees", or "differs" for a hit on a less common side of a conflict.
    stance: str


class PointView(Struct):
    number: int
    point: Point
    wordings: list[Citation]
    # Each hit's first wording, by hit number and in that order.
    by_hit: dict[int, Citation]
    outlets: str


class DigestView:
    def __init__(
        self,
        digest: Digest,
        hits: Mapping[str, Analysed],
        numbers: Mapping[str, int],
        settings: Settings,
    ) -> None:
        self.digest, self._hits, self._settings = digest, hits, settings
        self.cited = {
            h.id: Cited(numbers[h.id], h.source or h.title or h.id, h.date) for h in digest.hits
        }
        self._outlets = {hit.id: hit.source for hit in digest.hits}
        self.points = [self._point(number, point) for number, point in enumerate(digest.points, 1)]
        self.conflicts = [view for view in self.points if view.point.conflicts]

    def split(self, shown: int) -> tuple[list[PointView], list[PointView]]:
        """The points shown at first and the rest."""
        places = shown_at_first(self.digest.points, shown)
        rest = [view for place, view in enumerate(self.points) if place not in places]
        return [self.points[place] for place in sorted(places)], rest

    def _point(self, number: int, point: Point) -> PointView:
        dissenting = {key for c in point.conflicts for v in c.variants[1:] for key in v.ids}

        def wording(span: Span, marks: list[tuple[int, int]]) -> Citation:
            stance = "differs" if span.id in dissenting else "agrees"
            return Citation(
                self.cited[span.id], span_url(span), marked(span.text, marks), span.page, stance
            )

        lead, *others = (content_words(self._hits[s.id], s, self._settings) for s in point.sources)
        offsets = [shared_words(lead, other).offsets for other in others]
        in_lead = sorted({place for ours, _ in offsets for place in ours})
        wordings = list(map(wording, point.sources, [in_lead, *(theirs for _, theirs in offsets)]))
        by_hit = dict(sorted({w.hit.number: w for w in reversed(wordings)}.items()))
        outlets = list(filter(None, dict.fromkeys(self._outlets[s.id] for s in point.sources)))
        names = ", ".join(outlets[:2]) + (
            f" and {len(outlets) - 2} more" if len(outlets) > 2 else ""
        )
        return PointView(number, point, wordings, by_hit, names)
