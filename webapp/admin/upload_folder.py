"""Uploaded files on disk. None ever replaces another, or lands outside the folder."""

import filecmp
import os
import re
import shutil
import unicodedata
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO

from summarizer.settings.stored_files import changing

_UNFIT = re.compile(r'[<>:"|?*]')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")
_STEM_BYTES, _SUFFIX_CHARS = 150, 12


def keep(folder: Path, name: str, content: IO[bytes]) -> Path:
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
