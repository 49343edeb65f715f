import pytest
import requests

from summarizer.backends.remote.options import RemoteOptions
from summarizer.backends.solr.backend import SolrBackend
from tests.backends.java import MISSING_TOOLS
from tests.backends.solr import launcher


def running(nodes=1):
    if MISSING_TOOLS:
        pytest.skip(f"Solr needs Java 17 and Maven; not on PATH: {MISSING_TOOLS}")
    return launcher.running(nodes)


@pytest.fixture(scope="module")
def solr():
    with running() as node:
        yield node


def backend_at(*urls, **options):
    return SolrBackend(RemoteOptions(urls, **options))


def post(url, rows):
    """Fill a core as its owner would, without Hitgist."""
    requests.post(f"{url}/update?commit=true", json=rows, timeout=60).raise_for_status()
    return url
