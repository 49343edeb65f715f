import pytest

from summarizer.backends.embedded.backend import EmbeddedBackend
from tests.backends.solr.fixtures import backend_at, solr

__all__ = ["solr"]


@pytest.fixture(scope="module", params=["embedded", pytest.param("solr", marks=pytest.mark.solr)])
def new_backend(request, tmp_path_factory):
    """Each call gives an empty collection, with a twin that stands for another process."""
    node = request.getfixturevalue("solr") if request.param == "solr" else None

    def new_backend():
        if node:
            url = node.create_core()
            return backend_at(url), backend_at(url)
        folder = tmp_path_factory.mktemp("index")
        return EmbeddedBackend(folder), EmbeddedBackend(folder)

    return new_backend
