import pytest

from summarizer.backends.location import Location
from summarizer.documents import Document
from summarizer.indexing import index_documents
from webapp.app import create_app
from webapp.demo import install_demo
from webapp.site import Config

CLAIM = "The zeppelin crossed the <b>frozen</b> strait at dawn."
HOSTILE = [
    Document(
        "a,b/<i>&x=1",
        f"😀 İİ e\u0301 =SUM(A1) is \x1b[31mred\x9b. {'Padding goes here. ' * 400}\n\n"
        f"{CLAIM} <!--later--> Pilots waved.",
        "<script>alert(1)</script> zeppelin \x1b]0;title\x07",
        "javascript:alert(1)",
        source="=HYPERLINK(1)",
    ),
    Document(
        "second",
        f"{CLAIM} Crowds cheered on both shores.",
        "[x](javascript:1)",
        "https://news.example/a b)",
    ),
]


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """A data folder with the demo texts and two hostile ones about a zeppelin."""
    folder = tmp_path_factory.mktemp("data")
    backend = Location(folder).open()
    install_demo(backend)
    index_documents(backend, HOSTILE)
    return folder


@pytest.fixture(scope="session")
def client(data):
    return create_app(Config(Location(data))).test_client()


@pytest.fixture(scope="session")
def server(serving, data):
    with serving("serve", "--data", data) as running:
        yield running
