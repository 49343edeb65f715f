"""A page's runs -> lines, each within one column."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from statistics import median_low

from msgspec import Struct

from summarizer.readers.pdf.runs import Run
from summarizer.readers.structure.superscripts import RAISE, raised

# Distances are in ems: multiples of the size of the font.
_NARROWEST_GUTTER = 0.9
_NARROWEST_COLUMN = 9
_CELL_GAP = 1.6
_WORD_GAP = 0.15
_MOST_DROP_CAPITALS = 20


class Line(Struct, gc=False):
    # With a tab for each wide gap, and raised text flagged.
    text: str
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool
    is_monospaced: bool

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def opens_with_mark(self) -> bool:
        return self.text.startswith(RAISE)


def lines_of(runs: list[Run]) -> list[Line]:
    """In the file's order. Some files draw two columns row by row; those rows are parted."""
    rows = list(_rows(_with_drop_capitals_joined(runs)))
    gutters = _gutters(rows)
    return [_line(part) for row in rows for part in _parted(row, gutters)]


def _rows(runs: list[Run]) -> Iterator[list[Run]]:
    if not runs:
        return
    row, anchor = [runs[0]], runs[0]
    for run in runs[1:]:
        previous = row[-1]
        if len(row) > 1 and _is_fraction(row[-2], previous, run):
            previous.text, previous.baseline = f"{previous.text}/{run.text}", row[-2].baseline
            previous.left, previous.right = run.left, run.right
            anchor = row[-2]
            continue
        small, large = sorted((anchor.font.size, run.font.size))
        shift = abs(run.baseline - anchor.baseline)
        em = min(large, 1.5 * small)
        if shift < 0.6 * em:
            if run.font.size > 0.9 * anchor.font.size:
                anchor = run
        # The parts of a formula stand well above or below the line that they continue.
        elif not (shift < em and abs(run.left - previous.right) < em):
            yield row
            row, anchor = [], run
        row.append(run)
    yield row


def _with_drop_capitals_joined(runs: list[Run]) -> list[Run]:
    """A large first letter stands beside several lines, and belongs to the highest of them."""
    usual_size = median_low([run.font.size for run in runs] or [0])
    large = [run for run in runs if len(run.text) == 1 and run.font.size > 1.8 * usual_size]
    joined = set()
    for capital in [run for run in large if run.text.isupper()][:_MOST_DROP_CAPITALS]:
        beside = [
            run
            for run in runs
            if capital.font.size > 1.8 * run.font.size
            and abs(run.left - capital.right) < run.font.size
            and 0 < run.baseline - capital.baseline < 0.75 * capital.font.size
        ]
        if beside:
            first = max(beside, key=lambda run: run.baseline)
            first.text, first.left = capital.text + first.text, capital.left
            joined.add(id(capital))
    return [run for run in runs if id(run) not in joined]


def _is_fraction(before: Run, above: Run, below: Run) -> bool:
    """Two numbers, one over the other, inside a line. Indexes would cling to a letter."""
    return (
        above.text.isdecimal()
        and below.text.isdecimal()
        and 0 < above.baseline - before.baseline < before.font.size
        and 0 < before.baseline - below.baseline < before.font.size
        and abs(above.left + above.right - below.left - below.right) < 0.4 * below.font.size
        and (above.follows_space or not before.text[-1].isalpha())
    )


def _gaps(row: list[Run], ems: float) -> Iterator[tuple[float, Run]]:
    """Where each gap of that width starts, and the run to its right."""
    first, *others = sorted(row, key=attrgetter("left"))
    right = first.right
    for run in others:
        if run.left - right > ems * run.font.size:
            yield right, run
        right = max(right, run.right)


def _gutters(rows: list[list[Run]]) -> list[float]:
    """The left edges of columns whose sentences run on from row to row, as no table's cells do."""
    openings: dict[int, list[str]] = {}
    for row in rows:
        if not (gaps := list(_gaps(row, _NARROWEST_GUTTER))):
            continue
        starts = [min(run.left for run in row), *(run.left for _, run in gaps)]
        ends = [*(end for end, _ in gaps), max(run.right for run in row)]
        widths = [end - start for start, end in zip(starts, ends, strict=True)]
        for (_, run), beside in zip(gaps, pairwise(widths), strict=True):
            if min(beside) > _NARROWEST_COLUMN * run.font.size:
                openings.setdefault(round(run.left / 2), []).append(run.text[0])
    return [
        2 * edge - 2
        for edge, letters in openings.items()
        if sum(letter.isalpha() and not letter.isupper() for letter in letters) >= 2
    ]


def _parted(row: list[Run], gutters: list[float]) -> list[list[Run]]:
    if not gutters:
        return [row]
    cuts = [
        run.left
        for end, run in _gaps(row, _NARROWEST_GUTTER)
        if any(end < gutter <= run.left for gutter in gutters)
    ]
    parts: list[list[Run]] = [[] for _ in range(len(cuts) + 1)]
    for run in row:
        parts[sum(run.left >= cut for cut in cuts)].append(run)
    return parts


def _line(runs: list[Run]) -> Line:
    sizes: Counter[float] = Counter()
    for run in runs:
        sizes[run.font.size] += len(run.text)
    size = sizes.most_common(1)[0][0]
    usual = [run for run in runs if run.font.size == size]
    baseline = level = usual[len(usual) // 2].baseline
    after_wide_gap = {id(run) for _, run in _gaps(runs, _CELL_GAP)}
    pieces = []
    for previous, run in zip([None, *runs], runs, strict=False):
        if previous:
            gap = max(run.left - previous.right, previous.left - run.right)
            if id(run) in after_wide_gap:
                pieces.append("\t")
            elif run.follows_space or gap > _WORD_GAP * size:
                pieces.append(" ")
        if run.font.size > 0.88 * size:
            level = run.baseline  # A scanned line is seldom quite level.
        pieces.append(raised(run.text) if run.baseline - level > 0.2 * size else run.text)
    length = sizes.total()
    return Line(
        "".join(pieces),
        min(run.left for run in runs),
        max(run.right for run in runs),
        baseline,
        size,
        sum(len(run.text) for run in runs if run.font.is_bold) > 0.85 * length,
        sum(len(run.text) for run in runs if run.font.is_monospaced) > 0.7 * length,
    )
