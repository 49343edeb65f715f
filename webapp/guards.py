"""What every request must pass, and the headers that every reply carries."""

import re
from ipaddress import ip_address

from flask import Flask, Response, request
from werkzeug.exceptions import BadRequest

from webapp.site import Config

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_PORT = re.compile(r":\d+$")
_PAGE_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "same-origin"),
)


def install(app: Flask, config: Config) -> None:
    hosts = {*_LOOPBACK, *map(str.lower, config.hosts)}

    @app.before_request
    def refuse_foreign_hosts() -> None:
        """Otherwise any web page could point its own name at this server and read it."""
        name = _PORT.sub("", request.environ.get("HTTP_HOST", "localhost")).lower()
        if name not in hosts and not (config.any_address and _is_address(name)):
            raise BadRequest(
                f"This server does not answer for the Host {name[:100]!r}. "
                "Start it with --allow-host to add that name."
            )

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.add("X-Content-Type-Options", "nosniff")
        if not request.path.startswith("/api/"):
            response.headers.extend(_PAGE_HEADERS)
        return response


def _is_address(name: str) -> bool:
    try:
        return bool(ip_address(name.strip("[]")))
    except ValueError:
        return False
