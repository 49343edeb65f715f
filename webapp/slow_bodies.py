"""Gives up on a request whose body arrives too slowly. Granian would wait for it for ever."""

import io
from collections.abc import Iterable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import ClientDisconnected, RequestTimeout
from werkzeug.wsgi import get_content_length

from webapp.capacity import CROWD_OF_BODIES

# Each chunk has this long to arrive, or only one tick while there is a crowd.
CHUNK_BYTES, CHUNK_SECONDS = 65_536, 10
_TICK_SECONDS = 0.5


class _TooSlow(RequestTimeout):
    description = "The request's body arrived too slowly, so nothing was done."

    def get_headers(self, *arguments: Any, **options: Any) -> list[tuple[str, str]]:
        return [*super().get_headers(*arguments, **options), ("Connection", "close")]


class BodyTimeouts:
    """WSGI middleware for Granian."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._waiting: set[object] = set()

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "GET":
            environ["wsgi.input"] = _Body(environ["wsgi.input"], get_content_length(environ), self)
        return self._app(environ, start)

    def read(self, stream: Any, size: int) -> bytes:
        arrived: SimpleQueue[bytes] = SimpleQueue()
        # The stream's `read` cannot be given up, even from another thread. This is the call that
        # Granian's own gevent worker makes, and the reason why its version is held down.
        cancel = stream._read_cb(min(size, CHUNK_BYTES), arrived.put)
        self._waiting.add(arrived)
        try:
            for _ in range(round(CHUNK_SECONDS / _TICK_SECONDS)):
                with suppress(Empty):
                    return arrived.get(timeout=_TICK_SECONDS)
                if len(self._waiting) > CROWD_OF_BODIES:
                    break
        finally:
            self._waiting.discard(arrived)
        if cancel:
            cancel()
        raise _TooSlow


class _Body(io.RawIOBase):
    def __init__(self, stream: InputStream, length: int | None, timeouts: BodyTimeouts) -> None:
        self._stream, self._timeouts = stream, timeouts
        self._bytes_due = length or 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._timeouts.read(self._stream, len(buffer))
        # Granian ends a body that was cut short as if it were whole.
        if not chunk and len(buffer) and self._bytes_due > 0:
            raise ClientDisconnected("The request's body was cut short, so nothing was done.")
        self._bytes_due -= len(chunk)
        buffer[: len(chunk)] = chunk
        return len(chunk)
