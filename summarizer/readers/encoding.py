"""Bytes -> text."""

import codecs
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from summarizer.errors import InputError
from summarizer.readers.files import Problem
from summarizer.readers.options import ReadOptions

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_UNUSUAL_WORD = re.compile(r"\w{0,12}[^\x00-\x7f]\S{0,12}")
_SUPERSETS = {"ascii": "cp1252", "iso8859-1": "cp1252", "gb2312": "gb18030", "euc_kr": "cp949"}
_SAMPLE_BYTES = 65_536
_DECLARATION_BYTES = 4096
# chardet is this sure of Unicode and of a declared charset, and never of a code page.
_CERTAIN = 0.8


class TextFile:
    """A file of text, which remembers any doubt about its encoding for `remarks` to report."""

    def __init__(self, path: str, options: ReadOptions) -> None:
        self.path = path
        self._encoding = options.encoding
        self._doubt = ""

    def encoding(self) -> str:
        if not self._encoding:
            import chardet

            sample = self._sample()
            # The code pages of DOS, Macs and mainframes would only add wrong guesses.
            eras = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO
            detected = chardet.detect(sample, encoding_era=eras, prefer_superset=True)
            self._encoding = detected["encoding"] or "utf-8"
            word = _UNUSUAL_WORD.search(sample.decode(self._encoding, "replace"))
            if word and detected["confidence"] < _CERTAIN:
                self._doubt = f"is not UTF-8, and was read as {self._encoding}, giving {word[0]!r}"
        return self._encoding

    def read(self) -> str:
        """Every kind of line ending is read as a line feed."""
        encoding = self.encoding()
        text = Path(self.path).read_text(encoding, "surrogateescape").removeprefix("\ufeff")
        text, stray_bytes = _STRAY_BYTE.subn("\ufffd", text)
        # Exports leave a stray NUL, or padding at the end.
        text = text.rstrip("\0\x1a")
        if text.count("\0") > 2 + len(text) // 1000:
            raise InputError("holds binary data, not text")
        if stray_bytes > len(text) // 20:
            raise InputError(f"is not {encoding} text; if it is text, name its --encoding")
        if stray_bytes:
            self._doubt = f"holds bytes that are not {encoding} text, and was kept without them"
        return text.replace("\0", " ")

    def remarks(self) -> Iterator[Problem]:
        if self._doubt:
            message = f"{self._doubt}; if that is wrong, name its --encoding"
            yield Problem(self.path, "", message, skipped=False)

    def _sample(self) -> bytes:
        with Path(self.path).open("rb") as file:
            blocks = iter(partial(file.read, _SAMPLE_BYTES), b"")
            sample = next(blocks, b"")
            if sample.isascii() and b"\0" not in sample:
                # ASCII says nothing of the encoding, and a file can open with megabytes of it.
                later = next((block for block in blocks if not block.isascii()), b"")
                lines = (later + file.readline(_SAMPLE_BYTES)).splitlines(keepends=True)
                telling = b"".join(line for line in lines if not line.isascii())
                return sample[:_DECLARATION_BYTES] + telling
            return sample + next(blocks, b"")


def as_browsers_read(charset: str) -> str:
    """Senders say Latin-1 of text with Windows' curly quotes. An unknown name is a LookupError."""
    "".encode(charset)
    return _SUPERSETS.get(codecs.lookup(charset).name, charset)


def has_stray_bytes(text: str) -> bool:
    """For text that was decoded with surrogateescape, so that one bad byte stops no stream."""
    return not text.isascii() and _STRAY_BYTE.search(text) is not None


def read_text(path: str, options: ReadOptions) -> str:
    """For a file whose encoding needs no report."""
    return TextFile(path, options).read()
