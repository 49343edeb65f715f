"""Where the marks of the two charts go. x is a similarity from 0 to 1; y is in pixels."""

from math import sqrt

from msgspec import Struct

from summarizer.tuning.pairs import Bin
from summarizer.tuning.trees import Node

# admin-charts.css gives a sentence's row the same height.
ROW_PIXELS = 24
_MOST_ROWS = 40
_MOST_ADDED = 8


class Bar(Struct):
    bin: Bin
    merged_pixels: float
    apart_pixels: float


class Histogram:
    """Heights go by the square root, or the many unlike pairs would flatten all the others."""

    pixels = 150

    def __init__(self, bins: list[Bin]) -> None:
        self.pairs = sum(each.merged + each.apart for each in bins)
        self.merged = sum(each.merged for each in bins)
        self.tallest = max(each.merged + each.apart for each in bins)
        self.bars = []
        for each in bins:
            if total := each.merged + each.apart:
                share = self.pixels * sqrt(total / self.tallest) / total
                self.bars.append(Bar(each, share * each.merged, share * each.apart))


class Line(Struct):
    x1: float
    y1: float
    x2: float
    y2: float
    kind: str


class TreeChart:
    """A dendrogram with a row for each sentence. `left_out` counts those that did not fit."""

    def __init__(self, root: Node) -> None:
        self.rows: list[Node] = []
        self.lines: list[Line] = []
        self.dots: list[tuple[Node, float]] = []
        self.left_out = self._added = 0
        self._place(root)
        self.pixels = ROW_PIXELS * len(self.rows)

    def _place(self, node: Node) -> float | None:
        """Draw what lies under the node, and give its height on the page."""
        if node.span:
            self._added += node.kind == "added"
            if len(self.rows) >= _MOST_ROWS or (node.kind == "added" and self._added > _MOST_ADDED):
                self.left_out += 1
                return None
            y = ROW_PIXELS * (len(self.rows) + 0.5)
            self.rows.append(node)
            if node.kind == "added":
                self.lines.append(Line(node.similarity, y, 1, y, "guide"))
        else:
            heights = []
            for child in node.children:
                if (height := self._place(child)) is not None:
                    heights.append(height)
                    self.lines.append(
                        Line(node.similarity, height, child.similarity, height, node.kind)
                    )
            if not heights:
                return None
            x, y = node.similarity, (heights[0] + heights[-1]) / 2
            self.lines.append(Line(x, heights[0], x, heights[-1], node.kind))
        self.dots.append((node, y))
        return y
