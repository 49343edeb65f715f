"""The note kept with each document: where it came from, and whether its file needs reading again.

It is stored in the same write as the document, so no crash can set the two apart.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from summarizer.backends.protocols import Store
from summarizer.documents import Document
from summarizer.text.analysis import ANALYSIS_VERSION

# With the longest path, these keep an entry under the 16 kB that back ends take.
MAX_ID_BYTES = 2_000
MAX_NOTES_BYTES = 4_000
MAX_SOURCE_CHARACTERS = 500

# The origin of documents that a program handed over.
NO_FILE = b""

# A problem without its path: where, message, skipped.
Note = tuple[str, str, bool]


class Entry(Struct, frozen=True, gc=False, array_like=True, omit_defaults=True):
    # The file's real path, and how many parts of that path name its drive.
    origin: bytes
    drive_depth: int
    id: str
    # How much of the given id is the file's name: 0 for an id that the row states.
    name_length: int
    analysis_version: int
    text_sum: bytes
    fields_sum: bytes
    # The id that the reader gave, where the document is stored under another.
    other_id: str = ""
    # One document of a file that was read to its end carries these. See `seal_of`.
    seal: bytes = b""
    notes: tuple[Note, ...] = ()

    @property
    def given_id(self) -> str:
        return self.other_id or self.id

    @property
    def row(self) -> tuple[bool, str]:
        """What tells a document from the others of its file, whatever the file is called."""
        return self.name_length > 0, self.given_id[self.name_length :]

    @property
    def content(self) -> bytes:
        return self.text_sum + self.fields_sum

    def stored_as(self, id: str) -> "Entry":
        return replace(self, id=id, other_id="" if id == self.given_id else self.given_id)

    def pack(self) -> str:
        return msgspec.json.encode(self).decode()


def entry_of(document: Document, origin: bytes, drive_depth: int, file_name: str) -> Entry:
    named = document.id == file_name or document.id.startswith(f"{file_name}#")
    # The text is summed apart because a renamed file can give the same text a new title.
    text_sum = checksum(document.text or document.title)
    fields = asdict(document) | {"id": "", "text": document.text[:1]}
    # Format 1 summed no parent and no blocks, and its sums hold for a document without them.
    fields_sum = checksum({k: v for k, v in fields.items() if v or k not in ("parent", "blocks")})
    name_length = len(file_name) if named else 0
    return Entry(
        origin, drive_depth, document.id, name_length, ANALYSIS_VERSION, text_sum, fields_sum
    )


def stored_entries(backend: Store) -> Iterator[Entry]:
    decode = msgspec.json.Decoder(Entry).decode
    for packed in backend.entries():
        try:
            yield decode(packed)
        except msgspec.DecodeError:
            continue  # Written by another program: no file of ours holds that document.


def seal_of(stamp: object, entries: Iterable[Entry]) -> bytes:
    """Ties a file's stamp to all that the collection holds of it.

    A run that was killed halfway, a refused row or a removed document each break the seal.
    """
    held = sorted([(entry.id, entry.text_sum, entry.fields_sum) for entry in entries])
    return checksum((stamp, ANALYSIS_VERSION, held))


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
