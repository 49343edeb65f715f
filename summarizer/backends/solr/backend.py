"""The back end for Solr. A search is one request."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial

from summarizer.backends.protocols import (
    FEW_HITS,
    Abilities,
    Match,
    Results,
    Search,
    Status,
    Writer,
)
from summarizer.backends.remote.nodes import Params, Reply, within_clause_limit
from summarizer.backends.remote.options import RemoteOptions
from summarizer.backends.remote.typed import our_terms
from summarizer.backends.remote.watched import Watched
from summarizer.backends.solr import store
from summarizer.backends.solr.connection import Connection, counting, counts_in, facet, is_partial
from summarizer.backends.solr.core import Core
from summarizer.backends.solr.own import SCORE_SCALE, OwnCore
from summarizer.backends.solr.queries import COMPLETE, IS_COMPLETE, Queries
from summarizer.backends.solr.syntax import NOTHING
from summarizer.backends.solr.writer import read_entry
from summarizer.documents import Document
from summarizer.errors import BackendError
from summarizer.text.analysis import Analysed
from summarizer.text.cache import AnalysisCache

# Under Solr's default limit of 1,024 clauses.
_IDS_PER_REQUEST = 500
_DOCUMENTS_PER_PAGE = 200


class SolrBackend:
    def __init__(self, options: RemoteOptions) -> None:
        self._options = options
        self._connection = Connection(options)
        self._analyses = AnalysisCache()
        self._core = Watched(self._read_core)

    def search(self, search: Search, start: int, rows: int) -> Results:
        def request(complete_first: bool, core: Core, queries: Queries) -> Params:
            params = {"start": start, "rows": rows, "fl": f"{core.field_list()},score"}
            if queries.can_be_partial:
                params |= {"fl": f"{params['fl']},_complete_:{IS_COMPLETE}"} | counting([COMPLETE])
            return params | queries.order(complete_first)

        core, queries, reply = self._matching(search, partial(request, True))
        total, found = reply["response"]["numFound"], reply["response"]["docs"]
        complete = counts_in(reply, 1)[0] if queries.can_be_partial else total
        if queries.is_staged and complete >= FEW_HITS:
            total, found = complete, found[: max(complete - start, 0)]
        elif queries.is_staged and search.order != "relevance" and 0 < complete < total:
            # The partial matches are listed after all, so the dates alone decide.
            core, _, reply = self._matching(search, partial(request, False))
            found = reply["response"]["docs"]
        scale = SCORE_SCALE if search.order == "relevance" else 0.0
        matches = [
            Match(item, row["score"] * scale, row.get("_complete_", True))
            for item, row in zip(core.analysed(found, self._analyses), found, strict=True)
        ]
        return Results(matches, total, complete, is_partial(reply))

    def abilities(self) -> Abilities:
        return self._core.current().abilities

    def sources(self, search: Search, limit: int, containing: str = "") -> list[tuple[str, int]]:
        def request(core: Core, queries: Queries) -> Params:
            # Shards send spare counts, because refining them makes Solr fail when one is lost.
            names: Params = {"type": "terms", "field": core.source_field(), "overrequest": 200}
            facets: Params = {"sources": names | {"limit": -1 if containing else limit}}
            if queries.is_staged:
                facets["complete"] = {"type": "query", "q": COMPLETE, "facet": dict(facets)}
            return {"rows": 0, "json.facet": json.dumps(facets)}

        if not self.abilities().source_filter:
            return []
        facets = self._matching(search, request)[2].get("facets", {})
        if facets.get("complete", {}).get("count", 0) >= FEW_HITS:
            facets = facets["complete"]
        buckets, part = facets.get("sources", {}).get("buckets", ()), containing.lower()
        return [(b["val"], b["count"]) for b in buckets if part in b["val"].lower()][:limit]

    def fetch(self, ids: Sequence[str]) -> list[Analysed]:
        def fetch_from(core: Core) -> list[Analysed]:
            wanted = list(dict.fromkeys(ids))
            found: dict[str, Analysed] = {}
            for first in range(0, len(wanted), _IDS_PER_REQUEST):
                some = wanted[first : first + _IDS_PER_REQUEST]
                params = {"rows": len(some), "fl": core.field_list()}
                reply = self._connection.select(core.handler.standard(core.with_ids(some)) | params)
                rows = reply["response"]["docs"]
                if is_partial(reply) and len(rows) < len(some):
                    raise self._options.product.lost_shard()
                found |= {item.document.id: item for item in core.analysed(rows, self._analyses)}
            return [found[key] for key in ids if key in found]

        return self._core.use(fetch_from)

    def documents(self) -> Iterator[Document]:
        core = self._core.current()
        params = core.handler.standard("*:*") | {"rows": _DOCUMENTS_PER_PAGE}
        for rows in self._connection.pages(params | {"fl": core.field_list()}, core.key):
            yield from core.documents(rows)

    def status(self) -> Status:
        core, reply = self._core.use(lambda core: (core, self._everything(core, {})))
        total = reply["response"]["numFound"]
        return self._options.status(total, is_partial(reply), core.mapped)

    def warm(self) -> None:
        """Solr warms its own caches, and a server may start before it."""

    def frequencies(self, words: Sequence[str]) -> tuple[int, list[int]]:
        def count_in(core: Core) -> tuple[int, list[int]]:
            # Spelling asks about dozens of non-words, which would crowd Solr's filter cache.
            queries = [f"{{!lucene q.op=OR cache=false}}{core.word(w)} {NOTHING}" for w in words]
            reply = self._everything(core, counting(queries))
            return reply["response"]["numFound"], counts_in(reply, len(words))

        return self._core.use(count_in)

    def terms(self, prefix: str, limit: int) -> list[tuple[str, int]]:
        def terms_in(core: Core) -> list[tuple[str, int]]:
            field = core.terms_field
            if self._options.filters or core.handler.filters:
                # Slower, but the list of terms would give away words of filtered documents.
                params = {"facet": "true", "facet.field": field, "facet.method": "enum"}
                params |= {"facet.prefix": prefix, "facet.limit": str(limit), "facet.mincount": "1"}
                found = facet(self._everything(core, params | {"facet.sort": "count"}), "fields")
            else:
                params = {"terms.fl": field, "terms.prefix": prefix, "terms.limit": str(limit)}
                found = self._everything(core, params | {"terms": "true"}).get("terms", {})
            counts = [(term, count) for term, count in found.get(field, [])]
            return our_terms(counts, prefix) if core.mapped else counts

        return self._core.use(terms_in)

    def entries(self) -> Iterator[str]:
        return store.entries(self._connection)

    def entry(self, id: str) -> str:
        return "" if self._core.current().mapped else read_entry(self._connection, id)

    def check(self) -> None:
        """Lucene verifies its own checksums as it merges and replicates."""

    def writing(self) -> AbstractContextManager[Writer]:
        return store.writing(self._connection)

    def _matching(
        self, search: Search, request: Callable[[Core, Queries], Params]
    ) -> tuple[Core, Queries, Reply]:
        def select(core: Core, lean: bool) -> tuple[Core, Queries, Reply]:
            queries = Queries(search, core, lean)
            params = queries.params() | request(core, queries) | core.probe()
            return core, queries, self._connection.select(params)

        def match_in(core: Core) -> tuple[Core, Queries, Reply]:
            found = within_clause_limit(partial(select, core), self._options.product)
            if (newer := core.updated(found[2])) is core:
                return found
            self._core.known = newer
            return within_clause_limit(partial(select, newer), self._options.product)

        return self._core.use(match_in)

    def _everything(self, core: Core, params: Params) -> Reply:
        return self._connection.select(core.handler.standard("*:*") | {"rows": 0} | params)

    def _read_core(self, known: Core | None) -> Core:
        schema = self._connection.schema()
        if store.is_own(self._connection, schema):
            if self._options.fields:
                raise BackendError("--solr-field is for foreign cores, and this one is Hitgist's.")
            return known if isinstance(known, OwnCore) else OwnCore()
        from summarizer.backends.solr.foreign import ForeignCore
        from summarizer.backends.solr.state import read_state

        state = read_state(self._connection, schema)
        if isinstance(known, ForeignCore) and known.state.is_like(state):
            return known
        return ForeignCore(self._connection, state)
