"""The characters of a page as a reader sees them, where PDFium reports something else."""

import re
import sys
from itertools import groupby
from unicodedata import normalize

import pypdfium2 as pdfium

from summarizer.errors import InputError
from summarizer.readers.pdf import calls

# Left, bottom, right and top.
Box = tuple[float, float, float, float]

UNKNOWN = "\ufffd"
# TeX draws an accent by itself, over its letter.
_ACCENTS = dict(
    zip(
        "`´ˆ˜¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_ACCENT_REACH = 60
_TEX_LIGATURES = {"\x0b": "ff", "\x0c": "fi", "\r": "fl", "\x0e": "ffi", "\x0f": "ffl"}
_LINE_END_HYPHEN = "\x02"
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_LIGATURE = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]")
_NOT_PRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_UNUSUAL = re.compile("[^ -_a-~]")
_SURROGATES = range(0xD800, 0xE000)


def characters_of(layer: pdfium.PdfTextPage) -> list[str]:
    """The text at each of PDFium's indexes: mostly one character, or none where one has moved."""
    handle = layer.raw
    indexes = range(layer.count_chars())
    codes = [calls.code_point(handle, index) for index in indexes]
    characters = [chr(code) if code <= sys.maxunicode else UNKNOWN for code in codes]
    unusual = [found.start() for found in _UNUSUAL.finditer("".join(characters))]
    _mend_unmapped(characters, [i for i in indexes if calls.mapping_error(handle, i) > 0])
    for index in unusual:
        if len(character := characters[index]) != 1:
            continue
        if character in _ACCENTS:
            _place_accent(layer, characters, index)
        elif character == _LINE_END_HYPHEN:
            characters[index] = "-"
        elif _NOT_PRINTABLE.match(character):
            characters[index] = UNKNOWN
        elif _LIGATURE.match(character):
            characters[index] = normalize("NFKC", character)
        elif ord(character) in _SURROGATES:
            pair = "".join(characters[index : index + 2]).encode("utf-16", "surrogatepass")
            characters[index : index + 2] = pair.decode("utf-16", "replace"), ""
    if _RIGHT_TO_LEFT.search("".join(characters)):
        _turn_ligatures(layer, characters)
    return characters[: len(codes)]


def _mend_unmapped(characters: list[str], unmapped: list[int]) -> None:
    """Of a font that names no letters PDFium gives the codes, which are either ASCII or noise."""
    codes = "".join(characters[index] for index in unmapped)
    is_ascii = sum(map(str.islower, codes)) > 0.55 * len(codes) > 10
    if not is_ascii and 2 * len(codes) > len("".join(characters).replace(" ", "")):
        raise InputError("has fonts that do not say which letters they draw; run it through OCR")
    for index in unmapped:
        code = characters[index]
        characters[index] = _TEX_LIGATURES.get(code, code) if is_ascii else UNKNOWN


def _place_accent(layer: pdfium.PdfTextPage, characters: list[str], index: int) -> None:
    left, bottom, right, top = layer.get_charbox(index, loose=True)
    nearby = range(max(index - _ACCENT_REACH, 0), min(index + _ACCENT_REACH, len(characters)))
    for other in sorted(nearby, key=lambda other: abs(other - index)):
        if other == index or not characters[other].isalpha():
            continue
        box = layer.get_charbox(other, loose=True)
        if box[0] < (left + right) / 2 < box[2] and box[1] < (bottom + top) / 2 < box[3]:
            letter = characters[other].replace("ı", "i")
            characters[other] = normalize("NFC", letter + _ACCENTS[characters[index]])
            characters[index] = ""
            _close_gap(layer, characters, index)
            return


def _close_gap(layer: pdfium.PdfTextPage, characters: list[str], index: int) -> None:
    """Removes the spaces that PDFium made up around an accent in the middle of a word."""
    before = index - 1 - (characters[index - 1] == " ")
    after = index + 1 + (characters[index + 1 : index + 2] == [" "])
    if before >= 0 and after < len(characters):
        _, bottom, right, top = layer.get_charbox(before, loose=True)
        if abs(layer.get_charbox(after, loose=True)[0] - right) < 0.1 * (top - bottom):
            characters[before + 1 : after] = [""] * (after - before - 1)


def _turn_ligatures(layer: pdfium.PdfTextPage, characters: list[str]) -> None:
    """PDFium reverses right-to-left text letter by letter, even inside one glyph like lam-alef."""

    def glyph(index: int) -> Box | int:
        is_letter = characters[index].isalpha() and _RIGHT_TO_LEFT.match(characters[index])
        return layer.get_charbox(index) if is_letter else index

    for _, group in groupby(range(layer.count_chars()), glyph):
        first, *others = group
        if others:
            characters[first : others[-1] + 1] = characters[first : others[-1] + 1][::-1]
