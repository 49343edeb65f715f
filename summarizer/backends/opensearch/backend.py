"""The back end for OpenSearch and Elasticsearch. A search is one request."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from zlib import crc32

from summarizer.backends.opensearch.connection import Connection, is_partial, total_in
from summarizer.backends.opensearch.index import Index
from summarizer.backends.opensearch.mapping import read_mapping
from summarizer.backends.opensearch.queries import Queries, phrase
from summarizer.backends.opensearch.terms import terms_of
from summarizer.backends.protocols import FEW_HITS, Abilities, Match, Results, Search, Status
from summarizer.backends.remote.access import check_access
from summarizer.backends.remote.layout import EmptyIndex
from summarizer.backends.remote.nodes import Params, Reply, within_clause_limit
from summarizer.backends.remote.options import RemoteOptions
from summarizer.backends.remote.typed import encodable, our_terms
from summarizer.backends.remote.watched import Watched
from summarizer.documents import Document
from summarizer.text.analysis import Analysed
from summarizer.text.cache import AnalysisCache

_IDS_PER_REQUEST, _MOST_HITS = 500, 10_000
_DOCUMENTS_PER_PAGE = 200
# Puts complete matches first. Multiplying by a power of two changes no digit of a score.
_COMPLETE_WEIGHT = 2.0**40


class OpenSearchBackend:
    def __init__(self, options: RemoteOptions) -> None:
        self._options = options
        self._connection = Connection(options)
        self._analyses = AnalysisCache()
        self._index = Watched(self._read_index)

    def search(self, search: Search, start: int, rows: int) -> Results:
        def request(with_partial: bool, index: Index, queries: Queries) -> Params:
            query = queries.matching()
            body = index.wanted | {"from": start, "size": rows, "sort": queries.order()}
            if not queries.is_staged:
                return body | {"query": query}
            complete = queries.complete()
            if search.order == "relevance":
                first = [{"filter": complete, "weight": _COMPLETE_WEIGHT}]
                query = {"function_score": {"query": query, "functions": first}}
            else:
                named = {"bool": complete["bool"] | {"_name": "complete"}}
                query = {"bool": {"must": query, "should" if with_partial else "filter": named}}
            return body | {"query": query, "aggs": {"complete": {"filter": complete}}}

        index, reply = self._matching(search, partial(request, False))
        counted = reply.get("aggregations", {}).get("complete")
        complete = counted["doc_count"] if counted else total_in(reply)
        if counted and search.order != "relevance" and complete < FEW_HITS:
            index, reply = self._matching(search, partial(request, True))
        total, hits = total_in(reply), reply["hits"]["hits"]
        if complete >= FEW_HITS:
            total, hits = complete, hits[: max(complete - start, 0)]
        matches = []
        for rank, (item, hit) in enumerate(zip(self._analysed(index, hits), hits, strict=True)):
            if search.order != "relevance":
                matches.append(Match(item, 0.0, not counted or "matched_queries" in hit))
            elif counted and start + rank < complete:
                matches.append(Match(item, hit["_score"] / _COMPLETE_WEIGHT))
            else:
                matches.append(Match(item, hit["_score"], not counted))
        return Results(matches, total, complete, is_partial(reply))

    def abilities(self) -> Abilities:
        return self._index.current().layout.abilities

    def sources(self, search: Search, limit: int, containing: str = "") -> list[tuple[str, int]]:
        def request(index: Index, queries: Queries) -> Params:
            names: Params = {"field": index.layout.source_field().name, "size": limit}
            names |= {"include": f".*{_in_any_case(containing)}.*"} if containing else {}
            counts: Params = {"sources": {"terms": names}}
            if queries.is_staged:
                counts["complete"] = {"filter": queries.complete(), "aggs": dict(counts)}
            return {"size": 0, "query": queries.matching(), "aggs": counts}

        if not self.abilities().source_filter:
            return []
        counts = self._matching(search, request)[1].get("aggregations", {})
        if counts.get("complete", {}).get("doc_count", 0) >= FEW_HITS:
            counts = counts["complete"]
        return [(b["key"], b["doc_count"]) for b in counts.get("sources", {}).get("buckets", ())]

    def fetch(self, ids: Sequence[str]) -> list[Analysed]:
        def fetch_from(index: Index) -> list[Analysed]:
            wanted = list(map(encodable, ids))
            found: dict[str, Analysed] = {}
            for first in range(0, len(wanted), _IDS_PER_REQUEST):
                some = wanted[first : first + _IDS_PER_REQUEST]
                size = min(len(some) * index.mapping.indices, _MOST_HITS)
                body = index.wanted | {"query": index.with_ids(some), "size": size}
                reply = self._connection.search(body)
                found |= {i.document.id: i for i in self._analysed(index, reply["hits"]["hits"])}
                if is_partial(reply) and not found.keys() >= set(some):
                    raise self._options.product.lost_shard()
            return [found[key] for key in ids if key in found]

        return self._index.use(fetch_from)

    def documents(self) -> Iterator[Document]:
        index = self._index.current()
        for hits in self._connection.pages(index.wanted | {"size": _DOCUMENTS_PER_PAGE}):
            yield from index.documents(hits)

    def status(self) -> Status:
        index, reply = self._index.use(lambda index: (index, self._connection.search({"size": 0})))
        return self._options.status(total_in(reply), is_partial(reply), index.mapped)

    def warm(self) -> None:
        """OpenSearch warms its own caches, and a server may start before it."""

    def frequencies(self, words: Sequence[str]) -> tuple[int, list[int]]:
        def count_in(index: Index) -> tuple[int, list[int]]:
            each = {"filters": {"filters": [phrase(index, (word,)) for word in words]}}
            reply = self._connection.search({"size": 0, "aggs": {"words": each} if words else {}})
            buckets = reply["aggregations"]["words"]["buckets"] if words else ()
            return total_in(reply), [bucket["doc_count"] for bucket in buckets]

        return self._index.use(count_in)

    def terms(self, prefix: str, limit: int) -> list[tuple[str, int]]:
        counts = self._index.use(lambda index: terms_of(self._connection, index, prefix))
        return our_terms(counts, prefix)[:limit]

    def _matching(
        self, search: Search, request: Callable[[Index, Queries], Params]
    ) -> tuple[Index, Reply]:
        # Replicas score a little differently, so every page of a query goes to the same ones.
        preference = str(crc32(search.query.text.encode(errors="replace")))

        def ask(index: Index, lean: bool) -> tuple[Index, Reply]:
            body = request(index, Queries(search, index, lean))
            return index, self._connection.search(body, preference=preference)

        product = self._options.product
        return self._index.use(lambda index: within_clause_limit(partial(ask, index), product))

    def _analysed(self, index: Index, hits: list[Reply]) -> list[Analysed]:
        return self._analyses.analysed(index.documents(hits))

    def _read_index(self, known: Index | None) -> Index:
        url = self._options.urls[0]
        if not (indices := self._connection.indices()):
            raise EmptyIndex(f"OpenSearch has no index that matches {url}.")
        mapping = read_mapping(indices, url.rpartition("/")[2])
        warning = check_access(mapping.fields, mapping.filters, self._options)
        total = total_in(self._connection.search({"size": 0}))
        # An index that has doubled or halved may hold other kinds of document.
        if known and (known.mapping, known.total.bit_length()) == (mapping, total.bit_length()):
            return known
        return Index(self._connection, mapping, total, warning)


def _in_any_case(text: str) -> str:
    """A pattern in Lucene's syntax, which has no flag for this."""
    cases = (dict.fromkeys((char, char.lower()[0], char.upper()[0])) for char in encodable(text))
    escaped = ("".join(char if char.isalnum() else f"\\{char}" for char in one) for one in cases)
    return "".join(f"[{one}]" for one in escaped)
