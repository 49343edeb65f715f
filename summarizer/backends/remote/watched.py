"""What is known of a server's index, which its owner may change at any time."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from summarizer.backends.remote.nodes import RemoteFault

Known = TypeVar("Known")
T = TypeVar("T")

_TRUSTED_SECONDS = 60


class Watched(Generic[Known]):
    """Read on first use, again each minute, and as soon as the server refuses a request."""

    def __init__(self, read: Callable[[Known | None], Known]) -> None:
        """`read` gets what was known, so that it can keep what has not changed."""
        self._read = read
        self.known: Known | None = None
        self._trusted_until = 0.0

    def current(self) -> Known:
        known = self.known
        if known is None or time.monotonic() >= self._trusted_until:
            known = self.known = self._read(known)
            self._trusted_until = time.monotonic() + _TRUSTED_SECONDS
        return known

    def use(self, work: Callable[[Known], T]) -> T:
        known = self.current()
        try:
            return work(known)
        except RemoteFault as fault:
            if fault.status != 400:
                raise
        # The schema may have changed, or an alias may point at another index by now.
        self._trusted_until = 0.0
        return work(self.current())
