"""Documents out of a back end. The files that they came from are never touched."""

import os
from collections.abc import Iterable

from summarizer.backends.protocols import Store
from summarizer.errors import NotFoundError
from summarizer.indexing import origins
from summarizer.indexing.run import Run, running
from summarizer.readers import Problem


def remove_documents(backend: Store, names: Iterable[str]) -> int:
    """Each name is an id or, failing that, an indexed file or folder. Returns how many went.

    If one name matches nothing, nothing is removed.
    """
    names = [names] if isinstance(names, str) else list(dict.fromkeys(names))
    with running(backend) as run:
        ids = {name for name in names if name in run.ledger.by_id}
        for name in names:
            found = {name} if name in ids else _ids_under(run, name) or _foreign_id(backend, name)
            if not found:
                raise NotFoundError(
                    f"{name[:200]!r} is neither an id in the collection nor a file or folder "
                    "that it holds documents of. Nothing was removed."
                )
            ids |= found
        for id in ids:
            run.outbox.remove(id)
    return len(ids)


def prunable(run: Run, roots: set[bytes]) -> set[bytes]:
    """The files under `roots` that are missing from a drive that is there."""
    ledger, gone, away = run.ledger, set(), []
    for origin in ledger.origins() if roots else ():
        if origin in ledger.present or not origins.lies_in(origin, roots):
            continue
        if not origins.drive_is_mounted(ledger.held_by(origin)[0]):
            away.append(origin)
        elif ledger.is_missing(origin):
            gone.add(origin)
    if away:
        message = f"was not pruned, since its drive is not mounted ({len(away):,} in all)"
        run.report.tell(Problem(os.fsdecode(min(away)), "", message, skipped=False))
    return gone


def _ids_under(run: Run, path: str) -> set[str]:
    # An empty name, as an unset shell variable gives, would mean the current folder.
    if not path or "\0" in path:
        return set()
    root = origins.origin_of(path)
    near = (origin for origin in run.ledger.origins() if origin.startswith(root))
    files = (origin for origin in near if origins.lies_in(origin, {root}))
    return {entry.id for origin in files for entry in run.ledger.held_by(origin)}


def _foreign_id(backend: Store, name: str) -> set[str]:
    """A document that another program wrote has no entry."""
    id = name.encode(errors="replace").decode()
    return {name} if id == name and backend.fetch([id]) else set()
