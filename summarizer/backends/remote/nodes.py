"""Calls to a search server: logins, time-outs, trying another node, and faults in plain words."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from http.cookiejar import DefaultCookiePolicy
from itertools import count
from typing import Any, TypeVar

import msgspec
import requests
from requests.adapters import HTTPAdapter
from requests.auth import HTTPBasicAuth
from urllib3.exceptions import ReadTimeoutError

from summarizer.backends.remote.options import Product, RemoteOptions
from summarizer.errors import BackendError, InputError

Reply = dict[str, Any]
Params = dict[str, Any]
T = TypeVar("T")

# A node that failed is asked last for this long, or until it answers.
_DEMOTION_SECONDS = 30
_CONNECTIONS_PER_NODE = 32
_MAX_REASON_CHARS = 300
_CLAUSE_LIMIT = "the query has too many clauses"
_TOO_MANY_CLAUSES = re.compile("too many (boolean |nested )?clauses|maxClauseCount", re.IGNORECASE)


class RemoteFault(BackendError):
    def __init__(self, message: str, public: str, status: int = 0, reason: str = "") -> None:
        super().__init__(message, public=public)
        # The server's HTTP status and own words, if it answered at all.
        self.status, self.reason = status, reason

    @property
    def blames_request(self) -> bool:
        """Another node would answer the same."""
        return self.status in (400, 401, 403, 413) or self.is_over_clause_limit

    @property
    def is_over_clause_limit(self) -> bool:
        return _CLAUSE_LIMIT in self.reason


def within_clause_limit(ask: Callable[[bool], T], product: Product) -> T:
    """`ask(lean)` sends a query, and is tried again as a lean one if that has too many clauses."""
    for lean in (False, True):
        try:
            return ask(lean)
        except RemoteFault as fault:
            if not fault.is_over_clause_limit:
                raise
    raise InputError(
        f"The query has too many words for this {product.name} ({product.clause_limit})."
    )


class Nodes:
    """The URLs of one index. Requests take turns among those that answer."""

    def __init__(
        self,
        options: RemoteOptions,
        reason_in: Callable[[Reply], str],
        is_partial: Callable[[Reply], bool],
    ) -> None:
        """`reason_in` reads an error reply. `is_partial` fails on a reply of any other product."""
        self.session = _Session(options, reason_in)
        self._options, self._is_partial = options, is_partial
        self._turns = count()
        self._demoted_until = dict.fromkeys(options.urls, 0.0)

    def call(self, request: Callable[[str], Reply]) -> Reply:
        """The first whole reply that the request gets from a node's URL, or else a partial one."""
        faults: list[RemoteFault] = []
        partial: Reply | None = None
        for url in self._in_turn():
            if partial and self._is_demoted(url):
                break  # if it hangs, every search would wait out the time-out
            try:
                reply = request(url)
                is_partial = self._is_partial(reply)
            except (msgspec.DecodeError, LookupError, TypeError, AttributeError):
                name = self._options.product.name
                message = f"The server at {url} answered, but not as {name} does; check the URL."
                faults.append(RemoteFault(message, f"The server did not answer as {name} does."))
            except RemoteFault as fault:
                if fault.blames_request:
                    raise
                faults.append(fault)
            else:
                self._demoted_until[url] = 0.0
                # A node that is shutting down loses touch with shards that others still reach.
                if partial or not is_partial:
                    return reply
                partial = reply
                continue
            self._demoted_until[url] = time.monotonic() + _DEMOTION_SECONDS
        if partial:
            return partial
        first = faults[0]
        raise RemoteFault(" ".join(map(str, faults)), first.public, first.status, first.reason)

    def send(self, method: str, url: str, timeout: float, **request: Any) -> Reply:
        reply = self.session.request(method, url, timeout=timeout, **request)
        return msgspec.json.decode(reply.content, type=Reply)

    def _in_turn(self) -> list[str]:
        urls = self._options.urls
        first = next(self._turns) % len(urls)
        return sorted(urls[first:] + urls[:first], key=self._is_demoted)

    def _is_demoted(self, url: str) -> bool:
        return self._demoted_until[url] > time.monotonic()


