"""Solr and SolrCloud: a core made from our configset, or anyone's, read-only."""
