"""Where sentences start and end: sentencex, plus what line breaks and length say."""

import re
from collections.abc import Iterator
from itertools import pairwise

import sentencex

from summarizer.lazy import lazy_pattern
from summarizer.text.sentences.abbreviations import runs_on

# Text without full stops is cut into pieces that can still be shown and compared.
MAX_SENTENCE_CHARS = 700
# sentencex takes quadratic time on some texts, so it never sees more than this.
_WINDOW_CHARS = 6000
_WRAP_WIDTHS = range(30, 125)
_LINE_BREAK = lazy_pattern(r"\n(?<!\n\n)(?!\r?\n)")
_PARAGRAPH = lazy_pattern(r"^(?:[^\S\n]*+\S[^\n]*+\n?)++", re.MULTILINE)
_OPENING_QUOTE = lazy_pattern(r'"(?<![^\s(\[]")(?=\S)')
# sentencex takes these words for abbreviations, of "number", "Illinois", "Maine" and so on.
_NO_ABBREVIATION = lazy_pattern(
    r"\.(?<=[aceyklnost]\.)(?:(?<=\b(?:no|No|me|ok)\.)|(?<=\b(?:may|May|ill|art|arc|ore|con)\.)"
    r"|(?<=\bmiss\.))(?=\s+[A-Z])"
)
_CODE_NAME = lazy_pattern(r"\w*_|(?!Ma?c[A-Z])[A-Z]\w*[a-z][A-Z]|[A-Z]\w*[(\[]")
_MODULE, _MEMBER, _NAME_CHARS = lazy_pattern(r"\b[a-z]+\.$"), lazy_pattern(r"[A-Z]\w+"), 30
_LIST_MARK = lazy_pattern(r"\s*(?:[-*•–—#>]+|\(?\d{1,2}[.)]|\(?[a-z]\))\s+")


def split_sentences(text: str, language: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, without the space around it."""
    found: list[tuple[int, int]] = []
    masked = _masked(text)
    for position, block_end in pairwise([0, *_hard_breaks(text), len(text)]):
        previous = ""
        for length in map(len, _pieces(masked, position, block_end, language)):
            start, position = position, position + length
            body = text[start:position].strip()
            if body:
                first = body[0]
                if first != text[start]:
                    start = text.index(first, start)
                end = start + len(body)
                if previous and (
                    _continues(previous, body, language)
                    or (text[start - 1] == "." and _is_dotted(text, start))
                ):
                    start = found.pop()[0]
                elif first in "-*•–—#>" and (mark := _LIST_MARK.match(body)):
                    start += mark.end()
                if end - start > MAX_SENTENCE_CHARS:
                    found += _shortened(text, start, end)
                else:
                    found.append((start, end))
            previous = body
    return found


def _masked(text: str) -> str:
    """The text with the same offsets, and without what misleads sentencex.

    It ends no sentence inside quotes, and pairs them wrongly where one is left open. An
    opening quote becomes a capital, which stays with the next sentence, and a closing one a space.
    """
    text = text.replace("“", '"').replace("”", '"').replace("''", "  ")
    # Looking for one character is far faster than for two, and few texts have this one.
    text = text.replace("``", "XX") if "`" in text else text
    return _NO_ABBREVIATION.sub("!", _OPENING_QUOTE.sub("X", text).replace('"', " "))


def _pieces(text: str, start: int, end: int, language: str) -> list[str]:
    """Consecutive pieces that add up to text[start:end]."""
    pieces: list[str] = []
    while start < end:
        window = text[start : min(start + _WINDOW_CHARS, end)]
        found = sentencex.segment(language, window) or [window]
        start += len(window)
        if start < end and len(found) > 1 and len(found[-1]) < _WINDOW_CHARS // 2:
            start -= len(found.pop())  # cut short by the window: read it again
        pieces += found
    return pieces


def _continues(previous: str, piece: str, language: str) -> bool:
    if previous[-1] in "!?":
        # As in "Mamma Mia! has opened", unless the writer uses no capitals at all.
        return piece[0] in ",;" or (not previous.islower() and _opens_in_lower_case(piece))
    if previous[-1] != ".":
        return piece[0].islower() or piece[0] in ",;"
    return runs_on(previous, piece, language)


def _is_dotted(text: str, start: int) -> bool:
    """Whether the full stop just before `start` is part of a name, as in ".NET" or "os.PathLike".

    Where a space was lost, as in "said.And", two plain words meet, and do so only once.
    """
    opens_word = text[start - 2 : start - 1].isspace() and text[start].isalpha()
    if opens_word or text[start : start + 3] == "NET" or _CODE_NAME.match(text, start):
        return True
    module = _MODULE.search(text, max(start - _NAME_CHARS, 0), start)
    member = _MEMBER.match(text, start)
    if not module or not member:
        return False
    nearby = text[max(start - _WINDOW_CHARS, 0) : start + _WINDOW_CHARS]
    return nearby.count(module[0] + member[0]) > 1 or bool(
        re.search(rf"\b{re.escape(module[0])}(?:[a-z]{{4}}|{_CODE_NAME.pattern})", nearby)
    )


def _opens_in_lower_case(piece: str) -> bool:
    """False for "iPod"."""
    return piece.lstrip("-–— ").partition(" ")[0].islower()


def _hard_breaks(text: str) -> Iterator[int]:
    """Single line breaks that end a heading, list item or paragraph, and not a wrapped line."""
    if not _LINE_BREAK.search(text):
        return
    for paragraph in _PARAGRAPH.finditer(text):
        lines = paragraph[0].split("\n")
        width = max(len(line.rstrip()) for line in lines)
        position = paragraph.start()
        for line, following in pairwise(lines):
            position += len(line) + 1
            if not _is_wrapped(line.rstrip(), following, width):
                yield position


def _is_wrapped(line: str, following: str, width: int) -> bool:
    words = following.split(maxsplit=1)
    if not words or _LIST_MARK.match(following):
        return False
    if words[0][0].islower() or line.endswith(","):
        return True
    return width in _WRAP_WIDTHS and len(line) + 1 + len(words[0]) > 0.9 * width


def _shortened(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while start < end:
        piece = text[start : min(start + MAX_SENTENCE_CHARS, end)]
        if start + len(piece) < end:
            cuts = (piece.rfind(mark, len(piece) // 3) for mark in (". ", "; ", "\n", ", ", " "))
            piece = piece[: next((cut + 1 for cut in cuts if cut > 0), None)]
        if body := piece.strip():
            first = start + piece.index(body[0])
            yield first, first + len(body)
        start += len(piece)
