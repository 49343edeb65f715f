"""A page's text layer -> runs: words, or parts of one, each in one font at one place."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import compress, groupby

import pypdfium2 as pdfium
from msgspec import Struct
from pypdfium2 import raw

from summarizer.readers.pdf import calls
from summarizer.readers.pdf.characters import characters_of

_BOLD = re.compile(rb"bold|black|heavy|demi|-medi(?!um)|cmbx|cmb\d|sfbx|[.-]b$|tb$", re.IGNORECASE)
_MONOSPACED = re.compile(
    rb"mono(?!type)|courier|consol|cmtt|sftt|txtt|nimbusmon|menlo|typewr", re.I
)
_LONGEST_FONT_NAME = 128
# Bitmap fonts state a size of 1 and draw their letters larger.
_SMALLEST_SIZE = 2.0


class Font(Struct, frozen=True, gc=False):
    size: float
    is_bold: bool
    is_monospaced: bool
    # Quarter turns to the left, or None for text on a slant, which is a watermark or a label.
    turns: int | None


class Run(Struct, gc=False):
    """In points, from the bottom left of the page when it is held so that the run is upright."""

    text: str
    left: float
    right: float
    baseline: float
    font: Font
    follows_space: bool


def runs_of(layer: pdfium.PdfTextPage) -> tuple[list[Run], list[Run]]:
    """The runs that read the way most of the page does, and the others, in the file's order."""
    runs = list(_runs(layer))
    lengths: Counter[int | None] = Counter()
    for run in runs:
        lengths[run.font.turns] += len(run.text)
    usual = max(lengths, key=lengths.__getitem__, default=0)
    return (
        [run for run in runs if run.font.turns == usual],
        [run for run in runs if run.font.turns != usual],
    )


def _runs(layer: pdfium.PdfTextPage) -> Iterator[Run]:
    characters = characters_of(layer)
    shown = list(compress(range(len(characters)), characters))
    handle, first, last = layer.raw, raw.FS_RECTF(), raw.FS_RECTF()
    command_at = partial(calls.drawing_command, handle)
    styles: dict[int, tuple[Font, float]] = {}
    follows_space = False
    is_space = list(map(str.isspace, characters))
    for is_gap, group in groupby(shown, is_space.__getitem__):
        word = list(group)
        if is_gap:
            # PDFium also ends a line after each superscript, where there is no space.
            follows_space = any(characters[index] not in "\r\n" for index in word)
            continue
        for command, indexes in _by_command(word, command_at):
            calls.fill_loose_box(handle, indexes[0], ctypes.byref(first))
            calls.fill_loose_box(handle, indexes[-1], ctypes.byref(last))
            if command not in styles:
                styles[command] = _style(layer, indexes[0], first.top - first.bottom)
            font, baseline = styles[command]
            text = "".join(map(characters.__getitem__, indexes))
            yield Run(text, *_extent(first, last, font.turns), baseline, font, follows_space)
            follows_space = False


def _by_command(word: list[int], command_at: Callable[[int], int]) -> list[tuple[int, list[int]]]:
    """The parts of a word that one command draws. It draws all between any two of its letters."""
    if (command := command_at(word[0])) == command_at(word[-1]):
        return [(command, word)]
    return [(command, list(part)) for command, part in groupby(word, command_at)]


def _extent(first: raw.FS_RECTF, last: raw.FS_RECTF, turns: int | None) -> tuple[float, float]:
    """The left and right edge of two boxes, held upright."""
    if turns in (1, 3):
        edges = first.bottom, first.top, last.bottom, last.top
    else:
        edges = first.left, first.right, last.left, last.right
    return (-max(edges), -min(edges)) if turns in (2, 3) else (min(edges), max(edges))


@lru_cache(256)
def _font(name: bytes, size: float, turns: int | None) -> Font:
    return Font(size, bool(_BOLD.search(name)), bool(_MONOSPACED.search(name)), turns)


def _style(layer: pdfium.PdfTextPage, index: int, box_height: float) -> tuple[Font, float]:
    """A character's font and baseline."""
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    name = ctypes.create_string_buffer(_LONGEST_FONT_NAME)
    calls.fill_matrix(layer.raw, index, ctypes.byref(matrix))
    calls.fill_origin(layer.raw, index, ctypes.byref(x), ctypes.byref(y))
    raw.FPDFText_GetFontInfo(layer.raw, index, name, _LONGEST_FONT_NAME, None)
    angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    turns = round(angle) % 4 if abs(angle - round(angle)) < 0.1 else None
    height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    size = abs(calls.font_size(layer.raw, index)) * height
    if size < _SMALLEST_SIZE:
        size = max(0.8 * box_height, _SMALLEST_SIZE)
    font = _font(name.value, round(size, 1), turns)
    return font, (y.value, -x.value, -y.value, x.value)[turns or 0]
