"""Analyses of text that has no stored one, kept by content up to a size."""

from collections.abc import Sequence
from threading import Lock

from cachetools import LRUCache

from summarizer.documents import Document
from summarizer.text.analysis import Analysed, Analysis, analyse

_MAX_BYTES = 12_000_000

# Language, title and text. A string remembers its hash, which the cache of digests needs too.
_Key = tuple[str, str, str]
_cache: LRUCache[_Key, tuple[Analysis, int]] = LRUCache(_MAX_BYTES, lambda entry: entry[1])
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
                known[number] = _cache[key][0] if key in _cache else None
        missing = [number for number in keys if known[number] is None]
        made = analyse([documents[number] for number in missing])
        with _lock:
            for number, item in zip(missing, made, strict=True):
                known[number] = item.analysis
                if (size := item.size) <= _MAX_BYTES:
                    _cache[keys[number]] = item.analysis, size
    return [Analysed(d, a) for d, a in zip(documents, known, strict=True) if a is not None]


def _key(document: Document) -> _Key:
    return document.language, document.title, document.text
