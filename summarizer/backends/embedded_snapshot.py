"""One commit of the embedded index, with the documents read from it kept in memory."""

import tantivy

from summarizer.backends.embedded_store import document_in
from summarizer.text.analysis import Analysed, unpack
from summarizer.text.cache import analysed
from summarizer.text.languages import ENGLISH

# About 3,000 news articles. Reading ten from the index costs more than the search that finds them.
_KEPT_BYTES = 32_000_000
_MOST_PRELOADED, _PRELOAD_BATCH = 30_000, 20


class Snapshot:
    def __init__(self, searcher: tantivy.Searcher, stamp: object) -> None:
        self.searcher, self.stamp = searcher, stamp
        self.languages = [name for name, _ in searcher.terms_with_prefix("language", "")]
        self.languages = self.languages or [ENGLISH]
        self._kept: dict[tuple[int, int], Analysed] = {}
        self._kept_bytes = 0

    def load(self, addresses: list[tantivy.DocAddress]) -> list[Analysed]:
        if self._kept_bytes > _KEPT_BYTES:
            self._kept, self._kept_bytes = {}, 0
        kept, keys = self._kept, [(address.segment_ord, address.doc) for address in addresses]
        missing = {key: at for key, at in zip(keys, addresses, strict=True) if key not in kept}
        if missing:
            kept.update(zip(missing, self._read(list(missing.values())), strict=True))
        return [kept[key] for key in keys]

    def preload(self) -> None:
        """Read documents until all are in memory, or as many as may be."""
        found = self.searcher.search(tantivy.Query.all_query(), _MOST_PRELOADED)
        addresses = [address for _, address in found.hits]
        for start in range(0, len(addresses), _PRELOAD_BATCH):
            if self._kept_bytes <= _KEPT_BYTES:
                self.load(addresses[start : start + _PRELOAD_BATCH])

    def _read(self, addresses: list[tantivy.DocAddress]) -> list[Analysed]:
        rows = list(map(self.searcher.doc, addresses))
        stored = [unpack(row.get_first("analysis") or b"") for row in rows]
        found = analysed(list(map(document_in, rows)), stored)
        self._kept_bytes += sum(hit.size for hit in found)
        return found
