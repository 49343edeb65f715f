"""Logins, faults and failing nodes. Solr's tests cover the rest of the code that the two share."""

import json
from base64 import b64encode

import pytest

from summarizer.backends.remote.options import Login
from summarizer.errors import BackendError
from tests.backends.collection import DOCUMENTS, READS, found
from tests.backends.opensearch.fixtures import index_at, index_of
from tests.backends.proxy import private_authority, proxying

pytestmark = pytest.mark.opensearch

BREAKER = {"error": {"reason": "all shards failed", "caused_by": {"reason": "data too large"}}}


@pytest.fixture(scope="module")
def url(opensearch):
    return index_of(opensearch, DOCUMENTS)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("cut", "OpenSearch at .* cannot be reached"),
        ((429, json.dumps(BREAKER).encode()), "429: data too large.$"),
        ((401, b"Unauthorized"), "HITGIST_OPENSEARCH_USER"),
        ((403, b"{}"), "lacks a permission.*indices:admin/get"),
        ((302, b""), "redirects"),
        ((200, b"<html>Sign in</html>"), "not as OpenSearch does"),
        ((200, b'{"responseHeader": {"status": 0}}'), "not as OpenSearch does"),
    ],
)
def test_every_read_names_the_fault_and_service_resumes(url, fault, cause):
    with proxying(url) as proxy:
        backend = index_at(proxy.url)
        for _ in ("before the mapping is known", "after"):
            proxy.fault = fault
            for read in READS:
                with pytest.raises(BackendError, match=cause) as raised:
                    read(backend)
                assert "127.0.0.1" not in raised.value.public
            proxy.fault = None
            assert found(backend, "oranges") == ["c"]


def test_a_missing_index_is_named(opensearch):
    with pytest.raises(BackendError, match="/nothing answered 404: it has no index"):
        index_at(f"{opensearch.url}/nothing").status()
    with pytest.raises(BackendError, match="no index that matches"):
        index_at(f"{opensearch.url}/nothing*").status()


def test_a_failing_node_is_passed_over(url):
    with proxying(url) as bad:
        bad.fault = (503, b"")
        backend = index_at(bad.url, url)
        assert [found(backend, "oranges") for _ in range(4)] == [["c"]] * 4
        assert len(bad.requests) == 1


@pytest.mark.parametrize(
    ("login", "header"),
    [
        (Login("me", "pä:ss"), f"Basic {b64encode('me:pä:ss'.encode()).decode()}"),
        (Login("", "a2V5"), "ApiKey a2V5"),
    ],
)
def test_a_login_goes_with_every_request_over_tls(url, tmp_path, login, header):
    authority, certificate = private_authority(tmp_path)
    with proxying(url, certificate) as proxy:
        proxy.login = header
        for read in READS:
            read(index_at(proxy.url, login=login, ca=authority))
        with pytest.raises(BackendError, match="401: it refused"):
            index_at(proxy.url, login=Login(login.user, "wrong"), ca=authority).status()
        with pytest.raises(BackendError, match=r"not trusted.*--opensearch-ca"):
            index_at(proxy.url, login=login).status()
