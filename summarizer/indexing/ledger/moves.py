"""Files that have turned up under another path. No move takes away a text that may still exist."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path

from summarizer.indexing.ledger import origins
from summarizer.indexing.ledger.entries import Row
from summarizer.indexing.ledger.ledger import Ledger
from summarizer.readers import Found


def follow_renamed_folders(ledger: Ledger, new_files: Mapping[bytes, Found]) -> None:
    """Give the files of a renamed folder their new paths, whether they were edited or not.

    A rename keeps a folder's inode. A new folder can be given a deleted one's, so a file in it
    must also be as it was.
    """
    inode_of = cache(origins.inode_of)
    old_inodes: dict[Path, int] = {}
    by_place: dict[tuple[int, str], tuple[bytes, int]] = {}
    for origin in filter(origins.is_path, ledger.origins() if new_files else ()):
        if (seal := ledger.seal_of(origin)).folder_inode:
            path = origins.path_of(origin)
            old_inodes[path.parent] = seal.folder_inode
            by_place[seal.folder_inode, path.name.casefold()] = origin, seal.modified_ns
    renames = set()
    for new, found in new_files.items() if by_place else ():
        path = Path(found.path)
        old, modified_ns = by_place.get((inode_of(path.parent), path.name.casefold()), (b"", 0))
        is_as_it_was = origins.is_missing(old) and modified_ns == found.mtime_ns
        if old and origins.is_path(new) and (is_as_it_was or _is_other_name(old, new)):
            renames.add(_differing_parts(origins.path_of(old), path))
    for before, after in sorted(renames):
        same = {before} if after.is_file() else set()
        for folder, inode in old_inodes.items():
            is_below = folder.is_relative_to(before)
            if is_below and inode == inode_of(after / folder.relative_to(before)):
                same.add(folder)
        roots, depth = set(map(bytes, same)), origins.drive_depth(after)
        for old in ledger.origins():
            if old.startswith(bytes(before)) and origins.lies_in(old, roots):
                new = bytes(after / origins.path_of(old).relative_to(before))
                if origins.is_missing(old) or _is_other_name(old, new):
                    ledger.move(old, new, depth)


def forget_moved_files(
    ledger: Ledger, new: Collection[bytes], present: Collection[bytes]
) -> list[bytes]:
    """Forget each missing file whose every text the new files give.

    Where its folder is missing too, most of the folder must have arrived: a few files are more
    likely to be copies from a folder that is only out of reach. Returns the rest of such
    a folder's files.
    """
    absent = [origin for origin in ledger.origins() if origin not in present]
    arrived = Counter(text for origin in new if absent for text in _texts(ledger, origin))
    moved: dict[bytes, list[bytes]] = {}
    for origin in absent if arrived else ():
        if all(arrived[text] for text in _texts(ledger, origin)) and is_gone(ledger, origin):
            arrived.subtract(_texts(ledger, origin))
            moved.setdefault(origins.missing_part(origin), []).append(origin)
    left_behind: list[bytes] = []
    for part, files in moved.items():
        in_folder = [] if [part] == files else [o for o in absent if o.startswith(part + b"/")]
        if 2 * len(files) > len(in_folder):
            for origin in files:
                ledger.forget(origin)
            left_behind += filter(ledger.held_by, in_folder)
    return left_behind


def is_gone(ledger: Ledger, origin: bytes) -> bool:
    """Whether a file is missing from a drive that is there."""
    return origins.is_missing(origin) and is_in_reach(ledger, origin)


def is_in_reach(ledger: Ledger, origin: bytes) -> bool:
    holding = next(iter(ledger.held_by(origin).values())).holdings[origin]
    return not origins.is_path(origin) or origins.drive_is_mounted(origin, holding.drive_depth)


def _texts(ledger: Ledger, origin: bytes) -> Iterator[tuple[Row, bytes]]:
    return ((row, entry.content.text_sum) for row, entry in ledger.held_by(origin).items())


def _is_other_name(old: bytes, new: bytes) -> bool:
    """Not so for a second hard link, which can be deleted by itself."""
    is_spelled_alike = old.lower() == new.lower() or origins.is_missing(old)
    return is_spelled_alike and origins.are_one_file(old, new)


def _differing_parts(before: Path, after: Path) -> tuple[Path, Path]:
    while before.name and before.name == after.name:
        before, after = before.parent, after.parent
    return before, after
