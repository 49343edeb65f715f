"""The admin's token: from the environment, or made once and kept in the data folder."""

import os
import re
import secrets
import stat
from pathlib import Path

from msgspec import Struct

from summarizer.errors import InputError
from summarizer.settings import stored_files

VARIABLE = "HITGIST_ADMIN_TOKEN"
# Hidden, so that indexing a folder that holds it never makes it searchable.
FILE = ".admin-token"
_VALID = re.compile(r"[!-~]{16,200}")


class Token(Struct, frozen=True):
    value: str
    from_environment: bool = False
    # Why it could not be kept. It then lasts until the server stops.
    fault: str = ""


def admin_token(data: Path) -> Token:
    if given := os.environ.get(VARIABLE, "").strip():
        if not _VALID.fullmatch(given):
            raise InputError(f"{VARIABLE} must be 16 to 200 ASCII characters, without spaces.")
        return Token(given, from_environment=True)
    path, new = data / FILE, secrets.token_urlsafe(32)
    try:
        if not (kept := _kept(path)):
            with stored_files.changing(data / stored_files.FOLDER):
                if not (kept := _kept(path)):
                    stored_files.replace(path, f"{new}\n".encode(), mode=0o600)
    except stored_files.StorageError as error:
        return Token(new, fault=str(error))
    return Token(kept or new)


def _kept(path: Path) -> str:
    token = (stored_files.read(path) or b"").decode("ascii", "replace").strip()
    if not _VALID.fullmatch(token):
        return ""
    # A copy or a restored backup often loses its permissions.
    if os.name == "posix" and path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        try:
            path.chmod(0o600)
        except OSError:
            raise stored_files.StorageError(
                f"{path} can be read by others, so it is not used."
            ) from None
    return token
