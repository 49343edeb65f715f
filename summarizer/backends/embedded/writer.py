"""Creating the embedded index, and writing to it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
import tantivy

from summarizer.backends.embedded import store
from summarizer.backends.embedded.integrity import check_files
from summarizer.backends.embedded.store import SCHEMA
from summarizer.backends.protocols import Record, date_number
from summarizer.documents import Document
from summarizer.settings import stored_files

_WRITER_HEAP_BYTES = 128_000_000
_LOCK_POLL_SECONDS = 0.2
# tantivy drops a term of more than 65,530 bytes in silence.
_MAX_TERM_BYTES = 60_000


def _create(folder: Path) -> None:
    """An index appears whole or not at all, even when two processes make it at once."""
    from tempfile import TemporaryDirectory

    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".new-", dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        _write_format(draft)
        tantivy.Index(SCHEMA, str(draft)).config_reader("manual")
        try:
            draft.rename(folder)
        except OSError:
            if not store.holds_index(folder):
                raise


def _write_format(folder: Path) -> None:
    content = msgspec.json.encode(store.Format(store.FORMAT_VERSION))
    stored_files.replace(folder / store.FORMAT_FILE, content)


def _share_meta(folder: Path) -> None:
    """tantivy lets only the owner read these files, which shuts out a server's own user."""
    for name in (store.META_FILE, ".managed.json"):
        with suppress(OSError):
            (folder / name).chmod((folder / store.FORMAT_FILE).stat().st_mode)


class EmbeddedWriter:
    def __init__(self, folder: Path, writer: tantivy.IndexWriter) -> None:
        self._folder, self._writer = folder, writer

    def add(self, records: Sequence[Record]) -> dict[str, str]:
        latest = {record.document.id: record for record in records}
        self.remove(list(latest))
        try:
            for record in latest.values():
                self._writer.add_document(_fields(record))
        except ValueError:
            # Adding only says that the writer's thread has died. Committing says why.
            self._writer.commit()
            raise
        return {}

    def remove(self, ids: Sequence[str]) -> None:
        self._writer.delete_documents_by_query(tantivy.Query.term_set_query(SCHEMA, "id", ids))

    def commit(self) -> None:
        if store.format_of(self._folder) < store.FORMAT_VERSION:
            _write_format(self._folder)
        self._writer.commit()
        _share_meta(self._folder)

    def documents(self, ids: Sequence[str]) -> Iterator[Document]:
        searcher = store.open_searcher(self._folder)[0]
        query = tantivy.Query.term_set_query(SCHEMA, "id", ids)
        for _, address in searcher.search(query, len(ids) + 1).hits:
            yield store.document_in(searcher.doc(address))


def _fields(record: Record) -> tantivy.Document:
    document, fields = record.document, tantivy.Document()
    fields.add_text("id", document.id)
    fields.add_text("terms", record.terms)
    fields.add_text("language", record.language)
    entry = record.entry.encode()
    is_short = len(entry) <= _MAX_TERM_BYTES
    fields.add_text("entry", record.entry if is_short else store.LONG_ENTRY_MARK + document.id)
    if document.source:
        fields.add_text("source", document.source)
    if document.date:
        fields.add_unsigned("date", date_number(document.date))
    fields.add_bytes("document", msgspec.msgpack.encode(document))
    fields.add_bytes("analysis", record.analysis)
    fields.add_bytes("analysis", entry)
    return fields


@contextmanager
def writing(folder: Path) -> Iterator[EmbeddedWriter]:
    with store.faults(folder):
        if not store.holds_index(folder):
            _create(folder)
        # A merge would copy the damage into new files, with checksums that vouch for it.
        check_files(folder)
        writer = _wait_for_turn(folder)
        try:
            with store.faults(folder, "keeps what it had, but cannot be written to"):
                # A run that was killed leaves files that no commit names.
                writer.garbage_collect_files()
                yield EmbeddedWriter(folder, writer)
        except BaseException:
            _abandon(writer)
            raise
        writer.wait_merging_threads()
        _share_meta(folder)


def _wait_for_turn(folder: Path) -> tantivy.IndexWriter:
    """The system frees tantivy's lock when its holder ends, however that happens."""
    told = False
    while True:
        try:
            return store.open_index(folder).writer(_WRITER_HEAP_BYTES, num_threads=1)
        except ValueError as error:
            if "LockBusy" not in str(error):
                raise
        if not told:
            from logging import getLogger

            getLogger(__name__).warning("Waiting for another indexer to finish with %s", folder)
            told = True
        time.sleep(_LOCK_POLL_SECONDS)


def _abandon(writer: tantivy.IndexWriter) -> None:
    """Free the lock, and the space of what was not committed, without hiding the first fault."""
    with suppress(ValueError):
        writer.rollback()
        writer.garbage_collect_files()
    with suppress(ValueError):
        writer.wait_merging_threads()
