"""What has become of the files that documents came from."""

import os
import stat
from functools import lru_cache
from pathlib import Path

from summarizer.indexing.entries import NO_FILE, Entry


def origin_of(path: str | os.PathLike[str]) -> bytes:
    return os.fsencode(os.path.realpath(path))


def path_of(origin: bytes) -> Path:
    return Path(os.fsdecode(origin))


def lies_in(origin: bytes, roots: set[bytes]) -> bool:
    """Whether the file is one of `roots`, or is below one."""
    if origin == NO_FILE:
        return False
    path = path_of(origin)
    return any(bytes(place) in roots for place in (path, *path.parents))


def is_missing(origin: bytes) -> bool:
    """A file behind a link has moved. One in a locked folder is not known to be missing."""
    if origin == NO_FILE:
        return False
    try:
        path = path_of(origin)
        return not stat.S_ISREG(path.stat().st_mode) or origin_of(path) != origin
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)


def are_one_file(one: bytes, other: bytes) -> bool:
    """True of a path that is now a link, or differs in case where the disk ignores case."""
    try:
        return NO_FILE not in (one, other) and path_of(one).samefile(path_of(other))
    except OSError:
        return False


def drive_depth(folder: Path) -> int:
    mounts = (place for place in (folder, *folder.parents) if os.path.ismount(place))
    return len(next(mounts, Path(folder.anchor)).parts)


def drive_is_mounted(entry: Entry) -> bool:
    return os.path.ismount(Path(*path_of(entry.origin).parts[: entry.drive_depth]))


@lru_cache(64)
def move_between(old: bytes, new: bytes) -> tuple[bytes, bytes]:
    """The file or folder that would have been moved, and where to."""
    before, after = path_of(old), path_of(new)
    while before.name and before.name == after.name:
        before, after = before.parent, after.parent
    return bytes(before), bytes(after)
