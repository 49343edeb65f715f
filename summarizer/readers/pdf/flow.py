"""Pieces -> whole paragraphs, across columns and pages."""

from collections.abc import Iterator

from summarizer.readers.pdf.order import BodyStyle
from summarizer.readers.pdf.pieces import BULLET, Piece, ends_short
from summarizer.readers.pdf.words import LineJoiner
from summarizer.readers.structure.paragraphs import CELL_BREAK, PARAGRAPH_BREAK, Paragraph
from summarizer.readers.structure.superscripts import with_powers

# Stands where a page starts, until the offsets are known.
_NEW_PAGE = "\f"
_MOST_PIECES_BETWEEN = 400


def flowing_text(
    pieces: list[Piece], body: BodyStyle, joiner: LineJoiner, page_count: int
) -> tuple[list[Paragraph], list[int]]:
    """The paragraphs, and the offset at which each page starts in their text."""
    paragraphs: list[Paragraph] = []
    starts: list[int] = []
    offset = 0
    for chain in _chains(pieces, body):
        parts = text_of(chain, joiner).split(_NEW_PAGE)
        if not "".join(parts):
            continue
        starts += [offset] * (chain[0].page + 1 - len(starts))
        for number in range(1, len(parts)):
            starts.append(offset + sum(map(len, parts[:number])))
        paragraphs.append(Paragraph("".join(parts), chain[0].kind))
        offset += len(paragraphs[-1].text) + len(PARAGRAPH_BREAK)
    end = max(offset - len(PARAGRAPH_BREAK), 0)
    return paragraphs, starts + [end] * (page_count - len(starts))


def text_of(chain: list[Piece], joiner: LineJoiner) -> str:
    """Code, formulas and tables keep their lines."""
    text = "\n".join(
        _NEW_PAGE * (piece.page - previous.page) + "\n".join(line.text for line in piece.lines)
        for previous, piece in zip([chain[0], *chain], chain, strict=False)
    )
    text = with_powers(text)
    if chain[0].kind in ("code", "formula", "table"):
        return text.replace("\t", CELL_BREAK if chain[0].kind == "table" else " ").strip()
    return joiner.joined(text)


def _chains(pieces: list[Piece], body: BodyStyle) -> Iterator[list[Piece]]:
    """The pieces of each paragraph. What interrupts one goes before or after it, by its page."""
    index = 0
    while index < len(pieces):
        chain, between = [pieces[index]], []
        while (following := _continuation(pieces, index, body)) is not None:
            between += pieces[index + 1 : following]
            chain.append(pieces[following])
            index = following
        yield from ([piece] for piece in between if piece.page == chain[0].page)
        yield chain
        yield from ([piece] for piece in between if piece.page > chain[0].page)
        index += 1


def _continuation(pieces: list[Piece], index: int, body: BodyStyle) -> int | None:
    """Where the sentence that a piece leaves unfinished goes on, past figures and footnotes."""
    piece = pieces[index]
    if piece.kind is not None or piece.ends_sentence:
        return None
    has_heading_between = False
    for later in range(index + 1, min(index + _MOST_PIECES_BETWEEN, len(pieces))):
        other = pieces[later]
        # A displayed formula is part of its sentence, which would be false without it.
        is_display = other.kind in ("formula", "code") and 0 < _drop(piece, other) < 4
        if is_display or other.page > piece.page + 2:
            return None
        is_wide = other.lines[0].width > 0.6 * max(piece.lines[-1].width, body.line_width / 2)
        is_same_type = other.kind is None and abs(other.size - piece.size) < 0.1 * piece.size
        if is_same_type and (is_wide or other.ends_sentence):
            if has_heading_between and not other.text[0].islower():
                return None
            return later if _runs_on(piece, other, body, is_next=later == index + 1) else None
        has_heading_between |= other.kind == "heading" and other.size > 0.95 * body.size
    return None


def _drop(piece: Piece, other: Piece) -> float:
    """How many ems below a piece the other starts; negative in a later column or page."""
    last = piece.lines[-1]
    return (last.baseline - other.lines[0].baseline) / last.size if other.page == piece.page else -1


def _runs_on(piece: Piece, other: Piece, body: BodyStyle, *, is_next: bool) -> bool:
    if BULLET.match(other.text):
        return False
    last, first, drop = piece.lines[-1], other.lines[0], _drop(piece, other)
    is_one_line = len(piece.lines) == 1
    margin = max(line.right for line in piece.lines)
    if is_one_line:
        margin = max(margin, last.left + 0.85 * body.line_width)
    is_full = not ends_short(last, first, margin)
    if other.text[0].islower():
        return not (is_one_line and drop >= 4) if is_next else is_full
    # A capital can open a name or a sentence, so the layout alone has to show it.
    is_indented = first.left - other.lines[-1].left > 0.7 * first.size
    is_double_spaced = is_one_line and is_next and drop < 2.7 and abs(first.left - last.left) < 1
    is_long = last.width > (0.85 * body.line_width if drop > 0 else 12 * last.size)
    return is_full and is_long and not is_indented and (drop <= 0 or is_double_spaced)
