"""Any history of files, uploads and runs, against a plain model of the collection."""

import json
from collections import Counter
from io import BytesIO

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.indexing import index_paths, remove_documents
from summarizer.indexing.uploads import folder as upload_folder
from summarizer.indexing.uploads.uploads import Uploads
from summarizer.readers import ReadOptions

ROWS = st.dictionaries(st.sampled_from("123"), st.sampled_from("xy"), min_size=1)
FOLDERS = st.sampled_from(["inbox", "archive"])
NAMES = st.sampled_from(["a.jsonl", "b.jsonl"])
PICKS = st.integers(0, 5)


def lines(rows):
    return "".join(json.dumps({"id": id, "text": text}) + "\n" for id, text in rows.items())


class History(RuleBasedStateMachine):
    """A document stays while any indexed file gives it, and goes when none does."""

    def __init__(self, root, solr_backend):
        super().__init__()
        self.root, self.data, self.solr_backend = root, root / "data", solr_backend
        self.on_disk, self.indexed = {}, {}
        # Missing files whose every row came in new files: they count as moved, or as deleted.
        self.perhaps_moved = set()
        for name in ("inbox", "archive"):
            (root / name).mkdir()

    @property
    def backend(self):
        return self.solr_backend or EmbeddedBackend(self.data / "index")

    def teardown(self):
        remove_documents(self.backend, [document.id for document in self.backend.documents()])

    def pick(self, among, number):
        return sorted(among, key=str)[number % len(among)] if among else None

    def forget(self, file):
        del self.indexed[file]
        self.perhaps_moved.discard(file)

    @rule(folder=FOLDERS, name=NAMES, rows=ROWS, then_index=st.booleans())
    def add_or_edit(self, folder, name, rows, then_index):
        path = self.root / folder / name
        path.write_text(lines(rows))
        self.on_disk[path] = set(rows.items())
        if then_index:
            self.index_path(path, prune=False)

    @rule(number=PICKS, folder=FOLDERS, name=NAMES, keep=st.booleans())
    def copy_or_move(self, number, folder, name, keep):
        old, new = self.pick(self.on_disk, number), self.root / folder / name
        if old and old != new:
            new.write_bytes(old.read_bytes()) if keep else old.replace(new)
            self.on_disk[new] = self.on_disk[old] if keep else self.on_disk.pop(old)

    @rule(number=PICKS)
    def delete(self, number):
        if path := self.pick(self.on_disk, number):
            path.unlink()
            del self.on_disk[path]

    @rule(folder=FOLDERS, prune=st.booleans())
    def index(self, folder, prune):
        self.index_path(self.root / folder, prune)

    @rule()
    def prune_while_the_archive_is_away(self):
        archive, on_disk = self.root / "archive", self.on_disk
        away = archive.rename(self.root / "away")
        self.on_disk = {path: rows for path, rows in on_disk.items() if path.parent != archive}
        self.index_path(self.root / "inbox", prune=True)
        self.index_path(archive, prune=True)
        away.rename(archive)
        self.on_disk = on_disk

    def index_path(self, root, prune):
        before = len(list(self.backend.documents()))
        report = index_paths(self.backend, [root], prune=prune)
        assert before + report.added - report.removed == len(list(self.backend.documents()))
        found = {path: rows for path, rows in self.on_disk.items() if path.is_relative_to(root)}
        new = found.keys() - (self.indexed.keys() - self.perhaps_moved)
        arrived = set().union(*(found[path] for path in new))
        for file, rows in list(self.indexed.items()):
            if not isinstance(file, str) and file not in self.on_disk:
                if prune and found and file.is_relative_to(root):
                    self.forget(file)
                elif rows <= arrived:
                    self.perhaps_moved.add(file)
        self.indexed |= found
        self.perhaps_moved -= found.keys()

    @rule(name=NAMES, rows=ROWS)
    def upload(self, name, rows):
        uploads = Uploads(self.backend, self.data)
        path = upload_folder.keep(
            uploads.folder, name, BytesIO(lines(rows).encode()), ReadOptions()
        )
        uploads.index([path.name], None)
        for file, held in self.indexed.items():
            if not isinstance(file, str) and file not in self.on_disk and held <= set(rows.items()):
                self.perhaps_moved.add(file)
        self.indexed[path.name] = set(rows.items())

    @rule(number=PICKS)
    def remove_file_or_upload(self, number):
        if file := self.pick(self.indexed.keys() - self.perhaps_moved, number):
            if isinstance(file, str):
                Uploads(self.backend, self.data).remove(file)
            elif self.indexed[file]:
                remove_documents(self.backend, [str(file)])
            self.forget(file)

    @rule(number=PICKS)
    def remove_by_id(self, number):
        if document := self.pick(list(self.backend.documents()), number):
            assert remove_documents(self.backend, [document.id]) == 1
            row = document.id[0], document.text
            self.indexed = {file: rows - {row} for file, rows in self.indexed.items()}

    @rule()
    def move_the_data_folder(self):
        if self.data.exists():
            self.data = self.data.rename(self.data.with_name(f"{self.data.name}2"))

    @invariant()
    def holds_what_its_files_give(self):
        held = Counter((document.id[0], document.text) for document in self.backend.documents())
        sure = (rows for file, rows in self.indexed.items() if file not in self.perhaps_moved)
        assert set().union(*sure) <= held.keys() <= set().union(*self.indexed.values())
        assert held.total() == len(held)
        for upload in Uploads(self.backend, self.data).listing():
            assert upload.documents == len(self.indexed[upload.name])


def test_a_document_stays_while_any_file_gives_it(either, tmp_path_factory):
    solr_backend = None if isinstance(either, EmbeddedBackend) else either
    run_state_machine_as_test(
        lambda: History(tmp_path_factory.mktemp("history"), solr_backend),
        settings=settings(max_examples=12 if solr_backend else 40, stateful_step_count=25),
    )
