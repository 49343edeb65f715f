"""Bytes -> text."""

import re
from functools import partial
from pathlib import Path

from summarizer.errors import InputError
from summarizer.readers.options import ReadOptions

# Unicode, Windows' code pages and the older web's. Rarer ones only add false matches: with
# cp1250 among them, a short file's "£5" comes out as "Ł5".
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp874", "cp932", "cp949", "gb18030", "big5", "euc-jp", "koi8-r"),
)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_SAMPLE_BYTES = 65_536


def encoding_of(path: str, options: ReadOptions) -> str:
    if options.encoding:
        return options.encoding
    with Path(path).open("rb") as file:
        # ASCII says nothing of the encoding, and a large file can open with megabytes of it.
        blocks = iter(partial(file.read, _SAMPLE_BYTES), b"")
        sample = next(blocks, b"")
        if sample.isascii():
            sample += next((block for block in blocks if not block.isascii()), b"")
        sample += next(blocks, b"")
    import chardet

    return chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"] or "utf-8"


def has_stray_bytes(text: str) -> bool:
    """For text that was decoded with surrogateescape, so that one bad byte stops no stream."""
    return not text.isascii() and _STRAY_BYTE.search(text) is not None


def read_text(path: str, options: ReadOptions) -> str:
    """Every kind of line ending is read as a line feed."""
    encoding = encoding_of(path, options)
    text = Path(path).read_text(encoding, "replace").removeprefix("\ufeff")
    # Exports leave a stray NUL, or padding at the end.
    text = text.rstrip("\0\x1a")
    if text.count("\0") > 2 + len(text) // 1000:
        raise InputError("holds binary data, not text")
    if text.count("\ufffd") > len(text) // 20:
        raise InputError(f"is not {encoding} text; if it is text, name its --encoding")
    return text.replace("\0", " ")
