"""A caller's own hits, from any engine, made ready for a digest."""

from collections.abc import Mapping, Sequence

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers import document_from_record
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed
from summarizer.text.cache import analysed


def posted_hits(records: Sequence[Mapping[str, object]], settings: Settings) -> list[Analysed]:
    """A record without an id gets its position, counted from 1."""
    check_count(len(records), settings)
    documents: dict[str, Document] = {}
    for number, record in enumerate(records, 1):
        try:
            document = document_from_record(record, str(number))
        except InputError as error:
            raise InputError(f"Document {number}: {error}") from None
        if documents.setdefault(document.id, document) is not document:
            raise InputError(f"Document {number}: an earlier one has the id {document.id[:100]!r}.")
    return analysed(list(documents.values()))


def check_count(documents: int, settings: Settings) -> None:
    if documents > settings.max_documents:
        raise InputError(
            f"{documents:,} documents are too many: the limit is {settings.max_documents:,} "
            "(max_documents)."
        )
