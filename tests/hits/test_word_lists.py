import pytest

from summarizer.engine import Engine
from summarizer.hits.pool import Pool
from summarizer.settings import DEFAULTS, changed
from summarizer.text.query import parse_query

CLUB = ["Manchester United, Man Utd"]


def read(texts, query="", **lists):
    engine, settings = Engine(), changed(DEFAULTS, lists)
    hits = engine.posted([{"text": text} for text in texts], settings)
    return engine, hits, parse_query(query, 100), settings


def content(*texts, **lists):
    _, hits, query, settings = read(texts, **lists)
    pool = Pool(hits.analysed, query, settings)
    return [pool.content_stems(sentence) for sentence in range(pool.size)]


def described(text, query, **lists):
    engine, *request = read([text], query, **lists)
    return engine.describe(*request).hits[0]


@pytest.mark.parametrize("stop_word", ["tariff", "Tariffs"])
def test_a_stop_word_is_ignored_in_every_form(stop_word):
    texts = "The steel tariff rose.", "The steel tariffs rose.", "The steel rose."
    first, second, bare = content(*texts, stop_words=[stop_word])
    assert first == second == bare


@pytest.mark.parametrize(
    ("groups", "one", "other", "same"),
    [
        (CLUB, "Manchester United", "Man Utd", True),
        (CLUB, "United", "man", False),
        (CLUB, "Manchester", "Man Utd", False),
        (["prime minister; PM"], "prime minister", "PM", True),
        (["prime minister, PM"], "minister", "PM", False),
        (["Bank of England, BoE"], "Bank of England", "BoE", True),
        (["pm, premier", "chancellor, premier"], "PM", "chancellor", True),
        (["pm premier"], "PM", "premier", True),
        (["man, bloke", *CLUB], "Man Utd", "Manchester United", True),
        ([", ,", "pm,"], "PM", "premier", False),
    ],
)
def test_synonyms_are_whole_words_and_phrases(groups, one, other, same):
    texts = (f"On Monday the {name} signed a contract." for name in (one, other))
    first, second = content(*texts, synonym_groups=groups)
    assert (first == second) == same


@pytest.mark.parametrize(
    ("query", "marked"),
    [("manchester united", ["Man", "Utd"]), ("utd", ["Utd"]), ("united", [])],
)
def test_a_query_marks_its_synonyms_and_still_marks_itself(query, marked):
    hit = described("Man Utd signed a striker.", query, synonym_groups=CLUB)
    assert [hit.snippet[start:end] for start, end in hit.marks] == marked


@pytest.mark.parametrize(
    ("text", "snippet"),
    [
        ("Ferry fares are listed in our members' area. The port is busy.", "The port is busy."),
        ("Ferry fares rose. See our members' area.", "Ferry fares rose."),
        ("Ferry fares are listed in our members' area.", ""),
    ],
)
def test_a_sentence_with_a_boilerplate_phrase_is_no_snippet(text, snippet):
    assert described(text, "ferry fares", boilerplate_phrases=["Members’ area"]).snippet == snippet
