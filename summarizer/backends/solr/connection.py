"""Calls to Solr: time-outs, moving on to another node, and faults put in a user's words."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from http.cookiejar import DefaultCookiePolicy
from itertools import count
from typing import Any, Literal
from urllib.parse import urljoin

import msgspec
import pysolr
import requests
from requests.adapters import HTTPAdapter
from requests.auth import HTTPBasicAuth
from urllib3.exceptions import ReadTimeoutError

from summarizer.backends.solr.options import SolrOptions
from summarizer.errors import BackendError

Reply = dict[str, Any]
Params = dict[str, Any]

# Commits and new collections take far longer than searches.
_WRITE_PATIENCE = 12
# A node that failed is asked last for this long, or until it answers.
_DEMOTION_SECONDS = 30
_CONNECTIONS_PER_NODE = 32
_MAX_REASON_CHARS = 300
_CLAUSE_LIMIT = "the query is past maxBooleanClauses"
_TOO_MANY_CLAUSES = re.compile("too many (boolean|nested) clauses|maxClauseCount", re.IGNORECASE)
# These override the defaults of a foreign handler. Macros would let typed text read parameters.
_PLAIN_SEARCH = {
    "expandMacros": "false",
    "defType": "lucene",
    "q.op": "OR",
    "start": 0,
    "hl": "false",
    "facet": "false",
    "group": "false",
    "spellcheck": "false",
    "echoParams": "none",
    "omitHeader": "false",
    "indent": "false",
    "json.nl": "arrarr",
}


class SolrFault(BackendError):
    def __init__(self, message: str, status: int = 0, reason: str = "") -> None:
        super().__init__(message)
        # Solr's HTTP status and own words, if it answered at all.
        self.status, self.reason = status, reason

    @property
    def blames_request(self) -> bool:
        """Another node would answer the same."""
        return self.status in (400, 401, 403, 413) or self.is_over_clause_limit

    @property
    def is_over_clause_limit(self) -> bool:
        return _CLAUSE_LIMIT in self.reason


class Connection:
    def __init__(self, options: SolrOptions) -> None:
        self.options = options
        self._session = _Session(options)
        self._turns = count()
        self._demoted_until = dict.fromkeys(options.urls, 0.0)

    def select(self, params: Params, tolerant: bool = True, filtered: bool = True) -> Reply:
        """A search under the fixed filters. A tolerant one may be partial: see `is_partial`."""
        params = _PLAIN_SEARCH | params | {"fq": self.options.filters if filtered else "*:*"}
        params["shards.tolerant"] = str(tolerant).lower()
        return self._call(
            lambda solr: solr.search(**params).raw_response, self.options.timeout_seconds
        )

    def schema(self) -> Reply:
        reply = self._call(lambda solr: _send(solr, "GET", "schema"), self.options.timeout_seconds)
        schema: Reply = reply["schema"]
        return schema

    def update(self, commands: object) -> None:
        # pysolr deletes through XML, which drops control characters from ids.
        body, headers = msgspec.json.encode(commands), {"Content-Type": "application/json"}
        self.write("update", data=body, headers=headers)

    def write(self, path: str, **request: Any) -> Reply:
        """Post to a path relative to the core. It may be sent twice, so it must be repeatable."""
        timeout = self.options.timeout_seconds * _WRITE_PATIENCE
        return self._call(lambda solr: _send(solr, "POST", path, **request), timeout)

    def _call(self, request: Callable[[pysolr.Solr], Reply], timeout: float) -> Reply:
        faults: list[SolrFault] = []
        partial: Reply | None = None
        for url in self._nodes():
            if partial and self._is_demoted(url):
                break  # if it hangs, every search would wait out the time-out
            solr = pysolr.Solr(url, msgspec.json, timeout=timeout, session=self._session)
            try:
                reply = request(solr)
            except msgspec.DecodeError:
                faults.append(_not_solr(url))
            except SolrFault as fault:
                if fault.blames_request:
                    raise
                faults.append(fault)
            else:
                self._demoted_until[url] = 0.0
                # A node that is shutting down loses touch with shards that others still reach.
                if partial or not is_partial(reply):
                    return reply
                partial = reply
                continue
            self._demoted_until[url] = time.monotonic() + _DEMOTION_SECONDS
        if partial:
            return partial
        raise SolrFault(" ".join(map(str, faults)), faults[0].status, faults[0].reason)

    def _nodes(self) -> list[str]:
        urls = self.options.urls
        first = next(self._turns) % len(urls)
        return sorted(urls[first:] + urls[:first], key=self._is_demoted)

    def _is_demoted(self, url: str) -> bool:
        return self._demoted_until[url] > time.monotonic()


def is_partial(reply: Reply) -> bool:
    return bool(reply["responseHeader"].get("partialResults"))


def facet(reply: Reply, kind: Literal["fields", "queries"]) -> Reply:
    """A partial reply may have no counts at all."""
    counts: Reply = reply.get("facet_counts", {}).get(f"facet_{kind}", {})
    return counts


def _send(solr: pysolr.Solr, method: str, path: str, **request: Any) -> Reply:
    url = urljoin(f"{solr.url}/", path)
    reply = solr.session.request(method, url, timeout=solr.timeout, **request)
    return msgspec.json.decode(reply.content, type=Reply)


class _Session(requests.Session):
    """Raises before pysolr can, since its errors have no status and quote whole replies."""

    def __init__(self, options: SolrOptions) -> None:
        super().__init__()
        self._options = options
        # Read once: looking through the environment on each call costs as much as the call.
        ca = str(options.ca) if options.ca else None
        found = self.merge_environment_settings(options.urls[0], {}, None, ca, None)
        self.proxies, self.verify, self.trust_env = found["proxies"], found["verify"], False
        if login := options.login:
            self.auth = HTTPBasicAuth(login.user.encode(), login.password.encode())
        # Compressing a reply takes Solr longer than sending it over a local network.
        self.headers["Accept-Encoding"] = "identity"
        # Without cookies a session has no state, and threads can share it.
        self.cookies.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        for scheme in ("http://", "https://"):
            self.mount(scheme, HTTPAdapter(len(options.urls), _CONNECTIONS_PER_NODE))

    def request(self, method: Any, url: Any, *others: Any, **request: Any) -> requests.Response:
        urls = self._options.urls
        node = next(
            (node for node in urls if url.startswith(f"{node}/")), url.partition("/admin/")[0]
        )
        # A redirect would turn a write into a read that succeeds.
        request["allow_redirects"] = False
        try:
            reply = super().request(method, url, *others, **request)
        except OSError as error:
            raise SolrFault(f"Solr at {node} {_silence(error, request['timeout'])}.") from None
        if reply.status_code != 200:
            raise self._refusal(node, reply)
        if b'"responseHeader"' not in reply.content[:100]:
            raise _not_solr(node)
        return reply

    def _refusal(self, node: str, reply: requests.Response) -> SolrFault:
        status, login, reason = reply.status_code, self._options.login, ""
        with suppress(ValueError, LookupError, TypeError):
            reason = str(reply.json()["error"]["msg"])
        if _TOO_MANY_CLAUSES.search(reason):
            reason = _CLAUSE_LIMIT
        if login and login.password:
            reason = reason.replace(login.password, "***")
        reason = " ".join(reason.split())[:_MAX_REASON_CHARS].rstrip(".")
        causes = {
            401: "it refused the user name or password"
            if login
            else "it needs a user name and password (HITGIST_SOLR_USER, HITGIST_SOLR_PASSWORD)",
            403: "this user lacks a permission; Hitgist needs read and schema-read, and update to "
            "index",
            404: "it has no core or collection of that name",
        }
        cause = causes.get(status) or reason
        if reply.is_redirect:
            cause = "it redirects elsewhere; give the final URL"
        cause = cause or "see Solr's log"
        return SolrFault(f"Solr at {node} answered {status}: {cause}.", status, cause)


def _silence(error: OSError, timeout: float) -> str:
    """Why no answer came. The error's own text holds the whole query."""
    stalled = any(isinstance(cause, ReadTimeoutError) for cause in error.args)
    if stalled or isinstance(error, requests.Timeout):
        return f"timed out: no answer within {timeout:g} seconds (--solr-timeout)"
    if isinstance(error, requests.exceptions.SSLError):
        return (
            "has a certificate that is not trusted or is for another host (--solr-ca)"
            if "CERTIFICATE_VERIFY_FAILED" in str(error)
            else "failed the TLS handshake; check the URL's https and --solr-ca"
        )
    return "cannot be reached; check that it is running"


def _not_solr(url: str) -> SolrFault:
    return SolrFault(f"The server at {url} answered, but not as Solr does; check the URL.")
