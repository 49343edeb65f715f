"""Every fault as a page or as JSON that names its cause."""

import logging

from cachetools.func import ttl_cache
from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException

from summarizer.errors import BackendError, BusyError, HitgistError, ModelError, NotFoundError
from webapp.output.printable import printable
from webapp.replies import json_reply

_TITLES = {
    400: "That request cannot be used",
    404: "Nothing is here",
    429: "The server is busy",
    500: "Something went wrong",
    503: "The collection cannot be reached",
}
_STATUSES = ((NotFoundError, 404), (BusyError, 429), (BackendError, 503), (ModelError, 500))
_RETRY_SECONDS = 2
_LOG_AGAIN_SECONDS = 60


def public_message(error: HitgistError) -> str:
    """What anyone may be told of a fault. The rest, such as a path, goes to the server's log."""
    if not isinstance(error, BackendError | ModelError):
        return str(error)
    _log_once(str(error))
    cause = error.public if isinstance(error, BackendError) else "A model cannot be loaded."
    return f"{cause} The server's log says more."


@ttl_cache(maxsize=100, ttl=_LOG_AGAIN_SECONDS)
def _log_once(message: str) -> None:
    """Every request meets the same fault until it is mended."""
    logging.getLogger(__name__).error("%s", printable(message))


def install(app: Flask) -> None:
    @app.errorhandler(HitgistError)
    def hitgist_fault(error: HitgistError) -> Response:
        status = next((code for kind, code in _STATUSES if isinstance(error, kind)), 400)
        reply = _reply(status, _TITLES[status], public_message(error))
        if isinstance(error, BusyError):
            reply.headers["Retry-After"] = str(_RETRY_SECONDS)
        return reply

    @app.errorhandler(HTTPException)
    def http_fault(error: HTTPException) -> Response:
        status = error.code or 500
        reply = _reply(status, _TITLES.get(status, error.name), error.description or error.name)
        reply.headers.extend(h for h in error.get_headers() if h[0] != "Content-Type")
        return reply


def _reply(status: int, title: str, message: str) -> Response:
    message = message.encode("utf-8", "replace").decode()
    if request.path.startswith(("/api/", "/health")):
        return json_reply({"error": message}, status)
    query = request.args.get("q", "")[:500]
    page = render_template("fault.html", title=title, message=message, status=status, q=query)
    return Response(page, status)
