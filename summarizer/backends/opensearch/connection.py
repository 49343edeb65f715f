"""Requests to OpenSearch or Elasticsearch. Only what both have had since version 7 is used."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from summarizer.backends.remote.nodes import Nodes, Params, RemoteFault, Reply
from summarizer.backends.remote.options import RemoteOptions
from summarizer.errors import BackendError, InputError

_SCROLL_LIFE = "5m"


class Connection:
    def __init__(self, options: RemoteOptions) -> None:
        self.options = options
        self._nodes = Nodes(options, _reason_in, is_partial)
        self._filters = list(map(_filter, options.filters))

    def indices(self) -> Reply:
        """The aliases, mapping and settings of each index that the URL names."""
        timeout = self.options.timeout_seconds
        return self._nodes.call(lambda url: self._nodes.send("GET", url, timeout))

    def search(self, body: Params, **params: str) -> Reply:
        """A search under the fixed filters. Every read is one, so an alias's filter holds too."""
        query = {"bool": {"must": body.get("query", {"match_all": {}}), "filter": self._filters}}
        body = body | {"query": query, "track_total_hits": True}
        return self._send("POST", "{url}/_search", body, params)

    def pages(self, body: Params) -> Iterator[list[Reply]]:
        """Every match, `size` at a time, as the index was at the start."""
        reply = self.search(body | {"sort": ["_doc"]}, scroll=_SCROLL_LIFE)
        left, scroll = total_in(reply), "{root}/_search/scroll"
        try:
            while (hits := reply["hits"]["hits"]) and not is_partial(reply):
                yield hits
                left -= len(hits)
                further = {"scroll": _SCROLL_LIFE, "scroll_id": reply["_scroll_id"]}
                reply = self._send("POST", scroll, further, {})
        finally:
            with suppress(RemoteFault):
                self._send("DELETE", scroll, {"scroll_id": reply["_scroll_id"]}, {})
        # A page that was asked for twice is lost, and the rest would pass for the whole index.
        if left or is_partial(reply):
            raise BackendError("OpenSearch did not list every document; a shard or node failed.")

    def _send(self, method: str, place: str, body: Params, params: dict[str, str]) -> Reply:
        request = {
            "data": msgspec.json.encode(body),
            "params": params,
            "headers": {"Content-Type": "application/json"},
        }

        def send(url: str) -> Reply:
            target = place.format(url=url, root=url.rpartition("/")[0])
            return self._nodes.send(method, target, self.options.timeout_seconds, **request)

        return self._nodes.call(send)


def is_partial(reply: Reply) -> bool:
    if "hits" in reply and "_shards" in reply:
        shards = reply["_shards"]
        return bool(reply.get("timed_out") or shards["successful"] < shards["total"])
    if "num_freed" not in reply and not all("mappings" in index for index in reply.values()):
        raise LookupError
    return False


def total_in(reply: Reply) -> int:
    return int(reply["hits"]["total"]["value"])


def _reason_in(reply: Reply) -> str:
    """The deepest cause, since the outer ones only say that all shards failed."""
    error = reply["error"]
    if isinstance(error, str):
        return error
    error = (error.get("failed_shards") or [{"reason": error}])[0]["reason"]
    while "caused_by" in error:
        error = error["caused_by"]
    return str(error["reason"])


def _filter(text: str) -> Params:
    """A query as JSON, or in the syntax of query_string."""
    if not text.lstrip().startswith("{"):
        return {"query_string": {"query": text}}
    try:
        return msgspec.json.decode(text, type=Params)
    except msgspec.DecodeError as error:
        raise InputError(f"--opensearch-filter starts like JSON, but is not: {error}") from None
