"""Fetching a URL that a user gave, and what it links to."""

import socket
import time
from collections.abc import Mapping
from urllib.parse import urljoin

from protego import Protego
from urllib3.util import Url, parse_url

from summarizer.readers.fetching.addresses import is_public
from summarizer.readers.fetching.transfer import (
    AGENT,
    FetchError,
    Reply,
    host_in,
    port_of,
    transfer,
)

MAX_REDIRECTS = 10
_REDIRECTS = (301, 302, 303, 307, 308)
_MOST_ADDRESSES_TRIED = 4
_LONGEST_CRAWL_DELAY_SECONDS = 10
# As much of robots.txt as RFC 9309 has a crawler read.
_ROBOTS_BYTES = 512_000
_CONDITION_BY_HEADER = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}
_MAX_CONDITION_CHARS = 500


class Visit:
    """The user's own URL may be private. Any other must be public, or on that very server."""

    def __init__(self, url: str) -> None:
        self._url = url
        # Looked up once, so that the name cannot be pointed elsewhere during the visit.
        self._own_addresses: dict[tuple[str, int], list[str]] = {}
        self._robots: dict[str, Protego | FetchError] = {}

    def start(self, conditions: Mapping[str, str]) -> Reply | None:
        """None if the server says that nothing has changed since it gave these conditions."""
        url = _parsed(self._url)
        addresses = _look_up(url)
        for port in (80, 443) if port_of(url) == 80 else (port_of(url),):
            self._own_addresses[host_in(url), port] = addresses
        reply = self._get(self._url, conditions, obey_robots=False)
        return None if conditions and reply.status == 304 else _successful(reply)

    def follow(self, link: str) -> Reply:
        return _successful(self._get(link, {}, obey_robots=True))

    def _get(self, link: str, headers: Mapping[str, str], *, obey_robots: bool) -> Reply:
        for _ in range(MAX_REDIRECTS + 1):
            url = _parsed(link)
            addresses = self._addresses_of(url)
            if obey_robots:
                self._obey_robots(url)
            reply = transfer(url, addresses[:_MOST_ADDRESSES_TRIED], headers)
            if reply.status not in _REDIRECTS or "Location" not in reply.headers:
                return reply
            try:
                link = urljoin(reply.url, reply.headers["Location"])
            except ValueError:
                raise FetchError("redirects to something that is not a URL") from None
        raise FetchError(f"redirects more than {MAX_REDIRECTS} times")

    def _addresses_of(self, url: Url) -> list[str]:
        if own := self._own_addresses.get((host_in(url), port_of(url))):
            return own
        addresses = _look_up(url)
        if not all(map(is_public, addresses)):
            raise FetchError(f"leads to a private address, {url.netloc}, which is not followed")
        return addresses

    def _obey_robots(self, url: Url) -> None:
        site = f"{url.scheme}://{url.netloc}"
        if site not in self._robots:
            self._robots[site] = self._robots_of(site)
        if isinstance(rules := self._robots[site], FetchError):
            raise rules
        if not rules.can_fetch(url.url, AGENT):
            raise FetchError("is closed to programs by the site's robots.txt")
        if (delay := rules.crawl_delay(AGENT) or 0) > 0:
            time.sleep(min(delay, _LONGEST_CRAWL_DELAY_SECONDS))

    def _robots_of(self, site: str) -> Protego | FetchError:
        """By RFC 9309, a site without the file allows all, and one that fails to give it none."""
        try:
            reply = self._get(f"{site}/robots.txt", {}, obey_robots=False)
            if _is_passing_fault(reply.status):
                _successful(reply)
        except FetchError as error:
            return FetchError(f"is on a site whose robots.txt {error}", may_pass=error.may_pass)
        return Protego.parse(reply.content[:_ROBOTS_BYTES].decode("utf-8-sig", "replace"))


def conditions_of(reply: Reply) -> tuple[tuple[str, str], ...]:
    """The headers with which to ask whether this reply is still the latest."""
    values = ((name, reply.headers.get(key, "")) for key, name in _CONDITION_BY_HEADER.items())
    return tuple(
        (k, v) for k, v in values if 0 < len(v) <= _MAX_CONDITION_CHARS and v.isprintable()
    )


def _parsed(link: str) -> Url:
    try:
        url = parse_url(link.strip())
    except ValueError:
        raise FetchError("is not a valid URL") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise FetchError("leads to something other than an http or https URL")
    if url.auth:
        raise FetchError("has a user name or password in it, which the collection would keep")
    return url._replace(fragment=None)


def _look_up(url: Url) -> list[str]:
    try:
        found = socket.getaddrinfo(host_in(url), port_of(url), type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise FetchError(f"cannot be fetched: {url.host} was not found", may_pass=True) from None
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def _successful(reply: Reply) -> Reply:
    if reply.status != 200:
        message = f"cannot be fetched: the server answered {reply.status}"
        raise FetchError(message, may_pass=_is_passing_fault(reply.status))
    return reply


def _is_passing_fault(status: int) -> bool:
    return status >= 500 or status in (408, 429)
