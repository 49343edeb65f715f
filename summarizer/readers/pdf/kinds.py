"""What each piece of a page is, told by its type, its place and its characters."""

import re
from itertools import pairwise, takewhile

from summarizer.documents import BlockKind
from summarizer.readers.pdf.order import BodyStyle
from summarizer.readers.pdf.pieces import BULLET, Piece
from summarizer.readers.structure.conventions import CAPTION

_WORD = re.compile(r"[^\W\d_]{2,}")
_SYMBOL = re.compile(r"[=<>+|{}_^\u2190-\u22ff\u27e6-\u27ff\ufffd]")
SECTION_NUMBER = re.compile(
    r"(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVX]{1,4}\.|[A-H](?:\.\d)*\.) [^\W\da-z]"
)
# The bullet or the number of a list's item or of a section, and the gap after it.
_LABEL = re.compile(r"^(?:[\W\d]{1,8}|\(?\w{1,4}[.)]|\w)\t")
_NOTE_MARK = re.compile(r"\d{1,3}\.? |[*∗†‡§]")
_NUMBERED_REFERENCE = re.compile(r"\[[\w+]{1,8}\] [^\W\da-z].{10,500}\b(?:19|20)\d\d\b")
_LONGEST_HEADING = 200


def mark_kinds(pieces: list[Piece], body: BodyStyle) -> None:
    """For the pieces of one page."""
    for piece in pieces:
        piece.kind = _kind(piece, body)
    _mark_floats(pieces, body)
    prose = [p for p in pieces if p.kind is None and not _is_small(p, body) and len(p.text) > 60]
    for piece in pieces:
        is_named = piece.kind == "references" or CAPTION.match(piece.text)
        if not is_named and _is_footnote(piece, prose, body):
            piece.kind = "note"
    for note, piece in pairwise(pieces):
        is_under = 0 < note.lines[-1].baseline - piece.lines[0].baseline < 2 * note.size
        if note.kind == "note" and is_under and _is_small(piece, body):
            piece.kind = "note"


def _is_small(piece: Piece, body: BodyStyle) -> bool:
    return piece.size < 0.93 * body.size


def _mark_floats(pieces: list[Piece], body: BodyStyle) -> None:
    """The words in a figure, a table or a listing: all between its caption and the running text."""

    def is_inside(piece: Piece) -> bool:
        if CAPTION.match(piece.text) or (piece.kind == "heading" and piece.size >= body.size):
            return False
        is_wide = piece.lines[0].width > 0.7 * body.line_width
        is_text = piece.ends_sentence or piece.is_justified or (is_wide and len(piece.lines) == 1)
        return bool(piece.kind) or _is_small(piece, body) or not is_text

    for index, caption in enumerate(pieces):
        if CAPTION.match(caption.text):
            is_figure = caption.text[0] in "Ff"
            above = takewhile(is_inside, reversed(pieces[:index]))
            below = takewhile(is_inside, [] if is_figure else pieces[index + 1 :])
            for piece in (*above, *below):
                if piece.kind in (None, "heading") and not piece.lines[0].opens_with_mark:
                    piece.kind = "caption" if is_figure else "table"


def _kind(piece: Piece, body: BodyStyle) -> BlockKind | None:
    text, lines = piece.text, piece.lines
    if CAPTION.match(text):
        return "caption"
    if _NUMBERED_REFERENCE.match(text):
        return "references"
    if all(line.is_monospaced for line in lines) and not body.is_monospaced:
        return "code"
    wordiness = sum(map(len, _WORD.findall(text))) / max(len(text) - text.count(" "), 1)
    symbols = len(_SYMBOL.findall(text))
    gaps = [_LABEL.sub("", line.text).count("\t") for line in lines]
    if wordiness > 0.6 and not symbols and sum(gaps) < 2 and _is_heading(piece, body):
        return "heading"
    if symbols and wordiness < (0.45 if piece.ends_sentence else 0.6):
        return "formula"
    if 2 * sum(map(bool, gaps)) > len(lines) and not (len(lines) == 1 and piece.ends_sentence):
        return "table"
    is_ragged = 2 * sum(line.width < 0.75 * body.line_width for line in lines) > len(lines)
    if is_ragged and not piece.ends_sentence and (2 * symbols >= len(lines) or text.endswith(");")):
        return "code"
    if len(lines) > 3 and not (piece.is_justified or piece.ends_sentence):
        return "code"
    # The labels of a figure.
    is_small = piece.size < 0.88 * body.size
    if not piece.ends_sentence and (wordiness < 0.4 or (is_small and is_ragged)):
        return "caption"
    return None


def _is_heading(piece: Piece, body: BodyStyle) -> bool:
    text = piece.text
    if len(text) > _LONGEST_HEADING or text[0].islower() or text.endswith((",", ";")):
        return False
    most_words = 7 if SECTION_NUMBER.match(text) else 4
    if BULLET.match(text) or (text.endswith(".") and text.count(" ") >= most_words):
        return False
    if piece.size > 1.15 * body.size:
        return True
    if len(piece.lines) > 2 or piece.size < 0.75 * body.size:
        return False
    is_bold = all(line.is_bold for line in piece.lines) and not body.is_bold
    if is_bold and piece.size > 0.88 * body.size:
        return True
    is_set_apart = SECTION_NUMBER.match(text) or (text.isupper() and len(text) > 7)
    return bool(is_set_apart) and not piece.ends_sentence and text.count(" ") < 10


def _is_footnote(piece: Piece, prose: list[Piece], body: BodyStyle) -> bool:
    """Small type, or type that opens with a raised mark, under the last text of its column."""
    first = piece.lines[0]
    if BULLET.match(piece.text) or not (_is_small(piece, body) or first.opens_with_mark):
        return False
    column = [
        other.lines[-1].baseline
        for other in prose
        if other is not piece
        and not other.lines[0].opens_with_mark
        and other.lines[0].left < first.right
        and first.left < other.lines[0].right
    ]
    if any(baseline < first.baseline for baseline in column):
        return False
    is_marked = first.opens_with_mark or _NOTE_MARK.match(piece.text)
    return bool(column) and bool(is_marked or piece.kind is None)
