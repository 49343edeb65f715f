"""A posted body: limited in size, checked, and queued when it is large."""

from collections.abc import Iterator
from contextlib import contextmanager
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from typing import Any

import msgspec
from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from summarizer.errors import InputError
from summarizer.search.paging import HitList
from summarizer.settings import Settings, overridden
from summarizer.text.query import Query, parse_query
from webapp.site import site

# A body longer than this waits for its turn on disk.
_IN_MEMORY_BYTES = 200_000


class Posted(msgspec.Struct):
    documents: list[dict[str, Any]]
    query: str | None = None
    settings: dict[str, Any] = {}


_decode = msgspec.json.Decoder(Posted).decode


@contextmanager
def posted(settings: Settings) -> Iterator[tuple[HitList, Query, Settings]]:
    limit = settings.max_request_bytes
    too_large = RequestEntityTooLarge(f"The body is over {limit:,} bytes (max_request_bytes).")
    if (request.content_length or 0) > limit:
        raise too_large
    # Werkzeug refuses a body of unstated length as soon as it reaches this size.
    request.max_content_length = limit + 1
    with SpooledTemporaryFile(_IN_MEMORY_BYTES) as spool:
        try:
            copyfileobj(request.stream, spool)
        except RequestEntityTooLarge:
            raise too_large from None
        with site().bodies.turn(spool.tell()):
            spool.seek(0)
            body = _parsed(spool.read())
            settings = overridden(settings, body.settings)
            query = parse_query(body.query or "", settings.max_query_words)
            yield site().engine.posted(body.documents, settings), query, settings


def _parsed(data: bytes) -> Posted:
    try:
        return _decode(data)
    except (ValueError, RecursionError) as error:
        raise InputError(f"The body must be JSON with a list of documents: {error}") from None
