"""Gzipped files, unpacked within a limit."""

import gzip
import zlib
from collections.abc import Iterator

from summarizer.errors import InputError
from summarizer.readers.files import Found
from summarizer.readers.limits import MAX_PACKING_RATIO, MAX_UNPACKED_BYTES, MB


def unpacked(found: Found, max_bytes: int | None) -> Iterator[bytes]:
    """`max_bytes` is the limit of the format inside, if that has one."""
    limit = max_bytes or max(MAX_UNPACKED_BYTES, MAX_PACKING_RATIO * found.size)
    try:
        with gzip.open(found.path) as file:
            while block := file.read(MB):
                if file.tell() > limit:
                    raise InputError(f"unpacks to more than its limit of {limit // MB:,} MB")
                yield block
    except EOFError:
        raise InputError("is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise InputError("is damaged, or is not gzip") from None
