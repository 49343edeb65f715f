"""What gives a document, and what has become of it.

An origin is a file's real path, a URL, or `NO_FILE`. An upload is "upload:FOLDER_ID/NAME", which
stays true when the data folder moves, and tells apart the uploads of servers that share a Solr.
"""

import os
import stat
from pathlib import Path

# The origin of documents that a program handed over.
NO_FILE = b""
# A folder of uploads holds its id in this file.
FOLDER_ID_FILE = ".folder-id"


def origin_of(path: str | os.PathLike[str]) -> bytes:
    folder, name = os.path.split(os.path.realpath(path))
    return origin_in(origin_of_folder(folder), name)


def origin_of_folder(real_path: str) -> bytes:
    try:
        return b"upload:" + Path(real_path, FOLDER_ID_FILE).read_bytes().strip()
    except OSError:
        return os.fsencode(real_path)


def origin_in(folder: bytes, name: str) -> bytes:
    return os.path.join(folder, os.fsencode(name))  # noqa: PTH118 (pathlib takes no bytes)


def roots_of(path: str | os.PathLike[str]) -> set[bytes]:
    """The origins that stand for a file or folder, in the sense of `lies_in`."""
    return {origin_of(path), origin_of_folder(os.path.realpath(path))}


def path_of(origin: bytes) -> Path:
    return Path(os.fsdecode(origin))


def is_path(origin: bytes) -> bool:
    return path_of(origin).is_absolute()


def lies_in(origin: bytes, roots: set[bytes]) -> bool:
    """Whether the file is one of `roots`, or is below one."""
    path = path_of(origin)
    return any(bytes(place) in roots for place in (path, *path.parents))


def is_missing(origin: bytes) -> bool:
    """A file behind a link has moved. One in a locked folder is not known to be missing."""
    if not is_path(origin):
        return False
    try:
        path = path_of(origin)
        return not stat.S_ISREG(path.stat().st_mode) or path.resolve() != path
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)


def missing_part(origin: bytes) -> bytes:
    """The highest missing folder above a missing file, or else the file itself."""
    path = path_of(origin)
    while not os.path.lexists(path.parent):
        path = path.parent
    return bytes(path)


def are_one_file(one: bytes, other: bytes) -> bool:
    """True of a path that is now a link, or differs in case where the disk ignores case."""
    try:
        return path_of(one).samefile(path_of(other))
    except OSError:
        return False


def inode_of(folder: Path) -> int:
    try:
        return folder.stat().st_ino
    except OSError:
        return 0


def drive_depth(folder: Path) -> int:
    mounts = (place for place in (folder, *folder.parents) if os.path.ismount(place))
    return len(next(mounts, Path(folder.anchor)).parts)


def drive_is_mounted(origin: bytes, depth: int) -> bool:
    return os.path.ismount(Path(*path_of(origin).parts[:depth]))
