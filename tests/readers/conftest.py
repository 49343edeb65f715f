from typing import NamedTuple

import pytest

from summarizer.documents import Document
from summarizer.readers import Problem, ReadOptions, find_files, read_file


class Result(NamedTuple):
    documents: list[Document]
    problems: list[Problem]

    def column(self, field):
        return [getattr(document, field) for document in self.documents]

    @property
    def document(self):
        assert self.problems == []
        (only,) = self.documents
        return only

    @property
    def outline(self):
        """The one document's paragraphs, each after the kind of the block that it lies in."""
        (document,) = self.documents
        paragraphs, start = [], 0
        for text in document.text.split("\n\n"):
            kinds = [block.kind for block in document.blocks if block.start <= start < block.end]
            paragraphs.append(f"{kinds[0]}: {text}" if kinds else text)
            start += len(text) + 2
        return paragraphs

    @property
    def refusal(self):
        assert self.documents == []
        (only,) = self.problems
        assert only.skipped
        return only.message


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Saves text or bytes under a name, and reads that file."""
    folder = tmp_path_factory.mktemp("files")

    def save_and_read(name, content, **options):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        (found,) = find_files([path])
        items = list(read_file(found, ReadOptions(**options)))
        return Result(
            [item for item in items if isinstance(item, Document)],
            [item for item in items if isinstance(item, Problem)],
        )

    return save_and_read
