"""What opens a PDF: its title, and the authors and addresses around that."""

import re

from summarizer.readers.pdf.characters import UNKNOWN
from summarizer.readers.pdf.flow import text_of
from summarizer.readers.pdf.kinds import SECTION_NUMBER
from summarizer.readers.pdf.order import BodyStyle
from summarizer.readers.pdf.pieces import BULLET, Piece
from summarizer.readers.pdf.words import LineJoiner

_WORD = re.compile(r"[^\W\d_]{2,}")
_KEYWORDS = re.compile(
    r"(?:(?:additional )?key ?words|index terms|categories and subject|general terms)"
    r"[\w ]{0,20}[:—–.]",
    re.IGNORECASE,
)
_SHORTEST_BODY_PARAGRAPH = 150
_SHORTEST_BODY_SENTENCE = 110
_LONGEST_TITLE = 300
_MOST_COVER_PAGES = 3


def mark_front_matter(pieces: list[Piece], title: str, body: BodyStyle) -> None:
    """What stands before the first full paragraph and is no sentence."""
    opening = [piece for piece in pieces if piece.page < _MOST_COVER_PAGES]
    first = next((index for index, piece in enumerate(opening) if _is_body(piece)), 0)
    # A publisher's cover sheet shows itself by the title that heads the next page again.
    has_cover = any(
        piece.page == 1 and piece.size > 1.1 * body.size and piece.text.lower() == title.lower()
        for piece in opening
    )
    for index, piece in enumerate(opening):
        if piece.kind == "heading" and piece.text.lower() in title.lower():
            continue
        if _KEYWORDS.match(piece.text) or (has_cover and piece.page == 0):
            piece.kind = "front"
        elif index < first and piece.kind is None and not BULLET.match(piece.text):
            is_sentence = piece.ends_sentence and _is_mostly_lower_case(piece)
            piece.kind = None if is_sentence else "front"
        elif index < first - 1 and piece.kind == "heading" and not SECTION_NUMBER.match(piece.text):
            piece.kind = "front"


def title_of(stated: str, pieces: list[Piece], body: BodyStyle, joiner: LineJoiner) -> str:
    """A file's properties often name its template or a figure, so its pages must bear them out."""
    opening = " ".join(piece.text for piece in pieces if piece.page < pieces[0].page + 2).lower()
    shown = _title_pieces(pieces, body)
    for piece in shown:
        piece.kind = "heading"
    words = _WORD.findall(stated.lower())
    if not shown or 3 * sum(word in opening for word in words) > 2 * len(words):
        return stated
    return text_of(shown, joiner).strip(f" *∗†:{UNKNOWN}")


def _title_pieces(pieces: list[Piece], body: BodyStyle) -> list[Piece]:
    """The largest words of the first page, if they are larger than its text or head it in bold."""
    page = [piece for piece in pieces if piece.page == pieces[0].page and piece.kind != "note"]
    candidates = [
        index
        for index, piece in enumerate(page)
        if sum(map(len, _WORD.findall(piece.text))) > 3 and len(piece.text) < _LONGEST_TITLE
    ]
    if not candidates:
        return []
    index = max(candidates, key=lambda index: page[index].size)
    alike = sum(piece.size == page[index].size for piece in pieces)
    follows_text = any(len(piece.text) > _SHORTEST_BODY_PARAGRAPH for piece in page[:index])
    heads_a_section = SECTION_NUMBER.match(page[index].text) or (alike > 2 and follows_text)
    if page[index].size < 1.1 * body.size or heads_a_section:
        return page[:1] if page[0].kind == "heading" and 0 in candidates else []
    title = [page[index]]
    for piece in page[index + 1 :]:
        last = title[-1]
        drop = (last.lines[-1].baseline - piece.lines[0].baseline) / last.size
        is_subtitle = last.text.endswith(":") and piece.size > body.size and 0 < drop < 2.5
        # Authors can be set in the title's own type, but are then further off.
        if not (is_subtitle or (piece.size == last.size and 0 < drop < 1.6)):
            break
        title.append(piece)
    return title


def _is_mostly_lower_case(piece: Piece) -> bool:
    words = piece.text.split()
    return 2 * sum(not word[0].isupper() and "@" not in word for word in words) > len(words)


def _is_body(piece: Piece) -> bool:
    is_sentence = len(piece.text) > _SHORTEST_BODY_SENTENCE and piece.ends_sentence
    is_long = is_sentence or (len(piece.text) > _SHORTEST_BODY_PARAGRAPH and piece.is_justified)
    return piece.kind is None and is_long and _is_mostly_lower_case(piece)
