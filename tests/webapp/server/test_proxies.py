import pytest

from summarizer.backends.location import Location
from webapp.app import create_app
from webapp.site import Config


@pytest.fixture
def client(data):
    return create_app(Config(Location(data), ("search.example",))).test_client()


@pytest.mark.parametrize(
    ("headers", "root"),
    [
        ({"Host": "search.example"}, "http://search.example/"),
        ({"Host": "search.example", "X-Forwarded-Proto": "https"}, "https://search.example/"),
        ({"Host": "search.example", "X-Forwarded-Proto": "HTTPS, http"}, "https://search.example/"),
        (
            {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "search.example:8443"},
            "https://search.example:8443/",
        ),
        (
            {"Forwarded": 'for=192.0.2.1;proto=https;host="search.example"'},
            "https://search.example/",
        ),
        (
            {"X-Forwarded-Proto": "javascript", "X-Forwarded-Host": "other.example"},
            "http://localhost/",
        ),
    ],
)
def test_the_search_description_has_the_address_that_readers_use(client, headers, root):
    assert client.get("/opensearch.xml", headers=headers).text.count(root) == 3


def test_a_shared_server_does_not_show_its_data_folder(tmp_path):
    private, shared = (
        create_app(Config(Location(tmp_path), hosts)).test_client().get("/").text
        for hosts in ((), ("search.example",))
    )
    assert str(tmp_path) in private and str(tmp_path) not in shared


def test_a_forwarded_host_does_not_let_a_foreign_one_in(client):
    headers = {"Host": "rebound.example", "X-Forwarded-Host": "localhost"}
    assert client.get("/health", headers=headers).status_code == 400
