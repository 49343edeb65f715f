"""Entries as the text that a back end stores, in today's format and the one before."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from summarizer.backends.protocols import Store
from summarizer.errors import BackendError
from summarizer.indexing.ledger.entries import Content, Entry, Holding, Note, Seal

ENTRY_FORMAT = 2
# Format 1 has no version, and opens with a string.
_VERSION = re.compile(r"\[(\d{1,4}),\[")

_decode = msgspec.json.Decoder(tuple[int, Entry]).decode


class _FirstFormat(Struct, array_like=True):
    """It knew one file for each document."""

    origin: bytes
    drive_depth: int
    id: str
    name_length: int
    analysis_version: int
    text_sum: bytes
    fields_sum: bytes
    given_id: str = ""
    seal: bytes = b""
    notes: tuple[Note, ...] = ()

    def upgraded(self) -> Entry:
        seal = Seal(bad_rows=sum(skipped for _, _, skipped in self.notes)) if self.seal else None
        holding = Holding(self.given_id or self.id, self.name_length, self.drive_depth, seal)
        content = Content(self.text_sum, self.fields_sum)
        return Entry(self.id, self.analysis_version, content, {self.origin: holding})


def pack(entry: Entry) -> str:
    return msgspec.json.encode((ENTRY_FORMAT, entry)).decode()


def unpack(packed: str) -> Entry | None:
    """None for what another program wrote: no file of ours holds that document."""
    version = _VERSION.match(packed)
    if version and int(version[1]) > ENTRY_FORMAT:
        raise BackendError(
            f"The collection has entries of format {version[1]}, and this Hitgist reads up to "
            f"format {ENTRY_FORMAT}. Upgrade Hitgist; the collection is unchanged."
        )
    try:
        if version:
            return _decode(packed)[1]
        return msgspec.json.decode(packed, type=_FirstFormat).upgraded()
    except msgspec.DecodeError:
        return None


def stored_entries(store: Store) -> Iterator[Entry]:
    return filter(None, map(unpack, store.entries()))