class _Session(requests.Session):
    """Raises a RemoteFault, since the errors of clients quote whole queries and replies."""

    def __init__(self, options: RemoteOptions, reason_in: Callable[[Reply], str]) -> None:
        super().__init__()
        self._options, self._product, self._reason_in = options, options.product, reason_in
        # Read once: looking through the environment on each call costs as much as the call.
        ca = str(options.ca) if options.ca else None
        found = self.merge_environment_settings(options.urls[0], {}, None, ca, None)
        self.proxies, self.verify, self.trust_env = found["proxies"], found["verify"], False
        if (login := options.login) and login.user:
            self.auth = HTTPBasicAuth(login.user.encode(), login.password.encode())
        elif login:
            self.headers["Authorization"] = f"ApiKey {login.password}"
        # Compressing a reply takes the server longer than sending it over a local network.
        self.headers["Accept-Encoding"] = "identity"
        # Without cookies a session has no state, and threads can share it.
        self.cookies.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        for scheme in ("http://", "https://"):
            self.mount(scheme, HTTPAdapter(len(options.urls), _CONNECTIONS_PER_NODE))

    def request(self, method: Any, url: Any, *others: Any, **request: Any) -> requests.Response:
        # A redirect would turn a write into a read that succeeds.
        request["allow_redirects"] = False
        try:
            reply = super().request(method, url, *others, **request)
        except OSError as error:
            silence, remedy = self._silence(error, request["timeout"])
            public = f"{self._product.name} {silence}."
            raise RemoteFault(f"{self._named(url)} {silence}{remedy}.", public) from None
        if reply.status_code != 200:
            status, cause = reply.status_code, self._cause(reply)
            message = f"{self._named(url)} answered {status}: {cause}."
            raise RemoteFault(message, f"{self._product.name} answered {status}.", status, cause)
        return reply

    def _named(self, url: str) -> str:
        nodes = (node for node in self._options.urls if f"{url}/".startswith(f"{node}/"))
        return f"{self._product.name} at {next(nodes, url.partition('/admin/')[0])}"

    def _cause(self, reply: requests.Response) -> str:
        product, login, reason = self._product, self._options.login, ""
        if reply.is_redirect:
            return "it redirects elsewhere; give the final URL"
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            reason = str(self._reason_in(reply.json()))
        if _TOO_MANY_CLAUSES.search(reason):
            return _CLAUSE_LIMIT
        if login and login.password:
            reason = reason.replace(login.password, "***")
        variables = f"{product.variable('USER')}, {product.variable('PASSWORD')}"
        causes = {
            401: f"it refused the {'user name or password' if login.user else 'API key'}"
            if login
            else f"it needs a user name and password ({variables})",
            403: f"this user lacks a permission; Hitgist needs {product.permissions}",
            404: f"it has no {product.unit} of that name",
        }
        reason = " ".join(reason.split())[:_MAX_REASON_CHARS].rstrip(".")
        return causes.get(reply.status_code) or reason or f"see {product.name}'s log"

    def _silence(self, error: OSError, timeout: float) -> tuple[str, str]:
        """Why no answer came, and what to do. The error's own text holds the whole query."""
        option = self._product.option
        stalled = any(isinstance(cause, ReadTimeoutError) for cause in error.args)
        if stalled or isinstance(error, requests.Timeout):
            return "timed out", f": no answer within {timeout:g} seconds ({option('timeout')})"
        if isinstance(error, requests.exceptions.SSLError):
            return (
                (
                    "has a certificate that is not trusted",
                    f" or is for another host ({option('ca')})",
                )
                if "CERTIFICATE_VERIFY_FAILED" in str(error)
                else ("failed the TLS handshake", f"; check the URL's https and {option('ca')}")
            )
        return "cannot be reached", "; check that it is running, and the URL's http or https"
