"""One commit of the embedded index, and the documents that stay in memory from commit to commit."""

from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from threading import Lock
from weakref import WeakValueDictionary

import tantivy
from cachetools import FIFOCache

from summarizer.backends.embedded import store
from summarizer.documents import Document
from summarizer.hits.passages.narrowing import narrowed
from summarizer.text.analysis import Analysed, Analysis, unpack
from summarizer.text.cache import AnalysisCache
from summarizer.text.languages import ENGLISH
from summarizer.text.query import Query

# About 2,800 news articles. Reading ten from the index costs more than the search that finds them.
_KEPT_BYTES = 32_000_000
_MOST_PRELOADED = 30_000
_LONG_CHARS = 200_000

_Key = tuple[str, int]


class Kept:
    """Documents by segment id and number. A segment never changes, so none is ever stale."""

    def __init__(self) -> None:
        self._hits: FIFOCache[_Key, Analysed] = FIFOCache(_KEPT_BYTES, attrgetter("size"))
        self._lock = Lock()
        self.analyses = AnalysisCache()
        self._in_use = WeakValueDictionary[_Key, Document]()

    def shared(self, key: _Key, document: Document) -> Document:
        """The copy of this document that another request holds, or else this one."""
        with self._lock:
            return self._in_use.setdefault(key, document)

    def find(self, keys: list[_Key]) -> dict[_Key, Analysed]:
        with self._lock:
            return {key: self._hits[key] for key in keys if key in self._hits}

    def add(self, hits: dict[_Key, Analysed]) -> None:
        with self._lock:
            self._hits.update((k, hit) for k, hit in hits.items() if hit.size <= self._hits.maxsize)


class Snapshot:
    def __init__(self, folder: Path, stamp: object, kept: Kept) -> None:
        self._folder, self.stamp, self._kept = folder, stamp, kept
        self.searcher, self._segments = store.open_searcher(folder)
        languages = [name for name, _ in self.searcher.terms_with_prefix("language", "")]
        self.languages = languages or [ENGLISH]

    def load(
        self, addresses: list[tantivy.DocAddress], query: Query | None = None
    ) -> list[Analysed]:
        """With a query, a very long document keeps only the sentences near it."""
        hits = self.each(addresses)
        return [narrowed(hit, query) for hit in hits] if query else list(hits)

    def each(self, addresses: list[tantivy.DocAddress]) -> Iterator[Analysed]:
        """The documents in turn, so that a caller need not hold all at once."""
        keys = list(map(self._key, addresses))
        found = self._kept.find(keys)
        read = self._read([at for key, at in zip(keys, addresses, strict=True) if key not in found])
        for key in keys:
            if (hit := found.get(key)) is None:
                hit = next(read)
                self._kept.add({key: hit})
            yield hit

    def preload(self) -> None:
        """Read documents until all are in memory, or as many as fit."""
        room = _KEPT_BYTES
        for _, address in self.searcher.search(tantivy.Query.all_query(), _MOST_PRELOADED).hits:
            room -= self.load([address])[0].size
            if room < 0:
                break

    def _key(self, address: tantivy.DocAddress) -> _Key:
        return self._segments[address.segment_ord], address.doc

    def _read(self, addresses: list[tantivy.DocAddress]) -> Iterator[Analysed]:
        """Short documents come in batches, as those without an analysis are best analysed."""
        documents, stored, size = [], [], 0
        for number, address in enumerate(addresses, 1):
            document, analysis = self._stored(address)
            documents.append(document)
            stored.append(analysis)
            size += len(document.text)
            if size > _LONG_CHARS or number == len(addresses):
                yield from self._kept.analyses.analysed(documents, stored)
                documents, stored, size = [], [], 0

    def _stored(self, address: tantivy.DocAddress) -> tuple[Document, Analysis | None]:
        row = self.searcher.doc(address)
        document = store.document_in(row)
        if len(document.text) > _LONG_CHARS:
            self._renew_searcher()
            document = self._kept.shared(self._key(address), document)
        return document, unpack(row.get_first("analysis") or b"")

    def _renew_searcher(self) -> None:
        """A searcher keeps the last hundred blocks that it read, however large, and their pages."""
        searcher, segments = store.open_searcher(self._folder)
        if segments == self._segments and searcher.num_docs == self.searcher.num_docs:
            self.searcher = searcher
