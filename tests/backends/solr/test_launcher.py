"""`make solr`."""

import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from summarizer.errors import BackendError
from tests.backends.collection import DOCUMENTS, found
from tests.backends.java import MISSING_TOOLS
from tests.backends.solr.fixtures import backend_at

pytestmark = [pytest.mark.solr, pytest.mark.skipif(bool(MISSING_TOOLS), reason="needs Java, Maven")]


@contextmanager
def launched(root, *arguments):
    command = [sys.executable, "-m", "tests.backends.solr.launcher", *map(str, arguments)]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


def test_searching_resumes_when_it_is_run_again(fill, tmp_path, pytestconfig):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        arguments = pytestconfig.rootpath, "--port", probe.getsockname()[1], "--folder", tmp_path
    with launched(*arguments) as url:
        backend = fill(backend_at(url), DOCUMENTS)
    with pytest.raises(BackendError, match="cannot be reached"):
        found(backend, "oranges")
    with launched(*arguments) as again:
        assert again == url and found(backend, "oranges") == ["c"]
