"""Finding damage in the embedded index, which tantivy would read without complaint."""

import shlex
import struct
from pathlib import Path
from zlib import crc32

import msgspec

from summarizer.backends.embedded import store
from summarizer.errors import BackendError

# Each file ends with a footer in JSON, the footer's length, and this number.
_ENDING = struct.Struct("<II")
_MAGIC_NUMBER = 1337
_CHUNK_BYTES = 1 << 20
# The files that say which documents there are, and what they hold.
DOCUMENT_FILES = (".store", ".del")


class _Footer(msgspec.Struct):
    crc: int


def check_files(folder: Path, suffixes: tuple[str, ...] = ("",)) -> None:
    """Raises, and says how to rebuild, if a file of the last commit fails its checksum."""
    if not store.holds_index(folder):
        return
    while True:
        meta = store.meta_of(folder)
        names = (name for segment in store.segments_in(meta) for name in segment.file_names())
        damaged = [name for name in names if name.endswith(suffixes) and _is_damaged(folder / name)]
        if not damaged:
            return
        # Otherwise a commit has since replaced the files.
        if meta == store.meta_of(folder):
            raise BackendError(_advice(folder, damaged), public=store.DAMAGED)


def _is_damaged(path: Path) -> bool:
    if not path.exists() or (size := path.stat().st_size) < _ENDING.size:
        return True
    with path.open("rb") as file:
        file.seek(size - _ENDING.size)
        footer_bytes, magic_number = _ENDING.unpack(file.read(_ENDING.size))
        left = size - _ENDING.size - footer_bytes
        if magic_number != _MAGIC_NUMBER or left < 0:
            return True
        file.seek(0)
        checksum = 0
        for start in range(0, left, _CHUNK_BYTES):
            checksum = crc32(file.read(min(_CHUNK_BYTES, left - start)), checksum)
        try:
            return checksum != msgspec.json.decode(file.read(footer_bytes), type=_Footer).crc
        except ValueError:
            return True


def _advice(folder: Path, damaged: list[str]) -> str:
    others = f" and {len(damaged) - 1} more" * (len(damaged) > 1)
    move = shlex.join(["mv", str(folder), f"{folder}.damaged"])
    return (
        f"The index in {folder} is damaged: {damaged[0]}{others} changed or went missing. Restore "
        f"that folder from a backup, or rebuild it: move it away with `{move}`, run `hitgist "
        'index` on your files again, and press "Index again" on any uploads. Settings and '
        "uploaded files are not affected."
    )
