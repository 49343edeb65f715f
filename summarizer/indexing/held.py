"""Documents that a program holds into a back end."""

from collections.abc import Iterable

from msgspec.structs import asdict

from summarizer.backends.protocols import Store
from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.indexing.report import Report
from summarizer.indexing.run import running
from summarizer.indexing.update import Update
from summarizer.readers import Problem, document_from_record


def index_documents(backend: Store, documents: Iterable[Document], *, processes: int = 0) -> Report:
    """Add documents, or replace by id those added this way before. Pruning never touches them."""
    with running(backend, processes) as run:
        update = Update(run)
        for number, document in enumerate(documents, 1):
            update.take(_checked(document, number))
    return run.report


def _checked(document: Document, number: int) -> Document | Problem:
    """Fields take the form that a file's would, so that an export indexes to the same."""
    try:
        checked = document_from_record(asdict(document), "")
    except InputError as error:
        return Problem("documents", f"item {number}", str(error))
    return checked if checked.id else Problem("documents", f"item {number}", "has no id")
