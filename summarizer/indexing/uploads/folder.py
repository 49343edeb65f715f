"""Uploaded files on disk. None ever replaces another, or lands outside the folder."""

import filecmp
import os
import re
import secrets
import shutil
import unicodedata
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO

from msgspec import Struct

from summarizer.indexing.ledger.entries import Note
from summarizer.indexing.ledger.origins import FOLDER_ID_FILE
from summarizer.readers import ReadOptions
from summarizer.readers.options import DEFAULT_OPTIONS
from summarizer.settings import stored_files
from summarizer.settings.stored_files import changing

FOLDER = "uploads"
_LOG_FILE = ".log.json"
_UNFIT = re.compile(r'[<>:"|?*]')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")
_STEM_BYTES, _SUFFIX_CHARS = 150, 12


class Attempt(Struct, omit_defaults=True):
    """The last try at indexing an upload."""

    options: ReadOptions = DEFAULT_OPTIONS
    finished: bool = False
    # What stopped the run, if it could still say so.
    fault: str = ""
    notes: tuple[Note, ...] = ()


class _Log(Struct):
    format: int = stored_files.FORMAT_VERSION
    attempts: dict[str, Attempt] = {}


def attempts(folder: Path) -> dict[str, Attempt]:
    """By file name. A file that Hitgist 0.3 took has none."""
    path = folder / _LOG_FILE
    content = stored_files.read(path)
    return stored_files.decode(content, _Log, str(path)).attempts if content else {}


def log(folder: Path, changes: dict[str, Attempt]) -> None:
    with changing(folder):
        _log(folder, changes)


def _log(folder: Path, changes: dict[str, Attempt]) -> None:
    names = {path.name for path in folder.iterdir()}
    known = {name: attempt for name, attempt in attempts(folder).items() if name in names}
    stored_files.replace(folder / _LOG_FILE, stored_files.encode(_Log(attempts=known | changes)))


def give_id(folder: Path) -> None:
    """The collection knows uploads by their folder's id, and not by where that folder is."""
    with changing(folder):
        if not (folder / FOLDER_ID_FILE).exists():
            stored_files.replace(folder / FOLDER_ID_FILE, secrets.token_hex(6).encode())


def keep(folder: Path, name: str, content: IO[bytes], options: ReadOptions) -> Path:
    """A taken name gets a number, unless the file there is this very one."""
    wanted = PurePosixPath(safe_name(name))
    with changing(folder), TemporaryDirectory(prefix=".new-", dir=folder) as scratch:
        draft = Path(scratch, "upload")
        with draft.open("wb") as file:
            shutil.copyfileobj(content, file)
            file.flush()
            os.fsync(file.fileno())
        path, numbers = folder / wanted, count(2)
        while os.path.lexists(path):
            if _is_plain_file(path) and filecmp.cmp(draft, path, shallow=False):
                return path
            path = folder / f"{wanted.stem} ({next(numbers)}){wanted.suffix}"
        _log(folder, {path.name: Attempt(options)})
        return draft.rename(path)


def kept(folder: Path) -> list[Path]:
    """The newest first."""
    paths = filter(_is_plain_file, folder.glob("[!.]*"))
    return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def safe_name(name: str) -> str:
    """Werkzeug's `secure_filename` would drop every letter outside ASCII, and names are titles."""
    name = unicodedata.normalize("NFC", re.split(r"[/\\]", name)[-1])
    name = _UNFIT.sub("_", "".join(filter(str.isprintable, name)))
    # The indexer passes over names that start as hidden and Office lock files do.
    path = PurePosixPath(name.lstrip(". ~").rstrip(". ") or "upload")
    stem = path.stem.encode()[:_STEM_BYTES].decode(errors="ignore")
    return "_" * bool(_WINDOWS_DEVICE.match(stem)) + stem + path.suffix[:_SUFFIX_CHARS]


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()
