from tests.backends.solr.fixtures import solr

__all__ = ["solr"]
