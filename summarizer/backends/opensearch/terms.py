"""The words of an index that start with a prefix."""

from summarizer.backends.opensearch.connection import Connection
from summarizer.backends.opensearch.index import Index

# OpenSearch cannot list an index's terms, so it reads them from this many documents of each shard.
_DOCUMENTS_READ, _MOST_TERMS = 200, 5000


def terms_of(connection: Connection, index: Index, prefix: str) -> list[tuple[str, int]]:
    """With their document counts, commonest first. Rare words of a short prefix are missed."""
    shown = index.layout.roles["text"] + index.layout.roles["title"]
    worded = [f.name for f in shown if f.kind == "words" and f.searchable]
    name = next((name for name in worded if name not in index.mapping.paths), "")
    if not (name and prefix.isalnum() and index.mapping.has_source):
        return []
    words = {"field": name, "include": f"{prefix}.*", "size": _MOST_TERMS, "percentage": {}}
    sampled = {
        "sampler": {"shard_size": _DOCUMENTS_READ},
        "aggs": {"words": {"significant_text": words | {"min_doc_count": 1}}},
    }
    body = {"size": 0, "query": {"prefix": {name: prefix}}, "aggs": {"sample": sampled}}
    buckets = connection.search(body)["aggregations"]["sample"]["words"]["buckets"]
    counts = [(bucket["key"], bucket["bg_count"]) for bucket in buckets]
    return sorted(counts, key=lambda count: (-count[1], count[0]))
