"""How much a worker takes on at once. Its threads outnumber all that may wait in its queues, so
that some are always free for searches."""

from summarizer.engine import Queues
from summarizer.queues import QueuesBySize, WorkQueue

THREADS = 128
# With more bodies than this on their way, the slow ones are given less time.
CROWD_OF_BODIES = 32


def engine_queues() -> Queues:
    return Queues(
        close_reading=WorkQueue("close readings", running=2, waiting=14),
        digests=_by_size("digests", very_large_waiting=9),
    )


def body_queues() -> QueuesBySize:
    return _by_size("requests", very_large_waiting=2)


def _by_size(jobs: str, very_large_waiting: int) -> QueuesBySize:
    """A job's memory grows with its text, whose size is in characters or bytes."""
    return QueuesBySize(
        [
            (1_000_000, WorkQueue(f"very large {jobs}", running=1, waiting=very_large_waiting)),
            (200_000, WorkQueue(f"large {jobs}", running=3, waiting=13)),
        ]
    )
