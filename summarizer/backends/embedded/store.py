"""The embedded index on disk: its format, and opening it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import tantivy

from summarizer.documents import Document
from summarizer.errors import BackendError, HitgistError

# Format 2 has the same fields as format 1, and entries that name several files.
DAMAGED = "The index is damaged, or cannot be read."
FORMAT_VERSION = 2
FORMAT_FILE = "format.json"
META_FILE = "meta.json"
# An entry too long to be a term has this and its document's id as its term.
LONG_ENTRY_MARK = "\0"


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("terms", tokenizer_name="whitespace")
    for name in ("id", "language", "entry", "source"):
        builder.add_text_field(
            name, fast=name == "source", tokenizer_name="raw", index_option="basic"
        )
    builder.add_unsigned_field("date", fast=True)
    builder.add_bytes_field("document", stored=True)
    # From format 2 on, a second value of this field is the entry.
    builder.add_bytes_field("analysis", stored=True)
    return builder.build()


SCHEMA = _schema()
_decode = msgspec.msgpack.Decoder(Document).decode


class Format(msgspec.Struct):
    format: int


class _Deletes(msgspec.Struct):
    opstamp: int


class Segment(msgspec.Struct):
    segment_id: str
    deletes: _Deletes | None = None

    def file_names(self) -> list[str]:
        suffixes = ["store", "term", "idx", "pos", "fast", "fieldnorm"]
        suffixes += [f"{self.deletes.opstamp}.del"] if self.deletes else []
        return [f"{self.segment_id.replace('-', '')}.{suffix}" for suffix in suffixes]


class _Meta(msgspec.Struct):
    segments: list[Segment]


@contextmanager
def faults(folder: Path, failure: str = "cannot be used") -> Iterator[None]:
    """tantivy reports every fault, a full disk included, as a ValueError."""
    try:
        yield
    except HitgistError:
        raise
    except (ValueError, OSError, msgspec.DecodeError) as error:
        raise BackendError(f"The index in {folder} {failure}: {error}", public=DAMAGED) from error
    except BaseException as error:
        # Damage can make tantivy panic. The exception's class cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise BackendError(
            f"The index in {folder} {failure}, and may be damaged.", public=DAMAGED
        ) from error


def document_in(fields: tantivy.Document) -> Document:
    return _decode(fields.get_first("document") or b"")


def entries_in(searcher: tantivy.Searcher) -> Iterator[str]:
    for term, _ in searcher.terms_with_prefix("entry", "", tantivy.Query.all_query()):
        yield entry_in(searcher, term[1:]) if term.startswith(LONG_ENTRY_MARK) else term


def entry_in(searcher: tantivy.Searcher, id: str) -> str:
    query = tantivy.Query.term_query(SCHEMA, "id", id)
    for _, address in searcher.search(query, 1).hits:
        for stored in searcher.doc(address).get_all("analysis")[1:]:
            return bytes(stored).decode()
        for term, _ in searcher.terms_with_prefix("entry", "", query):
            return term
    return ""


def open_index(folder: Path) -> tantivy.Index:
    """The stored index, or an empty one where nothing has been indexed yet."""
    index = tantivy.Index.open(str(folder)) if holds_index(folder) else tantivy.Index(SCHEMA)
    index.config_reader("manual")
    return index


def open_searcher(folder: Path) -> tuple[tantivy.Searcher, list[str]]:
    """With the ids of its segments, which it numbers in the order of the meta file."""
    while True:
        meta = meta_of(folder)
        try:
            searcher = _searcher(folder, meta)
        except ValueError:
            if meta == meta_of(folder):
                raise
        if meta == meta_of(folder):
            return searcher, [segment.segment_id for segment in segments_in(meta)]


def _searcher(folder: Path, meta: bytes) -> tantivy.Searcher:
    """tantivy writes a lock file even to read, so a read-only index is opened through links."""
    try:
        return open_index(folder).searcher()
    except ValueError as error:
        if "Lockfile" not in str(error):
            raise
    from tempfile import TemporaryDirectory

    # A searcher maps its files as it opens, and needs their names no longer.
    with TemporaryDirectory(prefix="hitgist-") as links:
        for path in folder.resolve().glob("[!.]*"):
            if path.name != META_FILE:
                Path(links, path.name).symlink_to(path)
        Path(links, META_FILE).write_bytes(meta)
        return open_index(Path(links)).searcher()


def segments_in(meta: bytes) -> list[Segment]:
    return msgspec.json.decode(meta, type=_Meta).segments if meta else []


def format_of(folder: Path) -> int:
    return msgspec.json.decode((folder / FORMAT_FILE).read_bytes(), type=Format).format


def meta_of(folder: Path) -> bytes:
    path = folder / META_FILE
    return path.read_bytes() if path.is_file() else b""


def holds_index(folder: Path) -> bool:
    """Raises where the folder holds anything else, which a new index would overwrite."""
    if not folder.exists() or not any(folder.iterdir()):
        return False
    if (folder / FORMAT_FILE).exists():
        version = format_of(folder)
        if version > FORMAT_VERSION:
            raise BackendError(
                f"The collection in {folder} has format {version}, and this Hitgist reads up to "
                f"format {FORMAT_VERSION}. Upgrade Hitgist; the collection is unchanged.",
                public="The index was made by a newer Hitgist.",
            )
    for name in (FORMAT_FILE, META_FILE):
        if not (folder / name).exists():
            raise BackendError(
                f"{folder} is not a Hitgist index, or is damaged: it has no {name}. "
                "Restore it, move it away, or choose another data folder.",
                public=DAMAGED,
            )
    return True
