"""Lines -> running text: breaks become spaces, and broken words are mended."""

import re

from summarizer.readers.pdf.pieces import BULLET, Piece

_WORD = re.compile(r"\w+(?:-\w+)*")
# A form feed stands where a page starts.
_BROKEN_WORD = re.compile(r"(?<![\w-])((?:\w++-)*?)(\w++)([-\u00ad\u2010])\n(\f*)(\w+)")
_UNSPACED = "\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_BREAK_WITHOUT_SPACE = re.compile(rf"(?<=[{_UNSPACED}])\n(?=\f*[{_UNSPACED}])|(?<=\S[—–/-])\n")
# PDFium misplaces the spaces of right-to-left text at these two places.
_LOST_SPACE = re.compile("(?<=[A-Za-z])(?=[\u05d0-\u05ea\u0621-\u064a])")
_SPACE_BEFORE_VOWEL_SIGN = re.compile(" (?=[\u05b0-\u05bd\u064b-\u0652])")


class LineJoiner:
    """The file's other words tell the hyphen of "govern-ment" from that of "year-earlier"."""

    def __init__(self, pieces: list[Piece]) -> None:
        lines = [line.text for piece in pieces for line in piece.lines]
        text = "\n".join(lines).lower()
        self._words = set(_WORD.findall(_BROKEN_WORD.sub(" ", text)))
        self._compound_starts = {word.split("-")[0] for word in self._words if word.find("-") > 3}
        broken = [match[2] + match[5] for match in _BROKEN_WORD.finditer(text)]
        known = sum(word in self._words for word in broken)
        # Browsers and word processors seldom break a word, except at a hyphen that it has.
        self._hyphenates = 4 * known > len(broken) or 15 * len(broken) > len(lines)

    def joined(self, text: str) -> str:
        if bullet := BULLET.match(text):
            text = text[bullet.end() :]
        text = _LOST_SPACE.sub(" ", _SPACE_BEFORE_VOWEL_SIGN.sub("", text))
        text = _BREAK_WITHOUT_SPACE.sub("", _BROKEN_WORD.sub(self._mended, text))
        return re.sub(r"[ \t\n]+", " ", text).replace("\u00ad", "").strip(" ")

    def _mended(self, match: re.Match[str]) -> str:
        earlier, head, hyphen, new_page, tail = match.groups()
        is_kept = hyphen != "\u00ad" and self._is_compound(head, tail)
        return f"{earlier}{head}{'-' * is_kept}{new_page}{tail}"

    def _is_compound(self, head: str, tail: str) -> bool:
        first, second = head.lower(), tail.lower()
        if first + second in self._words:
            return False
        return (
            not self._hyphenates
            or f"{first}-{second}" in self._words
            or (first in self._compound_starts and len(second) > 4)
            or all(len(part) > 2 and part in self._words for part in (first, second))
            or not (head.isalpha() and (tail.islower() or (head + tail).isupper()))
        )
