"""Whatever a /select handler fixes, it keeps; and Hitgist's own filters hold beside it."""

import pytest
import requests

from summarizer.errors import BackendError
from tests.backends.collection import asking, found
from tests.backends.solr.fixtures import backend_at, post
from tests.backends.solr.shapes import Shape, listing

pytestmark = pytest.mark.solr

FIELDS = """
id string
text english
tags plain
state string
shelf string
source string
rank int
*_ssim string multiValued=true stored=false
"""
ROWS = [
    {"id": "a", "text": "A red boat.", "state": "public", "shelf": "top", "rank": 1},
    {"id": "b", "text": "A red boat.", "state": "public", "shelf": "low", "rank": 3},
    {"id": "c", "text": "A secret boat.", "state": "draft", "shelf": "top", "rank": 2},
    {"id": "d", "text": "A blue car.", "state": "public", "shelf": "top", "tags": "boat"},
]


@pytest.fixture
def core_with(solr, tmp_path):
    rows = [row | {"source": "Post"} for row in ROWS]
    return lambda handler: Shape(FIELDS, rows, handler).create(solr, tmp_path)


@pytest.mark.parametrize("kind", ["defaults", "appends", "invariants"])
def test_the_handlers_filter_binds_every_read_beside_ours(core_with, kind):
    url = core_with(listing(kind, fq="state:public", df="text"))
    backend = backend_at(url, filters=("shelf:top",))
    assert found(backend, "boat", sources=("Post",)) == ["a"]
    assert found(backend, "boat", loose=True) == ["a"]
    assert [document.id for document in backend.documents()] == ["a", "d"]
    assert backend.fetch(["b", "c"]) == [] and backend.status().documents == 2
    assert backend_at(url).terms("se", 5) == []


def test_a_filter_keeps_the_handlers_default_operator(core_with):
    url = core_with(listing(fq="state:public shelf:top", q_op="AND"))
    assert [item.document.id for item in backend_at(url).fetch(list("abcd"))] == ["a", "d"]
    assert found(backend_at(url), "red unicorn") == ["a"]


@pytest.mark.parametrize("parser", ["edismax", "dismax"])
def test_a_fixed_parser_serves_every_read(core_with, parser):
    backend = backend_at(core_with(listing("invariants", defType=parser, qf="text", q_op="AND")))
    assert found(backend, "red boats") == ["a", "b"]
    assert found(backend, "secret unicorn", loose=True) == ["c"]
    assert [item.document.id for item in backend.fetch(["d", "c"])] == ["d", "c"]
    assert backend.sources(asking("boat"), 5) == [("Post", 3)]
    assert backend.frequencies(["boat"]) == (4, [3])


def test_a_handler_that_leaves_its_fields_to_the_application_is_searched(core_with):
    assert sorted(found(backend_at(core_with(listing(defType="edismax"))), "boat")) == list("abcd")


def test_an_unknown_parser_gets_no_typed_text(core_with):
    assert found(backend_at(core_with(listing(defType="surround", qf="tags"))), "boat") == ["d"]
    with pytest.raises(BackendError, match="fixes the query parser 'simple'"):
        backend_at(core_with(listing("invariants", defType="simple", qf="text"))).status()


def test_the_handlers_sort_and_aliases_hold(core_with):
    handler = listing(defType="edismax", qf="all", f_all_qf="text tags", sort="rank desc")
    backend = backend_at(core_with(handler))
    assert found(backend, "boat") == ["b", "c", "a", "d"]
    assert sorted(found(backend, "boat unicorn", loose=True)) == list("abcd")


def test_named_fields_replace_the_handlers(core_with):
    backend = backend_at(core_with(listing(df="text")), fields=(("search", "text, tags^9"),))
    assert found(backend, "boat")[0] == "d"


def test_access_fields_that_appear_later_close_the_core(core_with, monkeypatch):
    monkeypatch.setattr("summarizer.backends.remote.watched._TRUSTED_SECONDS", 0)
    url = core_with("")
    backend = backend_at(url)
    assert backend.status().documents == 4
    post(url, [{"id": "e", "text": "Minutes.", "read_access_group_ssim": "staff"}])
    with pytest.raises(BackendError, match="read_access_group_ssim"):
        found(backend, "minutes")


def test_a_handler_that_filters_by_the_access_fields_needs_no_more(core_with):
    url = core_with(listing("appends", fq="-read_access_group_ssim:staff"))
    post(url, [{"id": "e", "text": "A boat.", "read_access_group_ssim": "staff"}])
    assert "e" not in found(backend_at(url), "boat")
    assert requests.get(f"{url}/admin/luke", timeout=60).json()["index"]["numDocs"] == 5
