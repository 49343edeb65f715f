"""OpenSearch and Elasticsearch, which Hitgist only reads."""
