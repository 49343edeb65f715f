"""A collection as JSON Lines that index again to the same collection."""

from typing import IO

import msgspec

from summarizer.backends.protocols import Fetchable


def export_documents(backend: Fetchable, file: IO[bytes]) -> int:
    """Returns how many documents were written."""
    count = 0
    for document in backend.documents():
        file.write(msgspec.json.encode(document) + b"\n")
        count += 1
    return count
