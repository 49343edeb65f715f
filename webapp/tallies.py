"""Recent latencies, wrong tokens and the sessions' salt, in memory that all workers share.

There is no lock, which a killed worker could leave held. A race costs one sample or one count.
"""

import secrets
import time
from multiprocessing.sharedctypes import RawArray, RawValue
from zlib import crc32

from msgspec import Struct

TIMED = {
    "/": "Pages",
    "/api/search": "Search API",
    "/api/digest": "Digest API",
    "/api/topics": "Topics API",
    "/api/answer": "Answer API",
}
SAMPLES = 500
WRONG_TOKENS = 10
WINDOW_SECONDS = 60
# Addresses are hashed into this many counters, which bounds the memory.
_COUNTERS = 1024


class Latency(Struct):
    name: str
    requests: int
    median_ms: float
    p95_ms: float
    slowest_ms: float


class Tallies:
    """Made by the server's first process, and handed to each worker as it is spawned."""

    def __init__(self) -> None:
        self._slots = {path: slot for slot, path in enumerate(TIMED)}
        self._requests = RawArray("q", len(TIMED))
        self._seconds = RawArray("d", len(TIMED) * SAMPLES)
        self._wrong = RawArray("q", _COUNTERS)
        self._window_ends = RawArray("d", _COUNTERS)
        self._salt = RawValue("Q")

    @property
    def session_salt(self) -> int:
        return int(self._salt.value)

    def end_all_sessions(self) -> None:
        """For a server that cannot keep a record of the sessions that have been signed out."""
        self._salt.value = secrets.randbits(64)

    def record(self, path: str, started: float) -> None:
        slot = self._slots[path]
        count = self._requests[slot]
        self._seconds[slot * SAMPLES + count % SAMPLES] = time.perf_counter() - started
        self._requests[slot] = count + 1

    def latencies(self) -> list[Latency]:
        found = []
        for slot, name in enumerate(TIMED.values()):
            if count := min(self._requests[slot], SAMPLES):
                recent = sorted(self._seconds[slot * SAMPLES : slot * SAMPLES + count])
                ranked = (1000 * recent[rank] for rank in (count // 2, count * 95 // 100, -1))
                found.append(Latency(name, self._requests[slot], *ranked))
        return found

    def wait_seconds(self, address: str) -> int:
        """How long this address may not try a token, or 0."""
        counter = _counter(address)
        left = self._window_ends[counter] - time.monotonic()
        return int(left) + 1 if left > 0 and self._wrong[counter] >= WRONG_TOKENS else 0

    def count_wrong(self, address: str) -> None:
        counter, now = _counter(address), time.monotonic()
        if now >= self._window_ends[counter]:
            self._window_ends[counter], self._wrong[counter] = now + WINDOW_SECONDS, 0
        self._wrong[counter] += 1


def _counter(address: str) -> int:
    return crc32(address.encode()) % _COUNTERS
