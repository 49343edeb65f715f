"""Analyses of text that has no stored one, kept by content up to a size."""

from collections.abc import Sequence
from hashlib import sha256
from threading import Lock

from cachetools import LRUCache

from summarizer.documents import Document
from summarizer.text.analysis import Analysed, Analysis, analyse

_MAX_BYTES = 12_000_000
_ENTRY_BYTES = 500


def _size(analysis: Analysis) -> int:
    return _ENTRY_BYTES + analysis.size


_cache: LRUCache[bytes, Analysis] = LRUCache(_MAX_BYTES, getsizeof=_size)
_lock = Lock()


def analysed(
    documents: Sequence[Document], stored: Sequence[Analysis | None] | None = None
) -> list[Analysed]:
    """Each document with its stored analysis if it has one, else a cached or a new one."""
    known = list(stored or [None] * len(documents))
    keys = {n: _key(documents[n]) for n, analysis in enumerate(known) if analysis is None}
    if keys:
        with _lock:
            for number, key in keys.items():
                known[number] = _cache.get(key)
        missing = [number for number in keys if known[number] is None]
        made = analyse([documents[number] for number in missing])
        with _lock:
            for number, item in zip(missing, made, strict=True):
                known[number] = item.analysis
                if _size(item.analysis) <= _MAX_BYTES:
                    _cache[keys[number]] = item.analysis
    return [Analysed(d, a) for d, a in zip(documents, known, strict=True) if a is not None]


def _key(document: Document) -> bytes:
    content = f"{document.language} {len(document.title)} {document.title}{document.text}"
    return sha256(content.encode("utf-8", "surrogatepass")).digest()
