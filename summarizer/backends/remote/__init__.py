"""What Solr and OpenSearch share: reaching a server, and reading an index that is not ours."""
