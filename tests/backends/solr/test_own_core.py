import shutil

import pysolr
import pytest

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.documents import Document
from summarizer.errors import BackendError, InputError
from summarizer.indexing.records import records_of
from summarizer.text.languages import NAMES
from tests.backends.collection import DOCUMENTS, asking, found, harbours
from tests.backends.solr.fixtures import backend_at
from tests.backends.solr.launcher import CONFIGSET

pytestmark = pytest.mark.solr


@pytest.fixture(scope="module")
def url(solr, fill):
    url = solr.create_core()
    fill(backend_at(url), DOCUMENTS)
    return url


@pytest.mark.parametrize(
    "query", ["harbour storm", "harbour crane busy", "spider man", '"half open" door', "Haus alt"]
)
def test_scores_are_those_of_the_embedded_index(url, fill, tmp_path, query):
    def scores(backend):
        matches = backend.search(asking(query, related=(("busy", 0.3),)), 0, 50).matches
        return {match.analysed.document.id: match.score for match in matches}

    expected = scores(fill(EmbeddedBackend(tmp_path), DOCUMENTS))
    assert expected and scores(backend_at(url)) == pytest.approx(expected, rel=1e-3)


def test_other_clients_can_search_and_highlight(url):
    results = pysolr.Solr(url).search("price", hl="true", **{"hl.fl": "title,text"})
    assert results.docs == [{"id": "att", "text": "AT&T raised its prices."}]
    assert "<em>prices</em>" in results.highlighting["att"]["text"][0]


def test_fixed_filters_bind_every_read(url):
    backend = backend_at(url, filters=("source:Post", "date_number:[* TO 200400000000]"))
    visible = harbours(0, 3)
    assert found(backend, "harbour") == [d.id for d in backend.documents()] == visible
    assert [item.document.id for item in backend.fetch(harbours(0, 1, 3))] == visible
    assert backend.sources(asking("harbour"), 5) == [("Post", 2)]
    assert backend.frequencies(["harbour", "oranges"]) == (2, [2, 0])
    assert backend.terms("ha", 5) == [("harbour", 2)]
    assert backend.status().documents == 2


def test_a_broken_filter_is_named(url):
    with pytest.raises(BackendError, match=r"400.*undefined field colour"):
        found(backend_at(url, filters=("colour:red",)), "harbour")


def test_refused_documents_are_named_and_the_rest_stored(solr):
    backend = backend_at(solr.create_core())
    documents = [Document(str(n), "text", source="s" * 40_000 * (n in (2, 7))) for n in range(9)]
    with backend.writing() as writer:
        refused = writer.add(records_of(documents, [""] * 9))
        writer.commit()
    assert list(refused) == ["2", "7"] and "source" in refused["2"]
    assert backend.status().documents == 7


def test_a_query_past_solrs_clause_limit_gets_a_clear_refusal(solr, fill):
    backend = backend_at(solr.create_core())
    languages = list(NAMES)[:12]
    fill(backend, [Document(code, "zq1", language=code) for code in languages])
    endings = ["ungen", "ements", "ando", "ing", "arna", "ami", "ově", "ões", "ità", "ος"]
    words = [f"zq{a}{b}{ending}" for a in "bcdf" for b in "aeiou" for ending in endings]
    assert len(found(backend, " ".join([*words[:60], "zq1"]))) == len(languages)
    with pytest.raises(InputError, match="too many words"):
        found(backend, " ".join(words))


def test_a_core_of_a_newer_format_is_left_alone(solr, tmp_path):
    schema = shutil.copytree(CONFIGSET, tmp_path / "conf") / "schema.xml"
    schema.write_text(schema.read_text().replace("hitgist-1", "hitgist-2"))
    backend = backend_at(solr.create_core(schema.parent))
    for use in (backend.status, backend.writing):
        with pytest.raises(BackendError, match="Upgrade Hitgist"):
            use()
