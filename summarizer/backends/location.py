"""Where a collection lives, and the back end that opens it."""

import os
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from summarizer.backends.protocols import Backend
from summarizer.backends.solr.options import SolrOptions
from summarizer.settings import stored_files

INDEX_FOLDER, DEMO_FOLDER = "index", "demo"


class Location(Struct, frozen=True):
    # Holds the embedded index and, with either back end, the settings.
    data: Path
    solr: SolrOptions | None = None

    def open(self) -> Backend:
        """Nothing is read until the back end is used, so a server can start before its Solr."""
        if self.solr:
            from summarizer.backends.solr.backend import SolrBackend

            return SolrBackend(self.solr)
        from summarizer.backends.embedded.backend import EmbeddedBackend

        return EmbeddedBackend(self.data / INDEX_FOLDER)

    def own_files(self, paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
        """What to leave out of these paths: the data folder may lie in one, or hold them."""
        data = self.data.resolve()
        if any(Path(os.path.realpath(path)).is_relative_to(data) for path in paths):
            return [data / name for name in (INDEX_FOLDER, stored_files.FOLDER, DEMO_FOLDER)]
        return [data]
