"""The note kept with each document: its checksums, and each file that gives it.

It is stored in the same write as the document, so no crash can set the two apart.
"""

from hashlib import sha256

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from summarizer.documents import Document

# Both back ends keep ids and sources as single terms, whose size they limit.
MAX_ID_BYTES = 2_000
MAX_SOURCE_CHARACTERS = 500

# A problem without its path: where, message, skipped.
Note = tuple[str, str, bool]
# What tells a document from the others of its file, whatever the file is called.
Row = tuple[bool, str]


class Content(Struct, frozen=True, gc=False, array_like=True):
    """The text is summed apart because a renamed file can give the same text a new title."""

    text_sum: bytes
    fields_sum: bytes


class Seal(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True):
    """What is known of the last reading of a file or URL. One of its holdings carries it."""

    # See `Ledger.checksum_of`. Empty if the next run has to read it again.
    checksum: bytes = b""
    # What a rename of its folder leaves as it was.
    folder_inode: int = 0
    modified_ns: int = 0
    # How many malformed rows it is known to have, beside the rows that it gives.
    bad_rows: int = 0
    notes: tuple[Note, ...] = ()
    # The headers that make a request for a URL conditional.
    conditions: tuple[tuple[str, str], ...] = ()


class Holding(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True):
    """One file's hold on a document."""

    # The id that the reader gave. The document may be stored under another.
    given_id: str
    # How much of the given id is the file's name: 0 for an id that the row states.
    name_length: int = 0
    # How many parts of the file's path name its drive.
    drive_depth: int = 0
    seal: Seal | None = None
    # For an article that a feed links to, a checksum of the feed's entry.
    teaser_sum: bytes = b""

    @property
    def row(self) -> Row:
        return self.name_length > 0, self.given_id[self.name_length :]


class Entry(Struct, gc=False, array_like=True):
    id: str
    analysis_version: int
    content: Content
    # By origin: see `origins`.
    holdings: dict[bytes, Holding]


def content_of(document: Document) -> Content:
    fields = asdict(document) | {"id": "", "text": document.text[:1]}
    # Format 1 summed no parent and no blocks, and its sums hold for a document without them.
    summed = {k: v for k, v in fields.items() if v or k not in ("parent", "blocks")}
    return Content(checksum(document.text or document.title), checksum(summed))


def checksum(value: object) -> bytes:
    return sha256(msgspec.msgpack.encode(value)).digest()[:9]


def within_limits(document: Document) -> tuple[Document, str]:
    """The document as every back end can hold it, and a remark if that took a cut."""
    remarks = []
    if len(msgspec.json.encode(document.id)) > MAX_ID_BYTES + len('""'):
        document = replace(document, id=f"{document.id[:200]}~{checksum(document.id).hex()}")
        remarks.append(f"an id of more than {MAX_ID_BYTES:,} bytes was shortened")
    if len(document.source) > MAX_SOURCE_CHARACTERS:
        document = replace(document, source=document.source[:MAX_SOURCE_CHARACTERS])
        remarks.append(f"a source of more than {MAX_SOURCE_CHARACTERS} characters was shortened")
    return document, " and ".join(remarks)
