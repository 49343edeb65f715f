"""Find the files under the paths that a user gave."""

import os
import stat
from collections.abc import Iterable, Iterator
from operator import attrgetter
from pathlib import Path

from msgspec import Struct

from summarizer.errors import InputError
from summarizer.readers.limits import MAX_FOLDER_DEPTH

# Windows and Office hide these by an attribute, which is lost when a folder is copied.
_HIDDEN_PREFIXES = (".", "~$")
_HIDDEN_NAMES = frozenset({"Thumbs.db", "desktop.ini", "__MACOSX", "$RECYCLE.BIN"})


class NoTextError(InputError):
    """A file is whole, but has nothing to index."""


class Found(Struct, frozen=True, gc=False):
    path: str
    # Relative to the folder that was given, with forward slashes; or the file's own name.
    name: str
    size: int
    mtime_ns: int
    # Where it was fetched from, if it was.
    url: str = ""


class Problem(Struct, frozen=True, gc=False):
    path: str
    # "line 3", "row 3" or "page 3"; empty when it concerns the whole file.
    where: str
    message: str
    # Whether any text was left out, as opposed to kept with a remark.
    skipped: bool = True
    # The file was read to its end, and has no text.
    is_empty: bool = False

    def __str__(self) -> str:
        place = _encodable(self.path) + (f", {self.where}" if self.where else "")
        # A file's name, or a parser's complaint, can hold a terminal's escape codes.
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in f"{place}: {self.message}")


def find_files(paths: Iterable[str | os.PathLike[str]]) -> Iterator[Found | Problem]:
    """Each file once, in sorted order, however the paths overlap."""
    seen: set[str] = set()
    for path in paths:
        for found in _find(Path(path)):
            if found.path not in seen:
                seen.add(found.path)
                yield found


def unreadable(path: str, error: OSError) -> Problem:
    return Problem(path, "", f"cannot be read: {(error.strerror or str(error)).lower()}")


def _find(given: Path) -> Iterator[Found | Problem]:
    path = os.path.realpath(given)
    try:
        status = given.stat()
    except OSError as error:
        yield unreadable(path, error)
        return
    if stat.S_ISDIR(status.st_mode):
        yield from _walk(path, "")
    elif stat.S_ISREG(status.st_mode):
        yield Found(path, _encodable(given.name), status.st_size, status.st_mtime_ns)
    else:
        yield Problem(str(given), "", "is a pipe or a device; save its output to a file first")


def _walk(folder: str, prefix: str) -> Iterator[Found | Problem]:
    """No link is followed: a target inside the folder is met under its own name anyway."""
    if prefix.count("/") > MAX_FOLDER_DEPTH:
        yield Problem(folder, "", f"lies more than {MAX_FOLDER_DEPTH} folders deep")
        return
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=attrgetter("name"))
    except OSError as error:
        yield unreadable(folder, error)
        return
    for entry in entries:
        if entry.name.startswith(_HIDDEN_PREFIXES) or entry.name in _HIDDEN_NAMES:
            continue
        name = prefix + _encodable(entry.name)
        try:
            if entry.is_file(follow_symlinks=False):
                status = entry.stat(follow_symlinks=False)
                yield Found(entry.path, name, status.st_size, status.st_mtime_ns)
            elif entry.is_dir(follow_symlinks=False):
                yield from _walk(entry.path, name + "/")
        except OSError as error:
            yield unreadable(entry.path, error)


def _encodable(name: str) -> str:
    """A file's name may hold bytes that are not UTF-8, and an id may not."""
    return os.fsencode(name).decode(errors="backslashreplace")
