"""Files into a back end."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from summarizer.backends.protocols import Store
from summarizer.indexing import origins
from summarizer.indexing.entries import checksum, seal_of
from summarizer.indexing.reading import read_files
from summarizer.indexing.removal import prunable
from summarizer.indexing.report import OnProgress, Report
from summarizer.indexing.run import Run, running
from summarizer.indexing.update import Update
from summarizer.readers import Found, Problem, ReadOptions, find_files
from summarizer.readers.options import DEFAULT_OPTIONS

# A file's size, its times of change, and a checksum of the options that it is read with.
_Stamp = tuple[int, int, int, bytes]


def index_paths(
    backend: Store,
    paths: Iterable[str | os.PathLike[str]],
    options: ReadOptions = DEFAULT_OPTIONS,
    *,
    prune: bool = False,
    progress: OnProgress | None = None,
    processes: int = 0,
    leave_out: Iterable[str | os.PathLike[str]] = (),
) -> Report:
    """Read the files that are new or changed. `prune` also drops those that have left `paths`.

    A long run spawns `processes` workers, which import the main module anew. What lies in
    `leave_out`, such as the collection's own folder, is passed over in silence.
    """
    paths = [paths] if isinstance(paths, str) else list(paths)
    with running(backend, processes) as run:
        due = _survey(run, _find(paths, leave_out), options)
        roots = _roots_in_reach(run, paths) if prune else set()
        run.ledger.doomed = prunable(run, roots)
        _read(run, due, options, prune, progress)
        if prune:
            moved = prunable(run, run.ledger.moved_away())
            for origin in run.ledger.doomed | moved:
                run.remove(run.ledger.held_by(origin))
    return run.report


def _find(
    paths: Iterable[str | os.PathLike[str]], leave_out: Iterable[str | os.PathLike[str]]
) -> Iterator[Found | Problem]:
    left_out = tuple(os.path.realpath(path) + os.sep for path in leave_out)
    return (found for found in find_files(paths) if not (found.path + os.sep).startswith(left_out))


def _survey(
    run: Run, files: Iterable[Found | Problem], options: ReadOptions
) -> dict[Found, _Stamp]:
    """The files that need reading. The others are counted, and their problems told again."""
    due, options_sum = {}, checksum(options)
    for found in files:
        if isinstance(found, Problem):
            run.report.tell(found)
            continue
        origin = os.fsencode(found.path)
        run.ledger.present.add(origin)
        stamp = found.size, found.mtime_ns, _ctime_ns(found.path), options_sum
        held = run.ledger.held_by(origin)
        seal = seal_of(stamp, held) if held else None
        if sealed := [entry for entry in held if entry.seal == seal]:
            run.report.unchanged += len(held)
            for note in sealed[0].notes:
                run.report.tell(Problem(found.path, *note))
        else:
            due[found] = stamp
            run.ledger.unread.add(origin)
    return due


def _ctime_ns(path: str) -> int:
    """Unpacking and syncing set a file's modification time at will, but cannot set this one."""
    try:
        return os.lstat(path).st_ctime_ns
    except OSError:
        return 0


def _roots_in_reach(run: Run, paths: Sequence[str | os.PathLike[str]]) -> set[bytes]:
    """A folder that is missing or empty looks just like a drive that is not connected."""
    roots = set()
    for root in map(origins.origin_of, paths):
        path = origins.path_of(root)
        if root in run.ledger.present or any(isinstance(f, Found) for f in find_files([path])):
            roots.add(root)
        elif any(origins.lies_in(origin, {root}) for origin in run.ledger.origins()):
            message = "has no files, so it was not pruned; `hitgist remove` drops what it gave"
            run.report.tell(Problem(str(path), "", message, skipped=False))
    return roots


def _read(
    run: Run,
    due: dict[Found, _Stamp],
    options: ReadOptions,
    prune: bool,
    progress: OnProgress | None,
) -> None:
    drive_depth = cache(lambda folder: origins.drive_depth(Path(folder)))
    unfinished: dict[Found, Update] = {}
    for found, items in zip(
        due, read_files(list(due), options, run.workers, progress), strict=True
    ):
        update = Update(run, found.path, found.name, drive_depth(os.path.split(found.path)[0]))
        run.ledger.unread.discard(update.origin)
        for item in items:
            update.take(item)
        update.drop_deleted_rows(prune=prune)
        if update.waiting:
            update.release()
            unfinished[found] = update
        else:
            update.finish(due[found])
    again = read_files(list(unfinished), options, run.workers, None)
    for (found, update), items in zip(unfinished.items(), again, strict=True):
        for item in items:
            update.take_again(item)
        update.finish(due[found])
