"""Which points of one digest became which points of another."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from summarizer.digest.results import Point


class Change(Struct):
    """A point under the saved settings, under the draft, or under both."""

    saved: Point | None
    draft: Point | None

    @property
    def kind(self) -> Literal["new", "gone", "changed", "same"]:
        if not (self.saved and self.draft):
            return "new" if self.draft else "gone"
        return "same" if self.saved == self.draft else "changed"


def compare(saved: list[Point], draft: list[Point]) -> list[Change]:
    """In the draft's order, with each point that is gone near where it stood."""
    home = {(span.id, span.start): n for n, point in enumerate(saved) for span in point.sources}
    overlaps = Counter(
        (number, home[span.id, span.start])
        for number, point in enumerate(draft)
        for span in point.sources
        if (span.id, span.start) in home
    )
    twins: dict[int, int] = {}
    left = dict(enumerate(saved))
    for (new, old), _ in overlaps.most_common():
        if new not in twins and old in left:
            twins[new] = old
            del left[old]
    rows = [(n, Change(saved[twins[n]] if n in twins else None, p)) for n, p in enumerate(draft)]
    rows += [(n, Change(point, None)) for n, point in left.items()]
    return [change for _, change in sorted(rows, key=lambda row: row[0])]
