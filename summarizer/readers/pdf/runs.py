"""A page's text layer -> runs: words, or parts of one, each in one font at one place."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import pypdfium2 as pdfium
from msgspec import Struct
from pypdfium2 import raw

from summarizer.readers.pdf.characters import Box, characters_of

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
    handle = layer.raw

    def owner(index: int) -> bytes | None:
        """The drawing command that a character comes from, which fixes its font and baseline."""
        is_space = characters[index].isspace()
        return None if is_space else bytes(raw.FPDFText_GetTextObject(handle, index))

    styles: dict[bytes, tuple[Font, float]] = {}
    follows_space = False
    shown = (index for index, character in enumerate(characters) if character)
    for command, group in groupby(shown, owner):
        indexes = list(group)
        text = "".join([characters[index] for index in indexes])
        if command is None:
            # PDFium also ends a line after each superscript, where there is no space.
            follows_space = bool(text.strip("\r\n"))
            continue
        first, last = (layer.get_charbox(index, loose=True) for index in (indexes[0], indexes[-1]))
        if command not in styles:
            styles[command] = _style(layer, indexes[0], first)
        font, baseline = styles[command]
        corners = first[:2], first[2:], last[:2], last[2:]
        edges = [_upright(x, y, font.turns)[0] for x, y in corners]
        yield Run(text, min(edges), max(edges), baseline, font, follows_space)
        follows_space = False


def _style(layer: pdfium.PdfTextPage, index: int, box: Box) -> tuple[Font, float]:
    """A character's font and baseline."""
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    name = ctypes.create_string_buffer(_LONGEST_FONT_NAME)
    raw.FPDFText_GetMatrix(layer.raw, index, matrix)
    raw.FPDFText_GetCharOrigin(layer.raw, index, x, y)
    raw.FPDFText_GetFontInfo(layer.raw, index, name, _LONGEST_FONT_NAME, None)
    angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    turns = round(angle) % 4 if abs(angle - round(angle)) < 0.1 else None
    height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    size = abs(raw.FPDFText_GetFontSize(layer.raw, index)) * height
    if size < _SMALLEST_SIZE:
        size = max(0.8 * (box[3] - box[1]), _SMALLEST_SIZE)
    bold, monospaced = _BOLD.search(name.value), _MONOSPACED.search(name.value)
    font = Font(round(size, 1), bool(bold), bool(monospaced), turns)
    return font, _upright(x.value, y.value, turns)[1]


def _upright(x: float, y: float, turns: int | None) -> tuple[float, float]:
    for _ in range(turns or 0):
        x, y = y, -x
    return x, y
