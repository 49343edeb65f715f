"""Work done in this process while a run is short, and in others once it proves long."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

from summarizer.errors import HitgistError

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

# Starting a process costs about a third of this, mostly in imports.
START_AFTER_SECONDS = 1.0

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")


class Workers:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._start_at = monotonic() + START_AFTER_SECONDS
        self._pool: ProcessPoolExecutor | None = None

    @property
    def look_ahead(self) -> int:
        """How many results may be outstanding: enough to keep every process busy."""
        return 2 * self._processes if self._pool else 0

    def start(self, function: Callable[..., _Result], *arguments: Any) -> Callable[[], _Result]:
        """Returns a call that gives the result."""
        if self._pool is None and self._processes and monotonic() >= self._start_at:
            self._pool = _new_pool(self._processes)
        if self._pool is None:
            return partial(function, *arguments)
        return partial(_result, _checked(self._pool.submit, function, *arguments))

    def map(
        self, function: Callable[[_Task], _Result], tasks: Iterable[_Task]
    ) -> Iterator[_Result]:
        started: deque[Callable[[], _Result]] = deque()
        for task in tasks:
            started.append(self.start(function, task))
            while len(started) > self.look_ahead:
                yield started.popleft()()
        while started:
            yield started.popleft()()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _new_pool(processes: int) -> "ProcessPoolExecutor":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # A fork would copy the index's threads and its lock.
    return ProcessPoolExecutor(processes, get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def _result(future: "Future[_Result]") -> _Result:
    return _checked(future.result)


def _checked(call: Callable[..., _Result], *arguments: Any) -> _Result:
    from concurrent.futures import BrokenExecutor

    try:
        return call(*arguments)
    except BrokenExecutor as error:
        raise HitgistError(
            "A worker process ended abruptly, perhaps for lack of memory. "
            "The collection is intact; run again with --processes 0."
        ) from error
