"""Files into a back end."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from msgspec import Struct

from summarizer.backends.protocols import Store
from summarizer.indexing.ledger import moves, origins
from summarizer.indexing.ledger.entries import Seal, checksum
from summarizer.indexing.reading import read_files
from summarizer.indexing.removal import prune_paths, tell_of_missing_holders
from summarizer.indexing.report import OnProgress, Report
from summarizer.indexing.run import Run, running
from summarizer.indexing.update import Update
from summarizer.readers import READERS_VERSION, Found, Problem, ReadOptions, find_files
from summarizer.readers.options import DEFAULT_OPTIONS

_URL = re.compile(r"[a-zA-Z][a-zA-Z+]+://")


class _Due(Struct, gc=False):
    origin: bytes
    found: Found
    # Its size, its times of change, and how it is read.
    stamp: tuple[int, int, int, bytes]


def index_paths(
    backend: Store,
    paths: Iterable[str | os.PathLike[str]],
    options: ReadOptions = DEFAULT_OPTIONS,
    *,
    prune: bool = False,
    full_articles: bool = False,
    progress: OnProgress | None = None,
    processes: int = 0,
    leave_out: Iterable[str | os.PathLike[str]] = (),
) -> Report:
    """Read the files that are new or changed. `prune` also drops those that have left `paths`.

    A string that is a URL is fetched and, with `full_articles`, so is each article of a feed.
    A long run spawns `processes` workers, which import the main module anew. What lies in
    `leave_out`, such as the collection's own folder, is passed over in silence.
    """
    paths = [paths] if isinstance(paths, str) else list(paths)
    urls = dict.fromkeys(path for path in paths if isinstance(path, str) and _URL.match(path))
    paths = [path for path in paths if path not in urls]
    with running(backend, processes) as run:
        ledger = run.ledger
        due = _survey(run, _find(paths, leave_out), options)
        unknown = {file.origin: file.found for file in due if not ledger.held_by(file.origin)}
        moves.follow_renamed_folders(ledger, unknown)
        new = [origin for origin in unknown if not ledger.held_by(origin)]
        if prune:
            prune_paths(run, paths)
        _read(run, due, options, prune, progress)
        tell_of_missing_holders(run, moves.forget_moved_files(ledger, new, run.paths))
        for url in urls:
            from summarizer.indexing.urls import Following

            Following(run, url, options, full_articles).index()
    return run.report


def _find(
    paths: Iterable[str | os.PathLike[str]], leave_out: Iterable[str | os.PathLike[str]]
) -> Iterator[Found | Problem]:
    left_out = tuple(os.path.realpath(path) + os.sep for path in leave_out)
    return (found for found in find_files(paths) if not (found.path + os.sep).startswith(left_out))


def _survey(run: Run, files: Iterable[Found | Problem], options: ReadOptions) -> list[_Due]:
    """The files that need reading. The others are counted, and their problems told again."""
    due, reading_sum = [], checksum((options, READERS_VERSION))
    origin_of_folder = cache(origins.origin_of_folder)
    for found in files:
        if isinstance(found, Problem):
            run.report.tell(found)
            continue
        folder, name = os.path.split(found.path)
        origin = origins.origin_in(origin_of_folder(folder), name)
        run.paths[origin] = found.path
        stamp = found.size, found.mtime_ns, _ctime_ns(found.path), reading_sum
        if seal := run.intact_seal(origin, stamp):
            run.pass_over(origin, seal)
        else:
            due.append(_Due(origin, found, stamp))
    return due


def _ctime_ns(path: str) -> int:
    """Unpacking and syncing set a file's modification time at will, but cannot set this one."""
    try:
        return os.lstat(path).st_ctime_ns
    except OSError:
        return 0


def _read(
    run: Run, due: list[_Due], options: ReadOptions, prune: bool, progress: OnProgress | None
) -> None:
    @cache
    def drive_depth_and_inode(folder: str) -> tuple[int, int]:
        return origins.drive_depth(Path(folder)), origins.inode_of(Path(folder))

    readings = read_files([file.found for file in due], options, run.workers, progress)
    for file, items in zip(due, readings, strict=True):
        drive_depth, inode = drive_depth_and_inode(os.path.split(file.found.path)[0])
        update = Update(run, file.origin, file.found.name, drive_depth)
        for item in items:
            update.take(item)
        is_cut_short = update.ends_badly and _ends_within_line(file.found)
        update.drop_deleted_rows(prune=prune, may_be_cut_short=is_cut_short)
        update.seal(file.stamp, Seal(folder_inode=inode, modified_ns=file.found.mtime_ns))


def _ends_within_line(found: Found) -> bool:
    try:
        with Path(found.path).open("rb") as file:
            file.seek(max(found.size - 1, 0))
            return file.read(1) != b"\n"
    except OSError:
        return True
