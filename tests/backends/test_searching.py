"""What every back end must do when it is read."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.backends.collection import (
    DOCUMENTS,
    MATCHING_NOTHING,
    SEARCHED_AS_TEXT,
    TIED,
    asking,
    found,
    harbours,
    ids_of,
)


@pytest.fixture(scope="module")
def backend(holding):
    return holding(DOCUMENTS)


@pytest.fixture(scope="module")
def tied(holding):
    return holding(TIED)


@pytest.mark.parametrize(("query", "first"), [("c++", "cpp"), *SEARCHED_AS_TEXT])
def test_syntax_is_searched_as_text(backend, query, first):
    assert found(backend, query)[0] == first


@pytest.mark.parametrize("query", MATCHING_NOTHING)
def test_syntax_matches_nothing_by_itself(backend, query):
    results = backend.search(asking(query), 0, 10)
    assert (results.matches, results.total, results.complete) == ([], 0, 0)


@given(st.lists(st.sampled_from([*'"\\-+:*(){}!$^~/ ⑴½', "OR", "storm"]) | st.text(max_size=3)))
def test_no_typed_text_is_an_error(backend, pieces):
    results = backend.search(asking("".join(pieces)[:60]), 0, 100)
    assert len(results.matches) == results.total >= results.complete


@pytest.mark.parametrize("query", ["spiderman", "spider man", "Spider-Man"])
def test_spellings_of_a_compound_find_the_same(backend, query):
    assert set(found(backend, query)[:3]) == {"hyphen", "joined", "apart"}


@pytest.mark.parametrize("query", ["Napoleon", "Napoléon", "NAPOLEON"])
def test_accents_and_case_do_not_matter(backend, query):
    assert set(found(backend, query)) == {"plain", "accent"}


@pytest.mark.parametrize(
    ("query", "expected"), [("Haus", "german"), ("cheval", "french"), ("price", "att")]
)
def test_each_document_is_stemmed_in_its_own_language(backend, query, expected):
    assert found(backend, query) == [expected]


def test_the_longest_query_works_in_several_languages(backend):
    words = [f"zq{a}{b}ungen" for a in "abcdefghijklmn" for b in "abcdefghijklmn"]
    assert found(backend, " ".join([*words, "oranges"])) == ["c"]


def test_phrases_are_required_and_exclusions_obeyed(backend):
    assert found(backend, '"open half" door') == []
    assert found(backend, '"half open" oranges') == ["door"]
    assert found(backend, "storm -crane") == harbours(*range(3, 12))
    assert found(backend, 'storm -"storm was"') == harbours(0, 1, 2)


def test_a_prefix_finds_the_words_that_start_so(backend):
    assert found(backend, "Oran*") == found(backend, "orange* -napo*") == ["c"]
    assert found(backend, '"oran* vitamin"') == []


def test_partial_matches_follow_a_few_complete_ones(backend):
    results = backend.search(asking("harbour crane"), 0, 50)
    assert (results.total, results.complete, results.partial) == (25, 3, False)
    assert ids_of(results)[:3] == harbours(0, 1, 2)


def test_enough_complete_matches_stand_alone(backend):
    results = backend.search(asking("harbour storm"), 0, 50)
    assert (results.total, results.complete) == (12, 12)
    assert ids_of(results) == harbours(*range(12))


def test_a_loose_search_ranks_by_score_alone(backend):
    results = backend.search(asking("harbour storm", loose=True), 0, 50)
    scores = [match.score for match in results.matches]
    assert results.total == results.complete == 25
    assert scores == sorted(scores, reverse=True)


def test_related_words_raise_a_match_and_make_none(backend):
    assert found(backend, "napoleon", related=(("exile", 1.0), ("oranges", 1.0))) == [
        "accent",
        "plain",
    ]
    assert found(backend, "napoleon", related=(("ruling", 1.0),)) == ["plain", "accent"]


@pytest.mark.parametrize("query", ["harbour", "harbour crane", "harbour storm"])
@pytest.mark.parametrize("order", ["relevance", "newest", "oldest"])
@pytest.mark.parametrize("rows", [2, 7])
def test_pages_add_up_to_the_whole_list(backend, query, order, rows):
    pages = [found(backend, query, start, rows, order=order) for start in range(0, 30, rows)]
    assert [key for page in pages for key in page] == found(backend, query, order=order)


def test_no_rows_still_counts(backend):
    results = backend.search(asking("harbour crane"), 0, 0)
    assert (results.matches, results.total, results.complete) == ([], 25, 3)


def test_a_date_order_goes_by_date_alone_with_the_undated_last(backend):
    undated = range(20, 25)
    assert found(backend, "harbour", order="oldest") == harbours(*range(25))
    for query in ("harbour", "harbour crane"):
        assert found(backend, query, order="newest") == harbours(*range(19, -1, -1), *undated)
    assert found(backend, "harbour storm", order="newest") == harbours(*range(11, -1, -1))


@pytest.mark.parametrize("order", ["relevance", "newest"])
def test_each_match_says_whether_it_is_complete(backend, order):
    matches = backend.search(asking("harbour crane", order=order), 0, 50).matches
    assert {m.analysed.document.id for m in matches if m.complete} == set(harbours(0, 1, 2))


@pytest.mark.parametrize("order", ["relevance", "newest", "oldest"])
def test_ties_go_by_id(tied, order):
    for query in ("pier", "dock"):
        ids = sorted(document.id for document in TIED if query in document.text)
        assert (
            found(tied, query, 0, 5, order=order) + found(tied, query, 5, 7, order=order)
            == (ids[:12])
        )


@pytest.mark.parametrize(
    ("since", "until", "numbers"),
    [
        ("2018", "", (18, 19)),
        ("", "2001", (0, 1)),
        ("2003-06-15", "2004-06", (3, 4)),
        ("2003-06-16", "2005-06-14", (4,)),
        ("2005", "2003", ()),
    ],
)
def test_date_bounds_are_inclusive_at_any_precision(backend, since, until, numbers):
    assert found(backend, "harbour", since=since, until=until) == harbours(*numbers)


def test_sources_filter_by_their_whole_name(backend):
    assert found(backend, "crane", sources=("Post", 'The "Times", Ltd\\')) == harbours(0, 2)
    assert found(backend, "crane", sources=("post", "Times", "*")) == []


def test_sources_are_counted_among_the_listed_matches(backend):
    assert backend.sources(asking("harbour storm"), 2) == [("Herald", 4), ("Post", 4)]
    assert backend.sources(asking("harbour crane"), 2) == [("Herald", 8), ("Post", 8)]
    assert backend.sources(asking("harbour storm", since="2011"), 1) == [("Herald", 3)]
    assert backend.sources(asking("unicorn"), 5) == []


def test_any_source_is_found_by_part_of_its_name(backend):
    assert backend.sources(asking("harbour"), 1, 's", l') == [('The "Times", Ltd\\', 8)]
    assert backend.sources(asking("harbour"), 5, ".*") == []


def test_frequencies_count_any_form_of_a_word(backend):
    assert backend.frequencies(["storms", "Cranes", "unicorn", "storms"]) == (
        len(DOCUMENTS),
        [12, 3, 0, 12],
    )
    assert backend.frequencies([]) == (len(DOCUMENTS), [])


def test_terms_come_commonest_first(backend):
    assert backend.terms("ha", 1) == [("harbour", 25)]
    assert backend.terms("zz", 5) == []


def test_threads_get_the_same_results(backend):
    queries = ["harbour crane", "Haus", "spiderman", "storm -crane"] * 15
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda query: found(backend, query), queries))
    assert together == [found(backend, query) for query in queries]
