"""A caller's own hits, from any engine, checked."""

from collections.abc import Mapping, Sequence

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers import document_from_record
from summarizer.search.hit_list import check_count
from summarizer.settings import Settings


def posted_documents(records: Sequence[Mapping[str, object]], settings: Settings) -> list[Document]:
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
    return list(documents.values())
