"""Admin sessions. They are signed, not stored, so they hold for every worker and across restarts.

Only one that has ended early leaves a file, until it would have expired.
"""

import secrets
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from itsdangerous import BadData, TimestampSigner

SESSION_SECONDS = 12 * 3600
_ENDED_FOLDER = ".admin-signed-out"


class Sessions:
    def __init__(self, key: str, data: Path) -> None:
        self._signer = TimestampSigner(key, digest_method=sha256)
        self._ended = data / _ENDED_FOLDER

    def start(self) -> str:
        """A new session's cookie."""
        return self._signer.sign(secrets.token_urlsafe(16)).decode()

    def is_open(self, cookie: str) -> bool:
        name = self._name_in(cookie)
        return bool(name) and not (self._ended / name).exists()

    def end(self, cookie: str) -> bool:
        """Returns False if that could not be recorded."""
        try:
            if name := self._name_in(cookie):
                self._ended.mkdir(exist_ok=True)
                (self._ended / name).touch()
        except OSError:
            return False
        with suppress(OSError):
            for file in self._ended.iterdir():
                if file.stat().st_mtime < time.time() - SESSION_SECONDS:
                    file.unlink()
        return True

    def _name_in(self, cookie: str) -> str:
        try:
            return self._signer.unsign(cookie, SESSION_SECONDS).decode()
        except BadData:
            return ""
