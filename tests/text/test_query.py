import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.errors import InputError
from summarizer.text.languages import NAMES
from summarizer.text.query import parse_query, plan, without_exclusions


def english(text):
    return plan(parse_query(text), "en")


def test_quotes_make_a_phrase_and_a_minus_excludes():
    found = english("“saint helena island” exile -elba")
    assert found.required == ((("saint", "helena", "island"),),)
    assert found.excluded == ((("elba",),),)
    assert len(found.wanted) == 2


def test_a_minus_before_a_figure_or_inside_a_word_excludes_nothing():
    assert english("spider-man -5 degrees").excluded == ()


def test_small_words_count_only_when_there_are_no_others():
    assert english("the war").wanted == ((("war",),),)
    assert len(english("the who").wanted) == 2


def test_dictionary_words_are_not_split_or_joined():
    assert english("therapist").wanted == ((("therapist",),),)
    assert english("car pet").wanted == ((("car",),), (("pet",),))


@pytest.mark.parametrize("text", ["word " * 101, "x" * 2001])
def test_a_long_query_is_refused_with_the_limit(text):
    with pytest.raises(InputError, match="100 words"):
        parse_query(text)


@settings(max_examples=300)
@given(
    st.text(max_size=40) | st.text('ab -"“.&+#1,中İ\u0301\ud800', max_size=25),
    st.sampled_from([*NAMES, "other"]),
)
def test_any_text_gives_terms_without_spaces(text, language):
    found = plan(parse_query(text), language)
    clauses = found.wanted + found.required + found.excluded + found.pairs
    assert all(term.split() == [term] for clause in clauses for phrase in clause for term in phrase)


@pytest.mark.parametrize(
    ("text", "kept"),
    [("a -b c", "a    c"), ("-“b c” d", "       d"), ("-5 and x-ray", None), ('"a -b"', None)],
)
def test_only_what_a_search_excludes_is_blanked(text, kept):
    assert without_exclusions(text) == (kept or text)
