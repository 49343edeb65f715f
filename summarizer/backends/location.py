"""Where a collection lives, and the back end that opens it."""

from pathlib import Path

from msgspec import Struct

from summarizer.backends.protocol import Backend


class Location(Struct, frozen=True):
    # Holds the embedded index and, with either back end, the settings.
    data: Path

    def open(self) -> Backend:
        from summarizer.backends.embedded import EmbeddedBackend

        return EmbeddedBackend(self.data / "index")
