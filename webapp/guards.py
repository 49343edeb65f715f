"""What every request must pass, and the headers that every reply carries."""

import re
from ipaddress import ip_address

from flask import Flask, Response, request
from werkzeug.exceptions import BadRequest
from werkzeug.http import parse_options_header

from webapp.site import LOOPBACK_NAMES, Config

_PORT = re.compile(r":\d+$")
_PROXY_HEADERS = frozenset(("HTTP_FORWARDED", "HTTP_X_FORWARDED_PROTO", "HTTP_X_FORWARDED_HOST"))
_PAGE_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "same-origin"),
)


def install(app: Flask, config: Config) -> None:
    hosts = {*LOOPBACK_NAMES, *map(str.lower, config.hosts)}

    def is_allowed(host: str) -> bool:
        name = _PORT.sub("", host).lower()
        return name in hosts or (config.any_address and _is_address(name))

    @app.before_request
    def refuse_foreign_hosts() -> None:
        """Otherwise any web page could point its own name at this server and read it."""
        if not is_allowed(host := request.environ.get("HTTP_HOST", "localhost")):
            raise BadRequest(
                f"This server does not answer for the Host {_PORT.sub('', host)[:100]!r}. "
                "Start it with --allow-host to add that name."
            )
        if not _PROXY_HEADERS.isdisjoint(request.environ):
            scheme, host = _as_the_proxy_was_asked()
            if scheme == "https":
                request.scheme = scheme
            if is_allowed(host):
                request.host = host

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.add("X-Content-Type-Options", "nosniff")
        if not request.path.startswith("/api/"):
            response.headers.extend(_PAGE_HEADERS)
        return response


def _as_the_proxy_was_asked() -> tuple[str, str]:
    """The scheme and host. A client that forges them changes only the links in its own reply."""

    def first(header: str) -> str:
        return request.headers.get(header, "").partition(",")[0].strip()

    forwarded = parse_options_header(f"forwarded;{first('Forwarded')}")[1]
    scheme = forwarded.get("proto") or first("X-Forwarded-Proto")
    return scheme.lower(), forwarded.get("host") or first("X-Forwarded-Host")


def _is_address(name: str) -> bool:
    try:
        return bool(ip_address(name.strip("[]")))
    except ValueError:
        return False
