"""The embedded index on disk: its format, and writing to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec
import tantivy

from summarizer.backends.protocol import Record, date_number
from summarizer.documents import Document
from summarizer.errors import BackendError, HitgistError

FORMAT_VERSION = 1
FORMAT_FILE = "format.json"
META_FILE = "meta.json"
_WRITER_HEAP_BYTES = 128_000_000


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


@contextmanager
def faults(folder: Path) -> Iterator[None]:
    """tantivy reports every fault, a full disk included, as a ValueError."""
    try:
        yield
    except HitgistError:
        raise
    except (ValueError, OSError) as error:
        raise BackendError(f"The index in {folder} cannot be used: {error}") from error


def document_in(fields: tantivy.Document) -> Document:
    return _decode(fields.get_first("document") or b"")


def open_for_reading(folder: Path) -> tantivy.Index:
    """The stored index, or an empty one where nothing has been indexed yet."""
    _check_format(folder)
    index = (
        tantivy.Index.open(str(folder)) if (folder / META_FILE).exists() else tantivy.Index(SCHEMA)
    )
    index.config_reader("manual")
    return index


def _check_format(folder: Path) -> None:
    if (folder / FORMAT_FILE).exists():
        version = msgspec.json.decode((folder / FORMAT_FILE).read_bytes(), type=_Format).format
        if version > FORMAT_VERSION:
            raise BackendError(
                f"The collection in {folder} has format {version}, and this Hitgist reads up to "
                f"format {FORMAT_VERSION}. Upgrade Hitgist; the collection is unchanged."
            )


class EmbeddedWriter:
    def __init__(self, writer: tantivy.IndexWriter) -> None:
        self._writer = writer

    def add(self, records: Sequence[Record]) -> dict[str, str]:
        for record in records:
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
            self._writer.delete_documents_by_term("id", document.id)
            self._writer.add_document(fields)
        return {}

    def remove(self, ids: Sequence[str]) -> None:
        for key in ids:
            self._writer.delete_documents_by_term("id", key)

    def commit(self) -> None:
        self._writer.commit()


@contextmanager
def writing(folder: Path) -> Iterator[EmbeddedWriter]:
    with faults(folder):
        _check_format(folder)
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / FORMAT_FILE).exists():
            (folder / FORMAT_FILE).write_bytes(msgspec.json.encode(_Format(FORMAT_VERSION)))
        writer = tantivy.Index(SCHEMA, str(folder)).writer(_WRITER_HEAP_BYTES, num_threads=1)
        try:
            yield EmbeddedWriter(writer)
        finally:
            writer.wait_merging_threads()
