import json
import logging
import traceback
from base64 import b64encode
from hashlib import sha256

import pytest

from summarizer.backends.remote.options import Login
from summarizer.documents import Document
from summarizer.errors import BackendError
from summarizer.indexing.records import records_of
from tests.backends import collection
from tests.backends.collection import DOCUMENTS, found
from tests.backends.proxy import private_authority, proxying
from tests.backends.solr.fixtures import backend_at, running

pytestmark = pytest.mark.solr

PASSWORD = "p@ss/wörd:#1"
READS = [*collection.READS, lambda backend: list(backend.entries())]
CALLS = [*READS, lambda backend: backend.writing()]
FAULTS = [
    ("silent", "timed out"),
    ("stalled", "timed out"),
    ("cut", "cannot be reached"),
    ((500, b'{"error": {"msg": "disk on fire", "trace": "at org"}}'), "500: disk on fire.$"),
    ((502, b"<html>Bad gateway</html>"), "502"),
    ((401, b""), "401: it needs a user name and password"),
    ((404, b"<html></html>"), "404: it has no core"),
    ((302, b""), "redirects"),
    ((200, b"<html>Sign in</html>"), "not as Solr does"),
    ((200, b'{"ok": true}'), "not as Solr does"),
]


@pytest.fixture(scope="module")
def url(solr, fill):
    url = solr.create_core()
    fill(backend_at(url), DOCUMENTS)
    return url


@pytest.mark.parametrize(("fault", "cause"), FAULTS)
def test_every_read_names_the_fault_and_service_resumes(url, fault, cause):
    with proxying(url) as proxy:
        backend = backend_at(proxy.url, timeout_seconds=1)
        proxy.fault = fault
        # Each read waits for the whole time-out, and they all make their calls the same way.
        for read in CALLS[:1] if cause == "timed out" else CALLS:
            with pytest.raises(BackendError, match=cause):
                read(backend)
        proxy.fault = None
        assert found(backend, "oranges") == ["c"]


def test_a_failed_write_is_an_error_and_blames_no_document(url):
    with proxying(url) as proxy, backend_at(proxy.url).writing() as writer:
        proxy.fault = (500, b"")
        for write in (lambda: writer.remove(["c"]), writer.commit):
            with pytest.raises(BackendError, match="500"):
                write()
        with pytest.raises(BackendError, match="500"):
            writer.add(records_of([Document("new", "text")], [""]))


def test_a_search_is_one_request(url):
    with proxying(url) as proxy:
        backend = backend_at(proxy.url)
        found(backend, "warm")
        proxy.requests.clear()
        assert len(found(backend, "harbour crane")) == 25
        assert len(proxy.requests) == 1


@pytest.mark.parametrize("fault", ["silent", (500, b""), (404, b"")])
def test_a_failing_node_is_passed_over_and_taken_back(url, fault):
    with proxying(url) as bad, proxying(url) as good:
        backend = backend_at(bad.url, good.url, timeout_seconds=1)
        bad.fault = fault
        assert [found(backend, "oranges") for _ in range(4)] == [["c"]] * 4
        assert len(bad.requests) == 1
        bad.fault, good.fault = None, (503, b"")
        assert found(backend, "oranges") == ["c"]


def test_a_missing_core_is_named(solr):
    with pytest.raises(BackendError, match="/solr/nothing answered 404"):
        backend_at(f"{solr.urls[0]}/nothing").status()


def test_a_stopped_solr_is_named_and_service_resumes(solr, url):
    backend = backend_at(url)
    assert found(backend, "oranges") == ["c"]
    solr.stop()
    try:
        for read in READS:
            with pytest.raises(BackendError, match="cannot be reached"):
                read(backend)
    finally:
        solr.start()
    assert found(backend, "oranges") == ["c"]


def test_a_private_authority_is_trusted_only_when_named(url, tmp_path):
    authority, certificate = private_authority(tmp_path)
    with proxying(url, certificate) as proxy:
        assert found(backend_at(proxy.url, ca=authority), "oranges") == ["c"]
        with pytest.raises(BackendError, match="not trusted"):
            backend_at(proxy.url).status()
        with pytest.raises(BackendError, match="--solr-ca"):
            backend_at(proxy.url, ca=certificate[1]).status()


def test_solrs_own_basic_auth(fill, caplog):
    salt = b"salt"
    hashed = sha256(sha256(salt + PASSWORD.encode()).digest()).digest()
    credential = f"{b64encode(hashed).decode()} {b64encode(salt).decode()}"
    roles = {"read": "reader", "schema-read": "reader", "update": "writer", "all": "admin"}
    security = {
        "authentication": {
            "class": "solr.BasicAuthPlugin",
            "credentials": {"reader": credential, "writer": credential},
        },
        "authorization": {
            "class": "solr.RuleBasedAuthorizationPlugin",
            "user-role": {"reader": ["reader"], "writer": ["reader", "writer"]},
            "permissions": [{"name": name, "role": role} for name, role in roles.items()],
        },
    }
    caplog.set_level(logging.DEBUG)
    with running() as solr:
        url = solr.create_core()
        solr.stop()
        (solr.folder / "node0" / "security.json").write_text(json.dumps(security))
        solr.start()
        fill(backend_at(url, login=Login("writer", PASSWORD)), DOCUMENTS)
        for read in READS:
            read(backend_at(url, login=Login("reader", PASSWORD)))
        for login, cause in [
            (None, "401: it needs"),
            (Login("writer", PASSWORD + "x"), "401: it refused"),
            (Login("reader", PASSWORD), "403: this user lacks"),
        ]:
            with pytest.raises(BackendError, match=cause) as raised:
                fill(backend_at(url, login=login), DOCUMENTS)
            assert PASSWORD not in "".join(traceback.format_exception(raised.value))
    assert caplog.text and "p@ss" not in caplog.text


def test_a_password_that_the_server_repeats_is_hidden(url):
    with proxying(url) as proxy:
        proxy.fault = (500, json.dumps({"error": {"msg": f"bad {PASSWORD}"}}).encode())
        with pytest.raises(BackendError, match=r"bad \*\*\*"):
            backend_at(proxy.url, login=Login("me", PASSWORD)).status()
