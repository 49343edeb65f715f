from tests.solr.fixtures import solr

__all__ = ["solr"]
