"""Requests to Solr."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Literal
from urllib.parse import urljoin

import msgspec
import pysolr

from summarizer.backends.remote.nodes import Nodes, Params, Reply
from summarizer.backends.remote.options import RemoteOptions

# Commits and new collections take far longer than searches.
_WRITE_PATIENCE = 12
# These override the defaults of a foreign handler. Macros would let typed text read parameters.
# `q.op` and `df` are left alone, because the handler's filters may rely on them.
_PLAIN_REPLY: Params = {
    "expandMacros": "false",
    "start": 0,
    "hl": "false",
    "facet": "false",
    "group": "false",
    "expand": "false",
    "mlt": "false",
    "stats": "false",
    "spellcheck": "false",
    "echoParams": "none",
    "omitHeader": "false",
    "indent": "false",
    "json.nl": "arrarr",
}


class Connection:
    def __init__(self, options: RemoteOptions) -> None:
        self.options = options
        self._nodes = Nodes(options, lambda reply: reply["error"]["msg"], is_partial)

    def select(self, params: Params, tolerant: bool = True, filtered: bool = True) -> Reply:
        """A search under the fixed filters and those in `fq`. A tolerant one may be partial."""
        params = {**_PLAIN_REPLY, **params, "shards.tolerant": str(tolerant).lower()}
        filters = [*self.options.filters, *params.pop("fq", ())] if filtered else []
        # An `fq` would displace the handler's default ones, and give way to its invariants.
        # Without `json`, a handler that has no defaults also overlooks `json.facet`.
        params["json"] = json.dumps({"filter": filters} if filters else {})
        params |= {} if filtered else {"fq": "*:*"}
        timeout, session = self.options.timeout_seconds, self._nodes.session

        def search(url: str) -> Reply:
            solr = pysolr.Solr(url, msgspec.json, timeout=timeout, session=session)
            reply: Reply = solr.search(**params).raw_response
            return reply

        return self._nodes.call(search)

    def pages(self, params: Params, key: str, filtered: bool = True) -> Iterator[list[Reply]]:
        """Every match, `rows` at a time. Without a key to sort by, there is no cursor."""
        place: Params = {"sort": f"{key} asc", "cursorMark": "*"} if key else {"start": 0}
        while True:
            # A list with a shard left out would pass for the whole collection.
            reply = self.select(params | place, tolerant=False, filtered=filtered)
            if not (rows := reply["response"]["docs"]):
                return
            yield rows
            if key:
                place["cursorMark"] = reply["nextCursorMark"]
            else:
                place["start"] += len(rows)

    def read(self, path: str, **params: str) -> Reply:
        """Get a path relative to the core."""
        return self._send("GET", path, self.options.timeout_seconds, params=params)

    def schema(self) -> Reply:
        schema: Reply = self.read("schema")["schema"]
        return schema

    def update(self, commands: object) -> None:
        # pysolr deletes through XML, which drops control characters from ids.
        body, headers = msgspec.json.encode(commands), {"Content-Type": "application/json"}
        self.write("update", data=body, headers=headers)

    def write(self, path: str, **request: Any) -> Reply:
        """Post to a path relative to the core. It may be sent twice, so it must be repeatable."""
        return self._send("POST", path, self.options.timeout_seconds * _WRITE_PATIENCE, **request)

    def _send(self, method: str, path: str, timeout: float, **request: Any) -> Reply:
        nodes = self._nodes
        return nodes.call(
            lambda url: nodes.send(method, urljoin(f"{url}/", path), timeout, **request)
        )


def is_partial(reply: Reply) -> bool:
    return bool(reply["responseHeader"].get("partialResults"))


def counting(queries: Sequence[str]) -> Params:
    """Parameters that count the matches of each query among those of the search."""
    facets = {f"q{n}": {"type": "query", "q": query} for n, query in enumerate(queries)}
    return {"json.facet": json.dumps(facets)}


def counts_in(reply: Reply, size: int) -> list[int]:
    """What `counting` asked for. A reply without matches has no counts."""
    return [reply.get("facets", {}).get(f"q{n}", {}).get("count", 0) for n in range(size)]


def facet(reply: Reply, kind: Literal["fields", "queries"]) -> Reply:
    """A partial reply may have no counts at all."""
    counts: Reply = reply.get("facet_counts", {}).get(f"facet_{kind}", {})
    return counts
