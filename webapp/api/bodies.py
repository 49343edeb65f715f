"""A posted body: limited in size, checked, and queued when it is large."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Lock, Semaphore
from typing import Any

import msgspec
from flask import request
from werkzeug.exceptions import RequestEntityTooLarge, TooManyRequests

from summarizer.errors import InputError
from summarizer.search.hit_list import HitList
from summarizer.settings import Settings, overridden
from summarizer.text.query import Query, parse_query
from webapp.site import site

# Large requests run one at a time, and few may wait: that bounds memory and leaves threads free.
_LARGE_BYTES = 1_000_000
_running, _admitted = Lock(), Semaphore(3)


class Posted(msgspec.Struct):
    documents: list[dict[str, Any]]
    query: str | None = None
    settings: dict[str, Any] = {}


_decode = msgspec.json.Decoder(Posted).decode


@contextmanager
def posted(settings: Settings) -> Iterator[tuple[HitList, Query, Settings]]:
    limit = settings.max_request_bytes
    # Werkzeug cuts a body of unstated length at the limit, so one byte more shows the excess.
    request.max_content_length = limit + 1
    if (request.content_length or 0) > limit or len(data := request.get_data(cache=False)) > limit:
        raise RequestEntityTooLarge(f"The body is over {limit:,} bytes (max_request_bytes).")
    with _turn() if len(data) > _LARGE_BYTES else nullcontext():
        try:
            body = _decode(data)
        except (ValueError, RecursionError) as error:
            raise InputError(f"The body must be JSON with a list of documents: {error}") from None
        settings = overridden(settings, body.settings)
        query = parse_query(body.query or "", settings.max_query_words)
        yield site().engine.posted(body.documents, settings), query, settings


@contextmanager
def _turn() -> Iterator[None]:
    if not _admitted.acquire(blocking=False):
        raise TooManyRequests("Three large requests are under way. Try again.", retry_after=2)
    try:
        with _running:
            yield
    finally:
        _admitted.release()
