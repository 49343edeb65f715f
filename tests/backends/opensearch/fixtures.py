import pytest

from summarizer.backends.opensearch.backend import OpenSearchBackend
from summarizer.backends.remote.options import OPENSEARCH, RemoteOptions
from tests.backends.java import MISSING_TOOLS
from tests.backends.opensearch import launcher


@pytest.fixture(scope="module")
def opensearch():
    if MISSING_TOOLS:
        pytest.skip(f"OpenSearch needs Java 17 and Maven; not on PATH: {MISSING_TOOLS}")
    with launcher.running() as node:
        yield node


def index_at(*urls, **options):
    return OpenSearchBackend(RemoteOptions(urls, product=OPENSEARCH, **options))


def index_of(opensearch, documents):
    """The URL of an index whose owner analyses text much as Hitgist does."""
    english = {
        "char_filter": ["plus"],
        "tokenizer": "standard",
        "filter": ["lowercase", "asciifolding", "porter_stem"],
    }
    plus = {"type": "mapping", "mappings": ["+ => plus"]}
    others = {
        name: {"tokenizer": "standard", "filter": ["lowercase", name]}
        for name in ("german_stem", "french_stem")
    }
    stemmed = {name: {"type": "text", "analyzer": name} for name in others}
    analysis = {"analyzer": {"folded": english, **others}, "char_filter": {"plus": plus}}
    fields = {
        "body": {"type": "text", "analyzer": "folded", "fields": stemmed},
        "published": {"type": "date"},
        "outlet": {"type": "keyword"},
    }
    return opensearch.create_index(
        {
            d.id: {"body": d.text, "published": d.date or None, "outlet": d.source or None}
            for d in documents
        },
        settings={"analysis": analysis},
        mappings={"properties": fields},
    )
