"""The file that a document was read from."""

from pathlib import Path

from msgspec import Struct

from summarizer.backends.protocols import Store
from summarizer.indexing.ledger import origins
from summarizer.indexing.ledger.packing import unpack
from summarizer.indexing.uploads.folder import FOLDER


class Original(Struct, frozen=True):
    name: str
    # Only for a file that was uploaded to this data folder.
    upload: Path | None


def original_of(store: Store, id: str, data: Path) -> Original | None:
    """None for a document that no file gives. Of several files, an upload comes first."""
    entry, found = unpack(store.entry(id)), None
    for origin in entry.holdings if entry else ():
        path = data / FOLDER / origins.path_of(origin).name
        if origin in (origins.origin_of(path), bytes(path.resolve())) and path.is_file():
            return Original(path.name, path)
        if origins.is_path(origin):
            found = found or Original(path.name, None)
    return found
