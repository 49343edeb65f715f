"""Documents made ready to store."""

from collections.abc import Sequence

from summarizer.backends.protocols import Record
from summarizer.documents import Document
from summarizer.text.analysis import analyse_with_terms


def records_of(documents: Sequence[Document], entries: Sequence[str]) -> list[Record]:
    return [
        Record(item.document, item.analysis.language, item.analysis.pack(), terms, entry)
        for (item, terms), entry in zip(analyse_with_terms(documents), entries, strict=True)
    ]
