"""Where a collection lives, and the back end that opens it."""

import os
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from summarizer.backends.protocols import Backend, HitSource
from summarizer.backends.remote.options import OPENSEARCH, RemoteOptions
from summarizer.errors import BackendError
from summarizer.settings import stored_files

INDEX_FOLDER, DEMO_FOLDER = "index", "demo"


class Location(Struct, frozen=True):
    # Holds the embedded index and, with any back end, the settings.
    data: Path
    remote: RemoteOptions | None = None

    def open(self) -> HitSource:
        """Nothing is read until it is used, so a server can start before its Solr."""
        if self.remote and self.remote.product == OPENSEARCH:
            from summarizer.backends.opensearch.backend import OpenSearchBackend

            return OpenSearchBackend(self.remote)
        return self.open_store()

    def open_store(self) -> Backend:
        """For writing as well as reading."""
        if self.remote and self.remote.product == OPENSEARCH:
            raise BackendError(
                f"{self.remote.urls[0]} is an OpenSearch index, and Hitgist only reads it."
            )
        if self.remote:
            from summarizer.backends.solr.backend import SolrBackend

            return SolrBackend(self.remote)
        from summarizer.backends.embedded.backend import EmbeddedBackend

        return EmbeddedBackend(self.data / INDEX_FOLDER)

    def own_files(self, paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
        """What to leave out of these paths: the data folder may lie in one, or hold them."""
        data = self.data.resolve()
        if any(Path(os.path.realpath(path)).is_relative_to(data) for path in paths):
            return [data / name for name in (INDEX_FOLDER, stored_files.FOLDER, DEMO_FOLDER)]
        return [data]
