"""One request to one address, within limits of time and size."""

import socket
import ssl
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import cache
from http.client import HTTPException
from threading import Event, Timer

import certifi
from msgspec import Struct
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import HTTPError
from urllib3.util import Url

from summarizer.errors import InputError

AGENT = "Hitgist"
CONNECT_SECONDS = 15
REPLY_SECONDS = 60
# Counted after unpacking.
MAX_REPLY_BYTES = 50_000_000


class FetchError(InputError):
    def __init__(self, message: str, *, may_pass: bool = False) -> None:
        super().__init__(message)
        # Whether a later try could well succeed.
        self.may_pass = may_pass


class Reply(Struct):
    url: str
    status: int
    headers: Mapping[str, str]
    content: bytes


def port_of(url: Url) -> int:
    return url.port or (443 if url.scheme == "https" else 80)


def host_in(url: Url) -> str:
    return (url.host or "").strip("[]")


def transfer(url: Url, addresses: list[str], headers: Mapping[str, str]) -> Reply:
    """Ask the first of these addresses that answers. The host's name is not looked up again."""
    is_late = Event()
    try:
        with closing(_connect(url, addresses)) as connection:
            # A socket's own time-out starts anew with each byte that arrives.
            timer = Timer(REPLY_SECONDS, _hang_up, (connection.sock, is_late))
            timer.start()
            try:
                reply = _ask(connection, url, headers)
            finally:
                timer.cancel()
        if not is_late.is_set():
            return reply
    except FetchError:
        raise
    except ssl.SSLCertVerificationError as error:
        message = f"has a certificate that is not trusted: {error.verify_message}"
        raise FetchError(message, may_pass=True) from None
    except (OSError, ValueError, HTTPError, HTTPException) as error:
        if not (is_late.is_set() or isinstance(error, TimeoutError)):
            cause = getattr(error.__cause__ or error, "strerror", None) or "no whole reply came"
            raise FetchError(f"cannot be fetched: {cause.lower()}", may_pass=True) from None
    raise FetchError(f"gave no whole reply within {REPLY_SECONDS} seconds", may_pass=True)


def _connect(url: Url, addresses: list[str]) -> HTTPConnection:
    connection = HTTPConnection(addresses[0], port_of(url), timeout=CONNECT_SECONDS)
    if url.scheme == "https":
        connection = HTTPSConnection(
            addresses[0], port_of(url), timeout=CONNECT_SECONDS, server_hostname=host_in(url),
            ssl_context=_tls_context(),
        )  # fmt: skip
    try:
        connection.connect()
    except HTTPError:
        if len(addresses) == 1:
            raise
        return _connect(url, addresses[1:])
    connection.timeout = REPLY_SECONDS
    return connection


def _ask(connection: HTTPConnection, url: Url, headers: Mapping[str, str]) -> Reply:
    usual = {"Host": url.netloc or "", "User-Agent": AGENT, "Accept-Encoding": "gzip"}
    connection.request("GET", url.request_uri, headers={**usual, **headers}, preload_content=False)
    content = bytearray()
    with connection.getresponse() as response:
        for chunk in response.stream() if response.status == 200 else ():
            content += chunk
            if len(content) > MAX_REPLY_BYTES:
                raise FetchError(f"is past the limit of {MAX_REPLY_BYTES / 1e6:g} MB for a reply")
        return Reply(url.url, response.status, response.headers, bytes(content))


def _hang_up(line: socket.socket, is_late: Event) -> None:
    is_late.set()
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)


@cache
def _tls_context() -> ssl.SSLContext:
    """The system's authorities, for an intranet, and Mozilla's, for a system that lists none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
