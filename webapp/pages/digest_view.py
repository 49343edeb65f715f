"""A digest arranged for the page: what shows at first, and what is a step away."""

from collections.abc import Mapping

from markupsafe import Markup
from msgspec import Struct

from summarizer.digest.results import Difference, Digest, Point, Step, shown_at_first
from summarizer.documents import Span
from summarizer.hits.shared_words import shared_words, words_of
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed
from webapp.output.report import other_differences, summary_paragraphs
from webapp.pages.filters import marked

_ANNOUNCED = 3
_PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_MARGIN = 160, 64, 6


class Quotation(Struct):
    span: Span
    # With the words marked that it shares with the other sources.
    html: Markup


class PointView(Struct):
    number: int
    point: Point
    quotations: list[Quotation]
    # Each hit's first sentence in the point, by the hit's id.
    by_hit: dict[str, Span]
    # The hits on a less common side of a difference.
    dissenting: set[str]
    # Its differences that no point above it shows.
    differences: list[Difference]


class DigestView:
    def __init__(self, digest: Digest, hits: Mapping[str, Analysed], settings: Settings) -> None:
        self.digest, self._analysed, self._settings = digest, hits, settings
        self.hits = {hit.id: hit for hit in digest.hits}
        self._shown: list[Difference] = []
        points = [self._point(number, point) for number, point in enumerate(digest.points, 1)]
        shown = shown_at_first(digest.points, settings.points_shown)
        self.leading = [view for view in points if view.number - 1 in shown]
        self.rest = [view for view in points if view.number - 1 not in shown]
        self.other_differences = other_differences(digest)
        # The first screen names the most central differences that stand further down.
        at_top = (
            self.leading[0].differences if self.leading and digest.opens_with == "points" else []
        )
        self.announced = [d for d in digest.differences if d not in at_top][:_ANNOUNCED]
        self.summary = summary_paragraphs(digest)

    @staticmethod
    def plot(timeline: list[Step]) -> list[tuple[int, int]]:
        """The steps as places in a small plot whose scale starts at 0."""
        top = max(abs(step.amount) for step in timeline) or 1
        across = (_PLOT_WIDTH - 2 * _PLOT_MARGIN) / max(len(timeline) - 1, 1)
        up = (_PLOT_HEIGHT - 2 * _PLOT_MARGIN) / top
        return [
            (round(_PLOT_MARGIN + n * across), round(_PLOT_MARGIN + (top - abs(s.amount)) * up))
            for n, s in enumerate(timeline)
        ]

    def _point(self, number: int, point: Point) -> PointView:
        lead, *others = (
            words_of(self._analysed[span.id], span, self._settings) for span in point.sources
        )
        offsets = [shared_words(lead, other).offsets for other in others]
        in_lead = sorted({place for ours, _ in offsets for place in ours})
        marks = zip(point.sources, [in_lead, *(theirs for _, theirs in offsets)], strict=True)
        disputes = [c for c in point.conflicts if not (c.tied or c.timeline)]
        differences = [c for c in point.conflicts if c not in self._shown]
        self._shown += differences
        return PointView(
            number,
            point,
            [Quotation(span, marked(span.text, places)) for span, places in marks],
            {span.id: span for span in reversed(point.sources)},
            {key for conflict in disputes for v in conflict.variants[1:] for key in v.ids},
            differences,
        )
