"""The back end for Solr. A search is one request."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from summarizer.backends.protocols import (
    FEW_HITS,
    Abilities,
    Match,
    Results,
    Search,
    Status,
    Writer,
)
from summarizer.backends.solr.connection import (
    Connection,
    Params,
    Reply,
    SolrFault,
    facet,
    is_partial,
)
from summarizer.backends.solr.core import Core, any_of
from summarizer.backends.solr.options import SolrOptions
from summarizer.backends.solr.own import FORMAT_VERSION, LONG_ENTRY, SCHEMA_PREFIX, OwnCore
from summarizer.backends.solr.queries import COMPLETE, NOTHING, Queries
from summarizer.backends.solr.writer import SolrWriter, read_entry
from summarizer.documents import Document
from summarizer.errors import BackendError, InputError
from summarizer.text.analysis import Analysed
from summarizer.text.cache import AnalysisCache

T = TypeVar("T")

# How long a core's schema is trusted. It is also read again as soon as Solr refuses a request.
_SCHEMA_SECONDS = 60
_SAMPLE_DOCUMENTS = 20
# Under Solr's default limit of 1,024 clauses.
_IDS_PER_REQUEST = 500
_DOCUMENTS_PER_PAGE, _ENTRIES_PER_PAGE = 200, 5000
# Lucene's BM25 leaves out the factor k1 + 1, which the embedded index keeps.
_SCORE_SCALE = 2.2


class SolrBackend:
    def __init__(self, options: SolrOptions) -> None:
        self._options = options
        self._connection = Connection(options)
        self._analyses = AnalysisCache()
        self._known: Core | None = None
        self._known_until = 0.0

    def search(self, search: Search, start: int, rows: int) -> Results:
        complete_first = True

        def request(core: Core, queries: Queries) -> Params:
            fields = f"{core.field_list(True)},score"
            fields += ",_complete_:exists(query($complete))" * queries.is_staged
            count = {"facet": "true", "facet.query": COMPLETE} if queries.is_staged else {}
            order = queries.order(complete_first and queries.is_staged)
            return order | {"start": start, "rows": rows, "fl": fields} | count

        core, reply = self._matching(search, request)
        total, found = reply["response"]["numFound"], reply["response"]["docs"]
        complete = facet(reply, "queries").get(COMPLETE, total)
        if complete >= FEW_HITS:
            total, found = complete, found[: max(complete - start, 0)]
        elif search.order != "relevance" and 0 < complete < total:
            complete_first = False
            core, reply = self._matching(search, request)
            found = reply["response"]["docs"]
        scale = _SCORE_SCALE if search.order == "relevance" else 0.0
        scores = [row["score"] * scale for row in found]
        flags = [row.get("_complete_", True) for row in found]
        matches = list(map(Match, core.analysed(found, self._analyses), scores, flags))
        return Results(matches, total, complete, is_partial(reply))

    def abilities(self) -> Abilities:
        return Abilities()

    def fetch(self, ids: Sequence[str]) -> list[Analysed]:
        def fetch_from(core: Core) -> list[Analysed]:
            wanted = list(filter(core.can_be_id, dict.fromkeys(ids)))
            found: dict[str, Analysed] = {}
            for first in range(0, len(wanted), _IDS_PER_REQUEST):
                some = wanted[first : first + _IDS_PER_REQUEST]
                query, fields = any_of(core.fields["id"], some), core.field_list(True)
                reply = self._connection.select({"q": query, "rows": len(some), "fl": fields})
                rows = reply["response"]["docs"]
                if is_partial(reply) and len(rows) < len(some):
                    raise BackendError("The document may be on a Solr shard that is not answering.")
                found |= {item.document.id: item for item in core.analysed(rows, self._analyses)}
            return [found[key] for key in ids if key in found]

        return self._using_core(fetch_from)

    def sources(self, search: Search, limit: int, containing: str = "") -> list[tuple[str, int]]:
        def request(core: Core, queries: Queries) -> Params:
            # Shards send spare counts, because refining them makes Solr fail when one is lost.
            names = {
                "type": "terms",
                "field": core.source_field,
                "limit": -1 if containing else limit,
                "overrequest": 200,
            }
            facets: Params = {"sources": names}
            if queries.is_staged:
                facets["complete"] = {"type": "query", "q": COMPLETE, "facet": {"sources": names}}
            return {"rows": 0, "json.facet": json.dumps(facets)}

        if not self._core().source_field:
            return []
        facets = self._matching(search, request)[1].get("facets", {})
        if facets.get("complete", {}).get("count", 0) >= FEW_HITS:
            facets = facets["complete"]
        buckets, part = facets.get("sources", {}).get("buckets", ()), containing.lower()
        return [(b["val"], b["count"]) for b in buckets if part in b["val"].lower()][:limit]

    def frequencies(self, words: Sequence[str]) -> tuple[int, list[int]]:
        def count_in(core: Core) -> tuple[int, list[int]]:
            # Spelling asks about dozens of non-words, which would crowd Solr's filter cache.
            queries = [f"{{!lucene cache=false}}{core.word(word)} {NOTHING}" for word in words]
            reply = self._everything({"facet": "true", "facet.query": queries})
            counts = facet(reply, "queries")
            return reply["response"]["numFound"], [counts.get(query, 0) for query in queries]

        return self._using_core(count_in)

    def terms(self, prefix: str, limit: int) -> list[tuple[str, int]]:
        def terms_in(core: Core) -> list[tuple[str, int]]:
            field = core.terms_field
            if self._options.filters:
                # Slower, but the list of terms would give away words of filtered documents.
                params = {"facet": "true", "facet.field": field, "facet.method": "enum"}
                params |= {"facet.prefix": prefix, "facet.limit": str(limit), "facet.mincount": "1"}
                found = facet(self._everything(params), "fields")
            else:
                params = {"terms.fl": field, "terms.prefix": prefix, "terms.limit": str(limit)}
                found = self._everything(params | {"terms": "true"}).get("terms", {})
            counts = core.our_terms(found.get(field, []))
            return [(term, count) for term, count in counts if term.startswith(prefix)]

        return self._using_core(terms_in)

    def warm(self) -> None:
        """Solr warms its own caches, and a server may start before it."""

    def status(self) -> Status:
        core, reply = self._using_core(lambda core: (core, self._everything({})))
        return Status(
            "solr (a shard is not answering)" if is_partial(reply) else "solr",
            " ".join(self._options.urls),
            reply["response"]["numFound"],
            core.writable,
            {} if core.writable else core.fields,
            is_partial(reply),
        )

    def documents(self) -> Iterator[Document]:
        core = self._core()
        for rows in self._pages(core, core.field_list(False), _DOCUMENTS_PER_PAGE):
            yield from core.documents(rows)

    def entries(self) -> Iterator[str]:
        # Unfiltered: an indexer would give away the id of a document that it could not see.
        core = self._writable_core()
        for rows in self._pages(core, "id,entry", _ENTRIES_PER_PAGE, filtered=False):
            for row in rows:
                if entry := row.get("entry"):
                    yield self.entry(row["id"]) if entry == LONG_ENTRY else entry

    def entry(self, id: str) -> str:
        return read_entry(self._connection, id) if self._core().writable else ""

    def check(self) -> None:
        """Lucene verifies its own checksums as it merges and replicates."""

    def writing(self) -> AbstractContextManager[Writer]:
        self._writable_core()
        return nullcontext(SolrWriter(self._connection))

    def _matching(
        self, search: Search, request: Callable[[Core, Queries], Params]
    ) -> tuple[Core, Reply]:
        def select(core: Core, lean: bool = False) -> Reply:
            queries = Queries(search, core, lean)
            try:
                return self._connection.select(
                    queries.params() | request(core, queries) | core.probe()
                )
            except SolrFault as fault:
                if not fault.is_over_clause_limit:
                    raise
            if lean:
                raise InputError("The query has too many words for this Solr (maxBooleanClauses).")
            return select(core, lean=True)

        def match_in(core: Core) -> tuple[Core, Reply]:
            reply = select(core)
            if (newer := core.updated(reply)) is core:
                return core, reply
            self._known = newer
            return newer, select(newer)

        return self._using_core(match_in)

    def _everything(self, params: Params) -> Reply:
        return self._connection.select({"q": "*:*", "rows": 0} | params)

    def _pages(
        self, core: Core, fields: str, size: int, filtered: bool = True
    ) -> Iterator[list[Reply]]:
        params = {"q": "*:*", "rows": size, "fl": fields, "sort": f"{core.key} asc"}
        mark, previous = "*", None
        while mark != previous:
            # A list with a shard left out would pass for the whole collection.
            reply = self._connection.select(
                params | {"cursorMark": mark}, tolerant=False, filtered=filtered
            )
            yield reply["response"]["docs"]
            mark, previous = reply["nextCursorMark"], mark

    def _using_core(self, work: Callable[[Core], T]) -> T:
        core = self._core()
        try:
            return work(core)
        except SolrFault as fault:
            if fault.status != 400:
                raise
        # The schema may have changed, or an alias may point at another collection by now.
        return work(self._core(fresh=True))

    def _writable_core(self) -> Core:
        if not self._is_own(self._connection.schema()):
            raise BackendError(
                f"The core at {self._options.urls[0]} was not made from Hitgist's configset, so "
                "Hitgist only reads it. To index, make one with hitgist create-collection."
            )
        return OwnCore()

    def _core(self, fresh: bool = False) -> Core:
        if fresh or self._known is None or time.monotonic() > self._known_until:
            self._known = self._read_core()
            self._known_until = time.monotonic() + _SCHEMA_SECONDS
        return self._known

    def _read_core(self) -> Core:
        schema = self._connection.schema()
        if self._is_own(schema):
            if self._options.fields:
                raise BackendError("--solr-field is for foreign cores, and this one is Hitgist's.")
            return self._known if isinstance(self._known, OwnCore) else OwnCore()
        from summarizer.backends.solr.foreign import ForeignCore
        from summarizer.backends.solr.schema import Schema

        sample = self._everything({"rows": _SAMPLE_DOCUMENTS, "fl": "*"})["response"]["docs"]
        return ForeignCore(Schema(schema, sample), dict(self._options.fields))

    def _is_own(self, schema: Reply) -> bool:
        name = schema.get("name", "")
        version = name.removeprefix(SCHEMA_PREFIX)
        if not name.startswith(SCHEMA_PREFIX) or not version.isdecimal():
            return False
        if int(version) > FORMAT_VERSION:
            raise BackendError(
                f"The core at {self._options.urls[0]} has format {version}, and this Hitgist reads "
                f"up to format {FORMAT_VERSION}. Upgrade Hitgist; the core is unchanged."
            )
        return True
