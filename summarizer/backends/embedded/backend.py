"""The default back end: a tantivy index in the data folder."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from threading import Lock

from tantivy import Query

from summarizer.backends.embedded import integrity, queries, store, writer
from summarizer.backends.embedded.ranking import ranked
from summarizer.backends.embedded.snapshot import Kept, Snapshot
from summarizer.backends.protocols import (
    FEW_HITS,
    Abilities,
    Match,
    Results,
    Search,
    Status,
    Writer,
)
from summarizer.documents import Document
from summarizer.text.analysis import Analysed
from summarizer.text.languages import ENGLISH, index_terms

# The most buckets that tantivy allows.
_MOST_SOURCES = 65_000


class EmbeddedBackend:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._meta = folder / store.META_FILE
        self._lock = Lock()
        self._snapshot: Snapshot | None = None
        self._kept = Kept()

    def search(self, search: Search, start: int, rows: int) -> Results:
        with store.faults(self.folder):
            snapshot = self._current()
            stages = queries.Stages(search, snapshot.searcher, snapshot.languages)
            first = stages.any_word() if search.loose else stages.every_word()
            wanted = max(start + rows, FEW_HITS) if rows else 0
            whole, complete = ranked(snapshot, first, search.order, wanted)
            found, total = whole, complete
            addresses = [address for _, address in whole]
            if complete < FEW_HITS and not search.loose and stages.can_be_partial:
                found, total = ranked(snapshot, stages.any_word(), search.order, wanted)
                if search.order == "relevance":
                    found = whole + [hit for hit in found if hit[1] not in addresses]
            found = found[start : start + rows]
            items = snapshot.load([address for _, address in found], search.query)
        is_scored = search.order == "relevance"
        matches = [
            Match(item, score if is_scored else 0.0, total == complete or at in addresses)
            for item, (score, at) in zip(items, found, strict=True)
        ]
        return Results(matches, total, complete)

    def fetch(self, ids: Sequence[str]) -> list[Analysed]:
        with store.faults(self.folder):
            snapshot = self._current()
            query = Query.term_set_query(store.SCHEMA, "id", list(ids))
            hits = snapshot.searcher.search(query, len(ids) + 1, count=False).hits
            found = {item.document.id: item for item in snapshot.load([a for _, a in hits])}
        return [found[key] for key in ids if key in found]

    def sources(self, search: Search, limit: int, containing: str = "") -> list[tuple[str, int]]:
        with store.faults(self.folder):
            snapshot = self._current()
            stages = queries.Stages(search, snapshot.searcher, snapshot.languages)
            query = stages.every_word()
            if stages.can_be_partial and ranked(snapshot, query, "relevance", 0)[1] < FEW_HITS:
                query = stages.any_word()
            names = {"field": "source", "size": _MOST_SOURCES if containing else limit}
            found = snapshot.searcher.aggregate(query, {"sources": {"terms": names}})["sources"]
        counts = sorted((-bucket["doc_count"], bucket["key"]) for bucket in found["buckets"])
        part = containing.lower()
        return [(name, -count) for count, name in counts if part in name.lower()][:limit]

    def abilities(self) -> Abilities:
        return Abilities()

    def frequencies(self, words: Sequence[str]) -> tuple[int, list[int]]:
        terms = index_terms(words, ENGLISH)
        with store.faults(self.folder):
            searcher = self._current().searcher
            # Replaced documents count in a term's frequency until their segment is merged.
            total = searcher.num_docs
            return total, [min(searcher.doc_freq("terms", term), total) for term in terms]

    def terms(self, prefix: str, limit: int) -> list[tuple[str, int]]:
        with store.faults(self.folder):
            return self._current().searcher.terms_with_prefix("terms", prefix, limit=limit)

    def warm(self) -> None:
        with store.faults(self.folder):
            # A snapshot of its own, so that the index's pages are given back once they are read.
            Snapshot(self.folder, None, self._kept).preload()
            self._current()

    def status(self) -> Status:
        with store.faults(self.folder):
            return Status("embedded", str(self.folder), self._current().searcher.num_docs, True)

    def documents(self) -> Iterator[Document]:
        with store.faults(self.folder):
            # Damaged text must not get into a backup.
            integrity.check_files(self.folder, integrity.DOCUMENT_FILES)
            searcher = self._current().searcher
            for _, address in searcher.search(Query.all_query(), searcher.num_docs + 1).hits:
                yield store.document_in(searcher.doc(address))

    def entries(self) -> Iterator[str]:
        with store.faults(self.folder):
            yield from store.entries_in(self._current().searcher)

    def entry(self, id: str) -> str:
        with store.faults(self.folder):
            return store.entry_in(self._current().searcher, id)

    def check(self) -> None:
        with store.faults(self.folder):
            integrity.check_files(self.folder)

    def writing(self) -> AbstractContextManager[Writer]:
        return writer.writing(self.folder)

    def _current(self) -> Snapshot:
        """The index as last committed, by any process: each commit replaces the meta file."""
        try:
            meta = self._meta.stat()
            stamp = meta.st_ino, meta.st_mtime_ns
        except FileNotFoundError:
            stamp = None
        with self._lock:
            if self._snapshot is None or self._snapshot.stamp != stamp:
                self._snapshot = Snapshot(self.folder, stamp, self._kept)
            return self._snapshot
