"""A page's lines -> stacks of lines that stand close together, in the order of reading."""

import re
from collections import Counter
from itertools import pairwise

from msgspec import Struct

from summarizer.readers.pdf.lines import Line

Stack = list[Line]

_OPEN_STACKS = 4
_MOST_STACKS_TO_ORDER = 300
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


class BodyStyle(Struct, frozen=True):
    """How most of a file's text is set."""

    size: float
    # From one baseline to the next, in ems.
    leading: float
    line_width: float
    is_bold: bool
    is_monospaced: bool


def body_style(pages: list[list[Line]]) -> BodyStyle:
    lines = [line for page in pages for line in page]
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    size = sizes.most_common(1)[0][0]
    body = [line for line in lines if is_same_size(line.size, size)]
    steps = sorted(
        step for a, b in pairwise(body) if 0.9 < (step := (a.baseline - b.baseline) / size) < 3
    )
    widths = sorted(line.width for line in body)
    return BodyStyle(
        size,
        # The lower quartile, since short paragraphs make wide steps as common as narrow ones.
        steps[len(steps) // 4] if steps else 1.2,
        widths[len(widths) * 2 // 3],
        2 * sum(line.is_bold for line in body) > len(body),
        2 * sum(line.is_monospaced for line in body) > len(body),
    )


def is_same_size(one: float, other: float) -> bool:
    return abs(one - other) < 0.075 * max(one, other)


def stacks_of(lines: list[Line], body: BodyStyle) -> list[Stack]:
    stacks: list[Stack] = []
    for line in lines:
        for stack in reversed(stacks[-_OPEN_STACKS:]):
            if _lies_under(line, stack[-1], body):
                stack.append(line)
                break
        else:
            stacks.append([line])
    if len(stacks) > _MOST_STACKS_TO_ORDER:
        return stacks  # A map or a chart, with no order to find.
    text = "".join(line.text for line in lines)
    return _in_order(stacks, is_right_to_left=2 * len(_RIGHT_TO_LEFT.findall(text)) > len(text))


def _lies_under(line: Line, above: Line, body: BodyStyle) -> bool:
    size = max(line.size, above.size)
    # OCR guesses a size for each line, and a sentence runs on whatever it guessed.
    runs_on = line.text[0].islower() and min(line.size, above.size) > 0.82 * size
    return (
        (is_same_size(line.size, above.size) or runs_on)
        and 0.3 * size < above.baseline - line.baseline < 1.25 * max(body.leading, 1.15) * size
        and line.left < above.right
        and above.left < line.right
    )


def _in_order(stacks: list[Stack], *, is_right_to_left: bool) -> list[Stack]:
    """Recursive XY-cut (Nagy and Seth, 1984), which keeps the file's order where nothing parts."""
    if columns := _columns(stacks):
        parts = columns[::-1] if is_right_to_left else columns
    else:
        parts = _bands(stacks)
    if len(parts) < 2:
        return stacks
    return [stack for part in parts for stack in _in_order(part, is_right_to_left=is_right_to_left)]


def _apart(stacks: list[Stack], spans: list[tuple[float, float]]) -> list[list[Stack]]:
    """The groups whose spans along one axis do not overlap, each in the order it came in."""
    groups: list[list[int]] = []
    reach = float("-inf")
    for index in sorted(range(len(stacks)), key=spans.__getitem__):
        start, end = spans[index]
        if start > reach:
            groups.append([])
        groups[-1].append(index)
        reach = max(reach, end)
    return [[stacks[index] for index in sorted(group)] for group in groups]


def _side_by_side(stacks: list[Stack]) -> list[list[Stack]]:
    spans = [(min(x.left for x in stack), max(x.right for x in stack)) for stack in stacks]
    return _apart(stacks, spans)


def _columns(stacks: list[Stack]) -> list[list[Stack]]:
    """Nothing, unless there is text on both sides of a gap: a formula's number is no column."""
    groups = _side_by_side(stacks)
    with_text = [group for group in groups if any(map(_is_text, group))]
    return groups if len(with_text) > 1 else []


def _is_text(stack: Stack) -> bool:
    """False for a figure's labels and for centred lines, such as authors side by side."""
    return any(
        min(a.width, b.width) > 8 * a.size and min(abs(a.left - b.left), abs(a.right - b.right)) < 1
        for a, b in pairwise(stack)
    )


def _bands(stacks: list[Stack]) -> list[list[Stack]]:
    """From top to bottom. Two columns that happen to break at one height stay in one band."""
    spans = [(-stack[0].baseline - 0.7 * stack[0].size, -stack[-1].baseline) for stack in stacks]
    bands: list[list[Stack]] = []
    for strip in _apart(stacks, spans):
        bands.append(strip)
        while len(bands) > 1 and _share_columns(bands[-2], bands[-1]):
            bands[-2:] = [bands[-2] + bands[-1]]
    return bands


def _share_columns(upper: list[Stack], lower: list[Stack]) -> bool:
    top = max((stack[0] for stack in lower), key=lambda line: line.baseline)
    gap = min(stack[-1].baseline for stack in upper) - top.baseline
    return (gap < 2.5 * top.size or any(map(_is_text, upper))) and bool(_columns(upper + lower))
