"""The settings saved in a data folder, with their history."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, structs

from summarizer.errors import HitgistError, InputError
from summarizer.settings import DEFAULTS, Settings, changed, stored_files
from summarizer.settings.edits import differences, merged, overwritten

VERSIONS_KEPT = 50


class StaleError(HitgistError):
    """The saved settings are no longer those that the change started from."""


class Version(Struct):
    number: int
    time: datetime | None
    action: str
    # Only what differs from the defaults, so that the rest follows a later release.
    settings: dict[str, Any]
    undo_to: int | None = None

    def in_full(self) -> Settings:
        return changed(DEFAULTS, self.settings)


class _File(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    settings: dict[str, Any]
    history: list[Version] = []


class Saved(Struct):
    settings: Settings
    # Oldest first. The last one holds `settings`.
    history: list[Version]
    # Names this state of the file. Every change must quote it.
    revision: str = ""
    # Why the file cannot be used. The rest then comes from the backup or the defaults.
    fault: HitgistError | None = None

    def version(self, number: int | None) -> Version | None:
        return next((version for version in self.history if version.number == number), None)

    @property
    def undo_target(self) -> Version | None:
        return self.version(self.history[-1].undo_to)


class SettingsStore:
    def __init__(self, data: Path) -> None:
        self.path = data / stored_files.FOLDER / "settings.json"
        self._backup = self.path.with_name("settings.backup.json")
        self._name = str(self.path)
        self._seen: tuple[object, Settings] = (None, DEFAULTS)

    def current(self) -> Settings:
        """Costs one `stat` while the file is unchanged, and never raises."""
        try:
            status = os.stat(self._name)  # noqa: PTH116
            stamp: object = status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size
        except FileNotFoundError:
            return DEFAULTS
        except OSError as error:
            stamp = error.errno
        seen = self._seen
        if stamp != seen[0]:
            saved = self.read()
            if saved.fault:
                logging.getLogger(__name__).warning("%s Using the last good settings.", saved.fault)
            seen = self._seen = stamp, saved.settings
        return seen[1]

    def read(self) -> Saved:
        content = None
        try:
            content = stored_files.read(self.path)
            # An export that is put in the file's place has no history, and the backup has.
            saved = _parse(content, self._name, lambda: self._backed_up().history)
        except HitgistError as fault:
            saved = self._backed_up()
            saved.fault = fault
        saved.revision = sha256(content or b"").hexdigest()[:16]
        return saved

    def save(self, settings: Settings, revision: str, action: str = "Saved") -> int:
        """Returns the number of the version that holds them."""
        return self._change(revision, lambda saved: _unless_in_use(saved, action, settings))

    def restore(self, number: int, revision: str) -> None:
        def version(saved: Saved) -> Version | None:
            if not (target := saved.version(number)):
                raise InputError(f"The history has no version {number}.")
            return _unless_in_use(saved, f"Restored version {number}", target.in_full())

        self._change(revision, version)

    def undo(self, revision: str) -> None:
        """Each undo goes one step further back. What it leaves stays in the history."""
        self._change(revision, _undoing_last)

    def undo_version(self, number: int) -> bool:
        """Undoes as if that version were still the last, but keeps what was changed after it.
        Returns False if some of it stays, because a later version set the same setting."""
        whole = True

        def version(saved: Saved) -> Version | None:
            nonlocal whole
            undone = saved.version(number)
            if undone is saved.history[-1]:
                return _undoing_last(saved)
            if not undone or not (target := saved.version(undone.undo_to)):
                raise InputError(f"Version {number} can no longer be undone.")
            edit = undone.in_full(), target.in_full(), saved.settings
            later = overwritten(*edit)
            whole = not later
            return _unless_in_use(saved, f"Undid version {number}", changed(merged(*edit), later))

        self._change(None, version)
        return whole

    def _backed_up(self) -> Saved:
        with suppress(HitgistError):
            return _parse(stored_files.read(self._backup), "")
        return _parse(None, "")

    def _change(self, revision: str | None, next_version: Callable[[Saved], Version | None]) -> int:
        with stored_files.changing(self.path.parent):
            saved = self.read()
            if isinstance(saved.fault, stored_files.NewerFormatError | stored_files.StorageError):
                raise saved.fault
            # A form that is sent twice asks for what is so already, whatever revision it quotes.
            if not (version := next_version(saved)):
                return saved.history[-1].number
            if revision not in (None, saved.revision):
                raise StaleError("Someone else changed the settings after you opened this page.")
            if saved.fault:
                stored_files.keep_damaged(self.path)
            history = [*saved.history, version][-VERSIONS_KEPT:]
            content = stored_files.encode(_File(1, version.settings, history))
            stored_files.replace(self.path, content)
            # The change has been made, so a backup that cannot be written must not deny it.
            with suppress(OSError):
                stored_files.replace(self._backup, content)
            return version.number


def exported(settings: Settings) -> bytes:
    return stored_files.encode({"format": stored_files.FORMAT_VERSION, "settings": settings})


def imported(content: bytes, name: str) -> Settings:
    """A setting that the file leaves out gets its default."""
    return _parse(content, name).settings


def _parse(
    content: bytes | None, name: str, lost_history: Callable[[], list[Version]] = list
) -> Saved:
    stored = _File(1, {}) if content is None else stored_files.decode(content, _File, name)
    history = stored.history or lost_history() or [Version(0, None, "Defaults", {})]
    try:
        settings = changed(DEFAULTS, stored.settings)
        past = [version.in_full() for version in history]
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if settings != past[-1]:
        edit = _after(history[-1], "Edited in the file", differences(settings))
        history.append(structs.replace(edit, time=None))
    return Saved(settings, history)


def _unless_in_use(saved: Saved, action: str, settings: Settings) -> Version | None:
    if settings == saved.settings and not saved.fault:
        return None
    return _after(saved.history[-1], action, differences(settings))


def _undoing_last(saved: Saved) -> Version:
    if not (target := saved.undo_target):
        raise InputError("There is nothing to undo.")
    undone = _after(saved.history[-1], f"Undo to version {target.number}", target.settings)
    return structs.replace(undone, undo_to=target.undo_to)


def _after(last: Version, action: str, settings: dict[str, Any]) -> Version:
    now = datetime.now(UTC).replace(microsecond=0)
    return Version(last.number + 1, now, action, settings, undo_to=last.number)
