"""The embedded index on disk: its format, and writing to it."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
import tantivy

from summarizer.backends.protocols import Record, date_number
from summarizer.documents import Document
from summarizer.errors import BackendError, HitgistError

FORMAT_VERSION = 1
FORMAT_FILE = "format.json"
META_FILE = "meta.json"
_WRITER_HEAP_BYTES = 128_000_000
_LOCK_POLL_SECONDS = 0.2


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("terms", tokenizer_name="whitespace")
    for name in ("id", "language", "entry", "source"):
        builder.add_text_field(
            name, fast=name == "source", tokenizer_name="raw", index_option="basic"
        )
    builder.add_unsigned_field("date", fast=True)
    builder.add_bytes_field("document", stored=True)
    builder.add_bytes_field("analysis", stored=True)
    return builder.build()


SCHEMA = _schema()
_decode = msgspec.msgpack.Decoder(Document).decode


class _Format(msgspec.Struct):
    format: int


class _Segment(msgspec.Struct):
    segment_id: str


class _Meta(msgspec.Struct):
    segments: list[_Segment]


@contextmanager
def faults(folder: Path, failure: str = "cannot be used") -> Iterator[None]:
    """tantivy reports every fault, a full disk included, as a ValueError."""
    try:
        yield
    except HitgistError:
        raise
    except (ValueError, OSError, msgspec.DecodeError) as error:
        raise BackendError(f"The index in {folder} {failure}: {error}") from error


def document_in(fields: tantivy.Document) -> Document:
    return _decode(fields.get_first("document") or b"")


def open_for_reading(folder: Path) -> tantivy.Index:
    """The stored index, or an empty one where nothing has been indexed yet."""
    index = tantivy.Index.open(str(folder)) if _holds_index(folder) else tantivy.Index(SCHEMA)
    index.config_reader("manual")
    return index


def open_searcher(folder: Path) -> tuple[tantivy.Searcher, list[str]]:
    """With the ids of its segments, which it numbers in the order of the meta file."""
    while True:
        meta = _meta_of(folder)
        searcher = open_for_reading(folder).searcher()
        if meta == _meta_of(folder):
            segments = msgspec.json.decode(meta, type=_Meta).segments if meta else []
            return searcher, [segment.segment_id for segment in segments]


def _meta_of(folder: Path) -> bytes:
    path = folder / META_FILE
    return path.read_bytes() if path.is_file() else b""


def _holds_index(folder: Path) -> bool:
    """Raises where the folder holds anything else, which a new index would overwrite."""
    if not folder.exists() or not any(folder.iterdir()):
        return False
    if (folder / FORMAT_FILE).exists():
        version = msgspec.json.decode((folder / FORMAT_FILE).read_bytes(), type=_Format).format
        if version > FORMAT_VERSION:
            raise BackendError(
                f"The collection in {folder} has format {version}, and this Hitgist reads up to "
                f"format {FORMAT_VERSION}. Upgrade Hitgist; the collection is unchanged."
            )
    for name in (FORMAT_FILE, META_FILE):
        if not (folder / name).exists():
            raise BackendError(
                f"{folder} is not a Hitgist index, or is damaged: it has no {name}. "
                "Restore it, move it away, or choose another data folder."
            )
    return True


def _create(folder: Path) -> None:
    """An index appears whole or not at all, even when two processes make it at once."""
    from tempfile import TemporaryDirectory

    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".new-", dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        with (draft / FORMAT_FILE).open("wb") as file:
            file.write(msgspec.json.encode(_Format(FORMAT_VERSION)))
            file.flush()
            os.fsync(file.fileno())
        tantivy.Index(SCHEMA, str(draft)).config_reader("manual")
        try:
            draft.rename(folder)
        except OSError:
            if not _holds_index(folder):
                raise


class EmbeddedWriter:
    def __init__(self, writer: tantivy.IndexWriter) -> None:
        self._writer = writer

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
        self._writer.commit()


def _fields(record: Record) -> tantivy.Document:
    document, fields = record.document, tantivy.Document()
    fields.add_text("id", document.id)
    fields.add_text("terms", record.terms)
    fields.add_text("language", record.language)
    fields.add_text("entry", record.entry)
    if document.source:
        fields.add_text("source", document.source)
    if document.date:
        fields.add_unsigned("date", date_number(document.date))
    fields.add_bytes("document", msgspec.msgpack.encode(document))
    fields.add_bytes("analysis", record.analysis)
    return fields


@contextmanager
def writing(folder: Path) -> Iterator[EmbeddedWriter]:
    with faults(folder):
        if not _holds_index(folder):
            _create(folder)
        writer = _wait_for_turn(folder)
        try:
            with faults(folder, "keeps what it had, but cannot be written to"):
                # A run that was killed leaves files that no commit names.
                writer.garbage_collect_files()
                yield EmbeddedWriter(writer)
        except BaseException:
            _abandon(writer)
            raise
        writer.wait_merging_threads()


def _wait_for_turn(folder: Path) -> tantivy.IndexWriter:
    """The system frees tantivy's lock when its holder ends, however that happens."""
    told = False
    while True:
        try:
            return open_for_reading(folder).writer(_WRITER_HEAP_BYTES, num_threads=1)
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
