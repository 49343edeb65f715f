"""Small versioned JSON files that several processes share, and that change whole or not at all."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from summarizer.errors import HitgistError, InputError

FOLDER = "tuning"
FORMAT_VERSION = 1
_LOCK_SECONDS = 20

_Content = TypeVar("_Content")


class NewerFormatError(InputError):
    """A later Hitgist wrote the file, so this one must neither read nor replace it."""


class StorageError(HitgistError):
    """The data folder cannot be read or written."""


def decode(content: bytes, kind: type[_Content], name: str) -> _Content:
    try:
        found = json.loads(content)
        # JSON can spell half of a surrogate pair, which could never be written back.
        json.dumps(found, ensure_ascii=False).encode()
        version = found.get("format") if isinstance(found, dict) else None
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise NewerFormatError(
                f"{name} has format {version}, and this Hitgist reads up to format "
                f"{FORMAT_VERSION}. Upgrade Hitgist; the file is unchanged."
            )
        return msgspec.convert(found, kind, strict=False)
    except NewerFormatError:
        raise
    except UnicodeError:
        raise InputError(
            f"{name} is not Unicode text. Save it as UTF-8, with no broken characters."
        ) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is damaged, or is another kind of file: {error}.") from None


def encode(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise StorageError(f"{path} cannot be read: {error.strerror}.") from None


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    """One process at a time may read, change and `replace` the files of a folder."""
    from filelock import FileLock

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
            yield
    except OSError as error:
        cause = error.strerror or "another process holds it"
        raise StorageError(f"{folder} cannot be written to: {cause}.") from None


def replace(path: Path, content: bytes, mode: int = 0o666) -> None:
    draft = path.with_name(f".{path.name}.draft")
    draft.unlink(missing_ok=True)
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # Readers notice a change by this time, and the file system's own clock is coarse.
        os.utime(draft, ns=(time.time_ns(),) * 2)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def keep_damaged(path: Path) -> None:
    """Copy a file that is about to be replaced, for whoever wants to mend it."""
    replace(path.with_name(f"{path.stem}.damaged-{time.time_ns()}.json"), path.read_bytes())
