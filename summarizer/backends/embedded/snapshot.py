"""One commit of the embedded index, and the documents that stay in memory from commit to commit."""

from operator import attrgetter
from pathlib import Path
from threading import Lock

import tantivy
from cachetools import FIFOCache

from summarizer.backends.embedded import store
from summarizer.text.analysis import Analysed, unpack
from summarizer.text.cache import AnalysisCache
from summarizer.text.languages import ENGLISH

# About 2,800 news articles. Reading ten from the index costs more than the search that finds them.
_KEPT_BYTES = 32_000_000
_MOST_PRELOADED = 30_000

_Key = tuple[str, int]


class Kept:
    """Documents by segment id and number. A segment never changes, so none is ever stale."""

    def __init__(self) -> None:
        self._hits: FIFOCache[_Key, Analysed] = FIFOCache(_KEPT_BYTES, attrgetter("size"))
        self._lock = Lock()
        self.analyses = AnalysisCache()

    def find(self, keys: list[_Key]) -> dict[_Key, Analysed]:
        with self._lock:
            return {key: self._hits[key] for key in keys if key in self._hits}

    def add(self, hits: dict[_Key, Analysed]) -> None:
        with self._lock:
            self._hits.update((k, hit) for k, hit in hits.items() if hit.size <= self._hits.maxsize)


class Snapshot:
    def __init__(self, folder: Path, stamp: object, kept: Kept) -> None:
        self.stamp, self._kept = stamp, kept
        self.searcher, self._segments = store.open_searcher(folder)
        languages = [name for name, _ in self.searcher.terms_with_prefix("language", "")]
        self.languages = languages or [ENGLISH]

    def load(self, addresses: list[tantivy.DocAddress]) -> list[Analysed]:
        keys = [(self._segments[address.segment_ord], address.doc) for address in addresses]
        found = self._kept.find(keys)
        missing = {key: at for key, at in zip(keys, addresses, strict=True) if key not in found}
        if missing:
            read = dict(zip(missing, self._read(list(missing.values())), strict=True))
            self._kept.add(read)
            found |= read
        return [found[key] for key in keys]

    def preload(self) -> None:
        """Read documents until all are in memory, or as many as fit."""
        room = _KEPT_BYTES
        for _, address in self.searcher.search(tantivy.Query.all_query(), _MOST_PRELOADED).hits:
            room -= self.load([address])[0].size
            if room < 0:
                break

    def _read(self, addresses: list[tantivy.DocAddress]) -> list[Analysed]:
        rows = list(map(self.searcher.doc, addresses))
        stored = [unpack(row.get_first("analysis") or b"") for row in rows]
        return self._kept.analyses.analysed(list(map(store.document_in, rows)), stored)
