"""One small protocol, met by the embedded index and by Solr."""
