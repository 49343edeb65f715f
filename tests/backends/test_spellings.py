"""Words are found as people type them, on every back end, and are marked where they stand."""

import pytest
import Stemmer

from summarizer.documents import Document
from summarizer.hits.matches import Matches
from summarizer.hits.snippets import describe_hits
from summarizer.text.languages import NAMES
from tests.backends.collection import asking, found

TEXTS = {
    "ru": "Вчера делегация прилетела в Варшаву и осмотрела старые мосты.",
    "nl": "De kinderen lezen hun boeken in de tuin van het stadsarchief.",
    "nl-one": "Zij stak op zondag een nieuwe kaars aan.",
    "nl-many": "Er brandden twee kaarsen toen men de haven verliet.",
    "fi": "Asuimme monta vuotta pienessä talossa järven rannalla.",
    "tr": "Öğrenciler yeni kitapları İzmir limanından aldılar.",
    "da": "Børnene legede med hundene på stranden hele eftermiddagen.",
    "ko": "부산에서는 고양이가 물을 마신다. 한국대학교에 갔다.",
    "de": "Die Wasserleitung unter dem Rathaus wurde von der Feuerwehr geprüft.",
    "de-alone": "Die Leitung der Schule wurde im Sommer neu gewählt.",
    "code": "Valve RT-920-C replaces AB-CD-77 and zq55x, of class J45.9.",
    "patch": "It runs on release 2.7.18 of the tool.",
    "minor": "It runs on v2.7 of the tool.",
    "other-minor": "It runs on release 2.71 of the tool.",
    "umlaut": "The letter was sent to Mrs Bäumler by the office.",
    "spelled": "The parcel was sent to Mr Koehler by the office.",
    "dot": "The ledger that the firm keeps for its many shops was ported to .NET last year.",
    "net": "Net sales and net profit rose, net of tax.",
    "noun": "The duplication was deliberate.",
    "verb": "She duplicated the key.",
    "near": "They live in a duplex.",
    "rows": "Fees are reviewed each year.\n\nBoat | Fee\n\nCatamaran | 50\n\nPay on arrival.",
}


@pytest.fixture(scope="module")
def backend(new_backend, fill):
    return fill(new_backend()[0], [Document(id, text) for id, text in TEXTS.items()])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("Варшава мост", {"ru": "Варшаву мосты"}),
        ("boek archief", {"nl": "boeken stadsarchief"}),
        ("kaars zondag", {"nl-one": "zondag kaars"}),
        ("kaarsen zondag", {"nl-one": "zondag kaars"}),
        ("kaars haven", {"nl-many": "kaarsen haven"}),
        ("talo", {"fi": "talossa"}),
        ("izmir liman", {"tr": "İzmir limanından"}),
        ("hund", {"da": "hundene"}),
        ("부산 고양이 물", {"ko": "부산에서는 고양이가 물을"}),
        ("한국은", {"ko": "한국대학교에"}),
        ("Leitungen", {"de-alone": "Leitung", "de": "Wasserleitung"}),
        ("Wasser Haus", {"de": "Wasserleitung Rathaus"}),
        ('"Leitung"', {"de-alone": "Leitung"}),
        ("RT920C", {"code": "RT 920 C"}),
        ("rt-920c", {"code": "RT 920 C"}),
        ("ZQ-55-X", {"code": "zq55x"}),
        ("J45", {"code": "J45.9"}),
        ("2.7", {"minor": "v2.7", "patch": "2.7.18"}),
        ("Baeumler", {"umlaut": "Bäumler"}),
        ("Köhler", {"spelled": "Koehler"}),
        (".NET", {"dot": "NET", "net": "Net net net"}),
        ("net", {"net": "Net net net", "dot": "NET"}),
        ("duplicat*", {"noun": "duplication", "verb": "duplicated"}),
        ("dupl* -duplicati*", {"near": "duplex"}),
        ("*duplex*", {"near": "duplex"}),
        ("catamaran", {"rows": "Catamaran"}),
    ],
)
def test_hits_in_order_and_their_marked_words(backend, query, expected):
    search = asking(query)
    hits = [match.analysed for match in backend.search(search, 0, 9).matches if match.complete]
    marked = [
        (hit.id, " ".join(hit.snippet[start:end] for start, end in hit.marks))
        for hit in describe_hits(Matches(hits, search.query))
    ]
    assert marked == list(expected.items())


def test_a_code_is_found_without_its_hyphens(backend):
    assert found(backend, "ABCD77") == ["code"]


@pytest.mark.parametrize("query", ["c++*", "1,200.5*", "x&y.z*", "㈠㈡㈢*", "ǆǆ*", "abc?*"])
def test_a_prefix_is_never_syntax(backend, query):
    assert found(backend, query) == []


def test_every_language_of_snowball_is_stemmed():
    assert {name for name in Stemmer.algorithms() if "porter" not in name} <= set(NAMES.values())
