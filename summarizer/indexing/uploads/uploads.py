"""Indexing and removing uploads, and telling what has become of each."""

import filecmp
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from msgspec import Struct

from summarizer.backends.protocols import Store
from summarizer.errors import HitgistError, NotFoundError
from summarizer.indexing.files import index_paths
from summarizer.indexing.ledger import origins
from summarizer.indexing.ledger.entries import Note
from summarizer.indexing.ledger.ledger import Ledger
from summarizer.indexing.ledger.packing import stored_entries
from summarizer.indexing.removal import remove_names
from summarizer.indexing.report import OnProgress, Report
from summarizer.indexing.run import running
from summarizer.indexing.uploads import folder as upload_folder
from summarizer.indexing.uploads.folder import FOLDER, Attempt
from summarizer.readers import ReadOptions
from summarizer.settings.stored_files import changing

_BUSY_FILE = ".indexing.lock"
_NOTES_KEPT = 5


class Upload(Struct):
    name: str
    size: int
    # How many the collection holds of it now.
    documents: int
    attempt: Attempt
    # Some process is indexing uploads, and has not finished with this one.
    in_progress: bool


class Uploads:
    def __init__(self, store: Store, data: Path) -> None:
        self._store, self.folder = store, data / FOLDER

    def listing(self) -> list[Upload]:
        """The newest first."""
        if not (paths := upload_folder.kept(self.folder)):
            return []
        is_busy, attempts = self._is_busy(), upload_folder.attempts(self.folder)
        ledger = Ledger(stored_entries(self._store))
        earlier, uploads = self._earlier_origins(ledger), []
        for path in paths:
            held = ledger.held_by(earlier.get(path) or origins.origin_of(path))
            attempt = attempts.get(path.name, Attempt(finished=True))
            in_progress = is_busy and not attempt.finished
            uploads.append(Upload(path.name, path.stat().st_size, len(held), attempt, in_progress))
        return uploads

    def index(
        self, names: list[str], options: ReadOptions | None, progress: OnProgress | None = None
    ) -> Report:
        """Without options, the files are read with those that the first of them last had."""
        paths = self._paths_of(names)
        options = options or upload_folder.attempts(self.folder).get(names[0], Attempt()).options
        with self._taking_turn():
            upload_folder.log(self.folder, dict.fromkeys(names, Attempt(options)))
            try:
                report = index_paths(self._store, paths, options, prune=True, progress=progress)
            except HitgistError as error:
                failed = Attempt(options, finished=True, fault=str(error))
                upload_folder.log(self.folder, dict.fromkeys(names, failed))
                raise
            notes: dict[str, list[Note]] = defaultdict(list)
            for each in sorted(report.problems, key=lambda problem: not problem.skipped):
                notes[Path(each.path).name].append((each.where, each.message, each.skipped))
            done = {n: Attempt(options, True, notes=tuple(notes[n][:_NOTES_KEPT])) for n in names}
            upload_folder.log(self.folder, done)
        return report

    def remove(self, name: str) -> Report:
        """The documents go first, so that none is left without a file to remove it by."""
        [path], report = self._paths_of([name]), Report()
        with self._taking_turn():
            with suppress(NotFoundError):  # the file gave no documents
                report = remove_names(self._store, [str(path.resolve())])
            with changing(self.folder):
                path.unlink(missing_ok=True)
        return report

    def _paths_of(self, names: list[str]) -> list[Path]:
        kept = {path.name: path for path in upload_folder.kept(self.folder)}
        if not kept.keys() >= set(names):
            raise NotFoundError("There is no upload of that name.")
        return [kept[name] for name in names]

    @contextmanager
    def _taking_turn(self) -> Iterator[None]:
        """Solr has no lock of its own, and a server has several processes."""
        upload_folder.give_id(self.folder)
        with FileLock(self.folder / _BUSY_FILE):
            self._adopt_earlier_uploads()
            yield

    def _is_busy(self) -> bool:
        try:
            with FileLock(self.folder / _BUSY_FILE, blocking=False):
                return False
        except OSError as error:  # A read-only folder cannot be locked, nor uploaded to.
            return isinstance(error, TimeoutError)

    def _adopt_earlier_uploads(self) -> None:
        if unlogged := self._unlogged():
            with running(self._store) as run:
                for path, origin in self._earlier_origins(run.ledger).items():
                    run.ledger.move(origin, origins.origin_of(path), 0)
            upload_folder.log(self.folder, dict.fromkeys(unlogged, Attempt(finished=True)))

    def _unlogged(self) -> Mapping[str, Path]:
        logged = upload_folder.attempts(self.folder)
        return {p.name: p for p in upload_folder.kept(self.folder) if p.name not in logged}

    def _earlier_origins(self, ledger: Ledger) -> dict[Path, bytes]:
        """Hitgist 0.3 knew an upload by its path, in a data folder that may since have moved."""
        unlogged = self._unlogged()
        found: dict[Path, bytes] = {}
        for origin in filter(origins.is_path, ledger.origins() if unlogged else ()):
            old = origins.path_of(origin)
            if not (path := unlogged.get(old.name)):
                continue
            if old == path.resolve():
                found[path] = origin
            elif old.parent.name == FOLDER and (not old.exists() or filecmp.cmp(old, path, False)):
                found.setdefault(path, origin)
        return found
