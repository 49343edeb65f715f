"""Analyses of text that has no stored one, kept by content up to a size."""

from collections.abc import Sequence

from summarizer.caches import SizedCache
from summarizer.documents import Block, Document
from summarizer.text.analysis import Analysed, Analysis, analyse

_MAX_BYTES = 12_000_000

_Key = tuple[str, str, str, tuple[Block, ...]]


class AnalysisCache:
    def __init__(self) -> None:
        self._known = SizedCache[_Key, Analysis](_MAX_BYTES)

    def analysed(
        self, documents: Sequence[Document], stored: Sequence[Analysis | None] | None = None
    ) -> list[Analysed]:
        """Each document with its stored analysis if it has one, else a cached or a new one."""
        pairs = zip(documents, stored or [None] * len(documents), strict=True)
        known = [analysis or self._known.get(_key(document)) for document, analysis in pairs]
        missing = [number for number, analysis in enumerate(known) if analysis is None]
        for number, made in zip(missing, analyse([documents[n] for n in missing]), strict=True):
            known[number] = made.analysis
            self._known.put(_key(made.document), made.analysis, made.size)
        return [Analysed(d, a) for d, a in zip(documents, known, strict=True) if a is not None]


def _key(document: Document) -> _Key:
    return document.language, document.title, document.text, document.blocks
