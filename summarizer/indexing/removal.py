"""Documents out of a back end. The files that they came from are never touched."""

import os
from collections.abc import Iterable

from summarizer.backends.protocols import Store
from summarizer.errors import NotFoundError
from summarizer.indexing.ledger import moves, origins
from summarizer.indexing.report import Report
from summarizer.indexing.run import Run, running
from summarizer.readers import Found, Problem, find_files


def remove_documents(backend: Store, names: Iterable[str]) -> int:
    """As `remove_names`, but returns only how many documents went."""
    return remove_names(backend, names).removed


def remove_names(backend: Store, names: Iterable[str]) -> Report:
    """Each name is a document's id, or an indexed file, folder or URL.

    A document that other files give too goes only by its id. If one name matches nothing,
    nothing is removed.
    """
    names = [names] if isinstance(names, str) else list(dict.fromkeys(names))
    with running(backend) as run:
        ledger = run.ledger
        files = {name: _origins_at(run, name) for name in names if name not in ledger.by_id}
        foreign = [name for name, found in files.items() if not found]
        _check_are_ids(backend, foreign)
        held = {
            name: {entry.id for origin in found for entry in ledger.held_by(origin).values()}
            for name, found in files.items()
        }
        for name in names:
            for origin in files.get(name, ()):
                ledger.forget(origin)
            if entry := ledger.by_id.get(name):
                for origin in list(entry.holdings):
                    ledger.release(origin, entry)
        for name, ids in held.items():
            if kept := sum(not ledger.is_free(id) for id in ids):
                message = f"what other files give too is kept ({kept:,} in all)"
                run.report.tell(Problem(name, "", message, skipped=False))
        run.outbox.remove(foreign)
        run.report.removed += len(foreign)
    return run.report


def prune_paths(run: Run, paths: Iterable[str | os.PathLike[str]]) -> None:
    """Forget the files that have left these paths."""
    roots, spared, away = set(), set(), []
    for path in paths:
        if any(isinstance(found, Found) for found in find_files([path])):
            roots |= origins.roots_of(path)
        elif found := _origins_at(run, os.fspath(path)):
            # A folder that is missing or empty looks just like a drive that is not connected.
            message = "has no files, so it was not pruned; `hitgist remove` drops what it gave"
            run.report.tell(Problem(os.path.realpath(path), "", message, skipped=False))
            spared.update(found)
    for origin in run.ledger.origins() if roots else ():
        if origin in run.paths or origin in spared or not origins.lies_in(origin, roots):
            continue
        if not moves.is_in_reach(run.ledger, origin):
            away.append(origin)
        elif origins.is_missing(origin) or not origins.is_path(origin):
            run.ledger.forget(origin)
    if away:
        message = f"was not pruned, since its drive is not mounted ({len(away):,} in all)"
        run.report.tell(Problem(os.fsdecode(min(away)), "", message, skipped=False))


def tell_of_missing_holders(run: Run, left_behind: Iterable[bytes]) -> None:
    """Name the missing files and folders that keep a document which this run would have let go."""
    ledger = run.ledger
    holders = {origin for id in ledger.contested for origin in ledger.by_id[id].holdings}
    missing = filter(origins.is_missing, holders.union(left_behind) - run.paths.keys())
    message = "is missing, and what it gave is kept; `hitgist remove` with that path drops it"
    for part in sorted(set(map(origins.missing_part, missing))):
        run.report.tell(Problem(os.fsdecode(part), "", message, skipped=False))


def _origins_at(run: Run, name: str) -> list[bytes]:
    # An empty name, as an unset shell variable gives, would mean the current folder.
    if not name or "\0" in name:
        return []
    if "://" in name and run.ledger.held_by(url := os.fsencode(name)):
        return [url]
    roots = origins.roots_of(name)
    near = (origin for origin in run.ledger.origins() if origin.startswith(tuple(roots)))
    return [origin for origin in near if origins.lies_in(origin, roots)]


def _check_are_ids(backend: Store, names: list[str]) -> None:
    """A document that another program wrote has no entry."""
    for name in names:
        if name.encode(errors="replace").decode() != name or not backend.fetch([name]):
            raise NotFoundError(
                f"{name[:200]!r} is neither an id in the collection nor a file, folder or URL "
                "that it holds documents of. Nothing was removed."
            )
