"""Pieces -> whole paragraphs, across columns and pages, with their broken words mended."""

import re
from collections.abc import Iterator

from summarizer.readers.pdf.order import BodyStyle
from summarizer.readers.pdf.pieces import BULLET, Piece, ends_short
from summarizer.readers.structure.paragraphs import CELL_BREAK, PARAGRAPH_BREAK, Paragraph
from summarizer.readers.structure.superscripts import with_powers

_WORD = re.compile(r"\w+(?:-\w+)*")
_BROKEN_WORD = re.compile(r"(?<![\w-])((?:\w++-)*?)(\w++)[-\u00ad\u2010]\n(\f*)(\w+)")
_UNSPACED = "\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_BREAK_WITHOUT_SPACE = re.compile(rf"(?<=[{_UNSPACED}])\n(?=\f*[{_UNSPACED}])|(?<=\S[—–/-])\n")
# PDFium misplaces the spaces of right-to-left text at these two places.
_LOST_SPACE = re.compile("(?<=[A-Za-z])(?=[\u05d0-\u05ea\u0621-\u064a])")
_SPACE_BEFORE_VOWEL_SIGN = re.compile(" (?=[\u05b0-\u05bd\u064b-\u0652])")
# Stands where a page starts, until the offsets are known.
_NEW_PAGE = "\f"
_MOST_PIECES_BETWEEN = 400


def flowing_text(
    pieces: list[Piece], body: BodyStyle, page_count: int
) -> tuple[list[Paragraph], list[int]]:
    """The paragraphs, and the offset at which each page starts in their text."""
    words = {word for piece in pieces for word in _WORD.findall(_unbroken(piece).lower())}
    # Where there is a "self-tuning", a "self-" at the end of a line keeps its hyphen too.
    words |= {word[: word.index("-") + 1] for word in words if word.find("-") > 3}
    paragraphs: list[Paragraph] = []
    starts: list[int] = []
    offset = 0
    for chain in _chains(pieces, body):
        parts = text_of(chain, words).split(_NEW_PAGE)
        if not "".join(parts):
            continue
        starts += [offset] * (chain[0].page + 1 - len(starts))
        for number in range(1, len(parts)):
            starts.append(offset + sum(map(len, parts[:number])))
        paragraphs.append(Paragraph("".join(parts), chain[0].kind))
        offset += len(paragraphs[-1].text) + len(PARAGRAPH_BREAK)
    end = max(offset - len(PARAGRAPH_BREAK), 0)
    return paragraphs, starts + [end] * (page_count - len(starts))


def text_of(chain: list[Piece], words: set[str]) -> str:
    """The file's other `words` tell the hyphen of "govern-ment" from that of "year-earlier"."""
    text = "\n".join(
        _NEW_PAGE * (piece.page - previous.page) + "\n".join(line.text for line in piece.lines)
        for previous, piece in zip([chain[0], *chain], chain, strict=False)
    )
    text = with_powers(text)
    if chain[0].kind in ("code", "formula", "table"):
        return text.replace("\t", CELL_BREAK if chain[0].kind == "table" else " ").strip()

    def mended(match: re.Match[str]) -> str:
        earlier, head, new_page, tail = match.groups()
        first, second = head.lower(), tail.lower()
        is_compound = first + second not in words and (
            f"{first}-{second}" in words
            or (f"{first}-" in words and len(second) > 4)
            or all(len(part) > 2 and part in words for part in (first, second))
            or not (head.isalpha() and (tail.islower() or (head + tail).isupper()))
        )
        return f"{earlier}{head}{'-' * is_compound}{new_page}{tail}"

    if bullet := BULLET.match(text):
        text = text[bullet.end() :]
    text = _LOST_SPACE.sub(" ", _SPACE_BEFORE_VOWEL_SIGN.sub("", text))
    text = _BREAK_WITHOUT_SPACE.sub("", _BROKEN_WORD.sub(mended, text))
    return re.sub(r"[ \t\n]+", " ", text).replace("\u00ad", "").strip(" ")


def _unbroken(piece: Piece) -> str:
    return _BROKEN_WORD.sub(" ", "\n".join(line.text for line in piece.lines))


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
    last = piece.lines[-1]
    if piece.kind is not None or piece.ends_sentence:
        return None
    margin = max(line.right for line in piece.lines)
    if len(piece.lines) == 1:
        margin = max(margin, last.left + 0.85 * body.line_width)
    is_interrupted = False
    for later in range(index + 1, min(index + _MOST_PIECES_BETWEEN, len(pieces))):
        other = pieces[later]
        first = other.lines[0]
        is_below = other.page == piece.page and 0 < last.baseline - first.baseline < 4 * last.size
        # A displayed formula is part of its sentence, which would be false without it.
        if other.page > piece.page + 2 or (is_below and other.kind in ("formula", "code")):
            return None
        is_text = other.ends_sentence or first.width > 0.6 * max(last.width, body.line_width / 2)
        if other.kind is None and is_text and abs(other.size - piece.size) < 0.1 * piece.size:
            if BULLET.match(other.text):
                return None
            is_full = not ends_short(last, first, margin)
            is_elsewhere = other.page > piece.page or first.baseline > last.baseline
            if first.text[0].islower():
                is_next = later == index + 1
                is_lone_line = is_next and len(piece.lines) == 1 and not (is_below or is_elsewhere)
                return later if (is_full or is_next) and not is_lone_line else None
            is_indented = first.left - other.lines[-1].left > 0.7 * first.size
            is_plausible = is_full and is_elsewhere and not (is_indented or is_interrupted)
            return later if is_plausible and last.width > 12 * last.size else None
        is_interrupted |= other.kind == "heading" and other.size > 0.95 * body.size
    return None
