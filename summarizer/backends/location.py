"""Where a collection lives, and the back end that opens it."""

from pathlib import Path

from msgspec import Struct

from summarizer.backends.protocol import Backend
from summarizer.backends.solr.options import SolrOptions


class Location(Struct, frozen=True):
    # Holds the embedded index and, with either back end, the settings.
    data: Path
    solr: SolrOptions | None = None

    def open(self) -> Backend:
        """Nothing is read until the back end is used, so a server can start before its Solr."""
        if self.solr:
            from summarizer.backends.solr.backend import SolrBackend

            return SolrBackend(self.solr)
        from summarizer.backends.embedded import EmbeddedBackend

        return EmbeddedBackend(self.data / "index")
