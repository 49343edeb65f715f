"""Queues that let only a few costly jobs run at once, so that cheap ones stay quick."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Semaphore

from summarizer.errors import BusyError


class WorkQueue:
    """Runs `running` jobs at once and lets `waiting` more wait. One more is refused."""

    def __init__(self, jobs: str, running: int, waiting: int) -> None:
        self._running, self._admitted = Semaphore(running), Semaphore(running + waiting)
        self._refusal = f"{running + waiting} {jobs} are under way already. Try again shortly."

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._admitted.acquire(blocking=False):
            raise BusyError(self._refusal)
        try:
            with self._running:
                yield
        finally:
            self._admitted.release()


class QueuesBySize:
    """A job joins the queue of the largest size that it exceeds, and a small one joins none."""

    def __init__(self, queues: Sequence[tuple[int, WorkQueue]] = ()) -> None:
        self._queues = sorted(queues, key=lambda entry: -entry[0])

    def turn(self, size: int) -> AbstractContextManager[None]:
        return next((queue.turn() for least, queue in self._queues if size > least), nullcontext())
