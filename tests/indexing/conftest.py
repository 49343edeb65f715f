import json
import random

import pytest

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.indexing import reading
from tests.backends.solr.fixtures import backend_at, solr

__all__ = ["solr"]


@pytest.fixture(params=["embedded", pytest.param("solr", marks=pytest.mark.solr)])
def either(request, tmp_path):
    """An empty collection on each back end in turn."""
    if request.param == "solr":
        return backend_at(request.getfixturevalue("solr").create_core())
    return EmbeddedBackend(tmp_path / "index")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "research").mkdir()
    return tmp_path / "research"


@pytest.fixture(scope="session")
def write():
    """write(path, "text"), or write(path, {id: text}) for JSON Lines, returns the path."""

    def write(path, content):
        if isinstance(content, dict):
            content = [{"id": id, "text": text} for id, text in content.items()]
        if isinstance(content, list):
            content = "".join(json.dumps(row) + "\n" for row in content)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
        return path

    return write


@pytest.fixture
def texts(embedded):
    """texts() maps each id in the collection to its text, and checks that none is there twice."""

    def texts():
        found = {document.id: document.text for document in embedded.documents()}
        assert len(found) == embedded.status().documents == len(list(embedded.entries()))
        return found

    return texts


@pytest.fixture
def read(monkeypatch):
    """The names of the files that have been read."""
    names, read_file = [], reading.read_file

    def watched(found, options):
        names.append(found.name)
        return read_file(found, options)

    monkeypatch.setattr(reading, "read_file", watched)
    return names


@pytest.fixture(scope="session")
def articles():
    """articles(count, seed) maps ids to texts of 200 made-up words, which open in English."""

    def articles(count, seed):
        chance = random.Random(seed)
        words = ["".join(chance.choices("bdklmnaeiou", k=6)) for _ in range(2000)]
        texts = (" ".join(chance.choices(words, k=200)) for _ in range(count))
        return {f"n{n}": f"This is one of the few that {text}." for n, text in enumerate(texts)}

    return articles
