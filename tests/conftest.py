import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.indexing.records import records_of
from summarizer.models import installed_models
from summarizer.models.folder import models_folder

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

HITGIST = str(Path(sys.executable).with_name("hitgist"))
MODELS_FOLDER = models_folder()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def no_models_unless_asked(tmp_path_factory):
    """A test's result must not depend on whether this machine has the models."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HITGIST_MODELS", str(tmp_path_factory.mktemp("no-models")))
        yield


@pytest.fixture(scope="session")
def models():
    """The real models."""
    return installed_models(MODELS_FOLDER) or pytest.skip("Run `hitgist models fetch` first")


@pytest.fixture
def models_installed(models, monkeypatch):
    """Lets the commands, servers and libraries that a test starts find the real models."""
    monkeypatch.setenv("HITGIST_MODELS", str(models.folder))


@pytest.fixture(scope="session")
def fill():
    """fill(backend, documents) stores the documents and returns the back end."""

    def fill(backend, documents):
        with backend.writing() as writer:
            assert not writer.add(records_of(documents, [d.id for d in documents]))
            writer.commit()
        return backend

    return fill


@pytest.fixture
def embedded(tmp_path):
    """An empty index, where `Location(tmp_path)` looks for it."""
    return EmbeddedBackend(tmp_path / "index")


@pytest.fixture(scope="session")
def hitgist():
    """hitgist(*arguments) runs the real command."""

    def run(*arguments, **options):
        command = [HITGIST, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)

    return run


@pytest.fixture(scope="session")
def serving(tmp_path_factory):
    """`with serving("serve", "--data", folder) as server` gives a process with `url` and `log`."""

    @contextmanager
    def serving(*arguments, port=None, **options):
        if port is None:
            with socket.create_server(("127.0.0.1", 0)) as probe:
                port = probe.getsockname()[1]
        log = tmp_path_factory.mktemp("server") / "log"
        command = [HITGIST, *map(str, arguments), "--port", str(port)]
        with log.open("w") as output:
            server = subprocess.Popen(command, stdout=output, stderr=output, **options)
        server.port, server.url, server.log = port, f"http://127.0.0.1:{port}", log
        try:
            deadline = time.monotonic() + 90
            while not _answers(f"{server.url}/static/style.css"):
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            yield server
        finally:
            server.terminate()
            server.wait(60)

    return serving


def _answers(url):
    with suppress(OSError), urllib.request.urlopen(url, timeout=10):
        return True
    return False


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("Chromium is not on PATH; install it or name it in CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def passing_mentions():
    """Two hits about a ferry, and three about a speech that name the ferry once."""
    speech = "The mayor promised lower taxes and cleaner streets in her speech to the council."
    texts = {
        "ferry0": "The ferry returns in May. Ferry fares will rise by ten pence for each adult "
        "passenger. The ferry was rebuilt at a yard abroad.",
        "ferry1": "Islanders miss their ferry. Fares on the ferry rise by ten pence for each adult "
        "passenger. A smaller boat stands in for the ferry.",
        "speech0": f"Violinists rehearsed in the hall. {speech} Guests had come by ferry.",
        "speech1": f"Bakers handed out sourdough rolls. {speech} A ferry horn drowned the anthem.",
        "speech2": f"Gardeners displayed 400 prize roses, tulips, lilies and orchids. {speech} "
        "The late ferry kept some away.",
    }
    return [{"id": key, "text": text} for key, text in texts.items()]
