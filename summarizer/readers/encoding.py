"""Bytes -> text."""

from functools import partial
from pathlib import Path
from typing import TextIO

from summarizer.errors import InputError
from summarizer.readers.options import ReadOptions

# Unicode, Windows' code pages and two of the older web's. Rarer candidates would only be mistaken for these.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp874", "cp932", "cp949", "gb18030", "big5", "euc-jp", "koi8-r"),
)
_SAMPLE_BYTES = 65_536


def encoding_of(path: str, options: ReadOptions) -> str:
    if options.encoding:
        return options.encoding
    import chardet

    with Path(path).open("rb") as file:
        # ASCII says nothing of the encoding, and a large file can open with megabytes of it.
        blocks = iter(partial(file.read, _SAMPLE_BYTES), b"")
        sample = next(blocks, b"")
        if sample.isascii():
            sample += next((block for block in blocks if not block.isascii()), b"")
        sample += next(blocks, b"")
    return chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"] or "utf-8"


def open_text(path: str, options: ReadOptions) -> TextIO:
    """Every kind of line ending is read as a line feed."""
    return Path(path).open(encoding=encoding_of(path, options))


def read_text(path: str, options: ReadOptions) -> str:
    with open_text(path, options) as file:
        text = file.read().removeprefix("\ufeff")
    # Exports leave a stray NUL, or padding at the end.
    text = text.rstrip("\0\x1a")
    if text.count("\0") > 2 + len(text) // 1000:
        raise InputError("holds binary data, not text")
    return text.replace("\0", " ")
