import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.backends.protocols import Search
from summarizer.documents import Document
from summarizer.search.spelling import did_you_mean, suggestions
from summarizer.text.query import parse_query

TEXTS = [
    "The government called an election. The economy is growing.",
    "Voters in the election worry about university fees.",
    "Napoléon lost the battle of Waterloo.",
    "The water board raised its prices. Water is scarce.",
    "Clean water keeps a mouse alive.",
    "Spider-Man swings past the phone shop.",
    "A cart stood in the barn.",
    "The card game ended. One card was missing.",
    "A card came by post.",
    "The parliment was misspelt here.",
    *["Parliament sat."] * 60,
]


@pytest.fixture(scope="module")
def backend(tmp_path_factory, fill):
    documents = [Document(str(number), text) for number, text in enumerate(TEXTS)]
    documents.append(Document("de", "Die Regierungen bauen neue Brücken.", language="de"))
    return fill(EmbeddedBackend(tmp_path_factory.mktemp("spelling")), documents)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("goverment", "government"),
        ("electoin", "election"),
        ("univresity feez", "university fees"),
        ("univrsty", "university"),
        ("ecnomy", "economy"),
        ("hpone", "phone"),
        ("napolean", "Napoléon"),
        ("spidermna", "Spider-Man"),
        ("Regierugnen", "Regierungen"),
        ('"water baord" -mosue', '"water board" -mosue'),
        ("carx", "card"),
        ("carx barn", "cart barn"),
        ("moose alive", "mouse alive"),
        ("parliment", "Parliament"),
        ("goverment xqzzy", "government xqzzy"),
    ],
)
def test_slips_become_words_of_the_collection(backend, typed, meant):
    assert did_you_mean(backend, typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["elections", "Brücke", "moose", "moose election", "xqzzy", "2024", "", "goverment " * 50],
)
def test_nothing_is_offered_without_a_better_query(backend, typed):
    assert did_you_mean(backend, typed) is None


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("wat", ["water", "Waterloo"]),
        ("univ", ["university"]),
        ("electio", ["election"]),
        ("economy", ["economy"]),
        ("NAPOLE", ["Napoléon"]),
        ("brü", ["Brücken"]),
        ("spiderm", ["Spider-Man"]),
        ("battle of wat", ["battle of Waterloo"]),
        ("water b", ["water board"]),
        ("th", []),
        ("water -b", []),
        ("water ", []),
        ("", []),
    ],
)
def test_the_last_word_is_completed(backend, typed, offered):
    assert suggestions(backend, typed) == offered


def test_the_limit_keeps_the_commonest(backend):
    assert suggestions(backend, "car", 1) == ["card"]


def test_an_empty_collection_offers_nothing(embedded):
    assert did_you_mean(embedded, "goverment") is None
    assert suggestions(embedded, "the gov") == []


PIECES = ["wat", "watr", "electoin", "carx", "c", " ", " ", '"', "-", "İ", "水", "\ud83d", "\xad"]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text())
def test_whatever_is_offered_finds_something(backend, typed):
    for query in filter(None, [did_you_mean(backend, typed), *suggestions(backend, typed)]):
        assert backend.search(Search(parse_query(query)), 0, 1).total
