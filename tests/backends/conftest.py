import pytest

from summarizer.backends.embedded.backend import EmbeddedBackend
from tests.backends.opensearch.fixtures import index_at, index_of, opensearch
from tests.backends.solr.fixtures import backend_at, solr

__all__ = ["opensearch", "solr"]

STORES = ["embedded", pytest.param("solr", marks=pytest.mark.solr)]
SOURCES = [*STORES, pytest.param("opensearch", marks=pytest.mark.opensearch)]


def _maker(request, tmp_path_factory):
    node = request.getfixturevalue("solr") if request.param == "solr" else None

    def new_backend():
        if node:
            url = node.create_core()
            return backend_at(url), backend_at(url)
        folder = tmp_path_factory.mktemp("index")
        return EmbeddedBackend(folder), EmbeddedBackend(folder)

    return new_backend


@pytest.fixture(scope="module", params=STORES)
def new_backend(request, tmp_path_factory):
    """Each call gives an empty collection, with a twin that stands for another process."""
    return _maker(request, tmp_path_factory)


@pytest.fixture(scope="module", params=SOURCES)
def holding(request, tmp_path_factory, fill):
    """holding(documents) is a source of hits with those documents, only to be read."""
    if request.param == "opensearch":
        node = request.getfixturevalue("opensearch")
        return lambda documents: index_at(index_of(node, documents))
    new_backend = _maker(request, tmp_path_factory)
    return lambda documents: fill(new_backend()[0], documents)
