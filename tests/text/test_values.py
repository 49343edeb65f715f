import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.text.values import comparable, compatible, find_values


def value(text, language="en"):
    (found,) = find_values(text, language)
    return found


@pytest.mark.parametrize(
    ("text", "amount", "unit"),
    [
        ("26 percent", 26, "%"),
        ("twenty-six per cent", 26, "%"),
        ("1,200 people", 1200, ""),
        ("1200 people", 1200, ""),
        ("$1.5bn", 1.5e9, "$"),
        ("US$ 40", 40, "$"),
        ("40 euros", 40, "€"),
        ("half a million", 5e5, ""),
        ("two hundred and five thousand", 205_000, ""),
        ("1 200 000", 1.2e6, ""),
    ],
)
def test_amounts(text, amount, unit):
    found = value(text)
    assert (found.kind, found.amount, found.unit) == ("number", amount, unit)


def test_separators_follow_the_language():
    assert value("1.200,5 kronor", "sv").amount == 1200.5


@pytest.mark.parametrize(
    "text", ["5 May 1821", "May 5, 1821", "the 5th of May, 1821", "1821-05-05"]
)
def test_dates(text):
    found = value(text)
    assert (found.year, found.month, found.day) == (1821, 5, 5)


@pytest.mark.parametrize("text", ["Theresa May spoke", "an MP3 player", "they may march"])
def test_names_and_verbs_are_no_values(text):
    assert find_values(text) == []


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("about 40", "41", True),
        ("40", "41", False),
        ("600,000", "612,000", True),
        ("about 600,000", "685,000", False),
        ("26%", "26.4%", True),
        ("26%", "36%", False),
        ("$5.4bn", "$5.36 billion", True),
        ("more than 400", "450", True),
        ("30 to 40", "35", True),
        ("in May 1821", "5 May 1821", True),
        ("5 May 1821", "6 May 1821", False),
        ("in 1812", "in 1813", False),
        ("more than 200", "249", True),
        ("at least three", "24", False),
        ("nearly 90%", "88.4%", True),
        ("nearly 90%", "94%", False),
        ("170,000 square feet", "15,800 square metres", True),
        ("six miles", "10km", True),
        ("200 feet", "200 metres", False),
        ("200m down", "650ft", True),
        ("two weeks", "14 days", True),
        ("100 degrees Fahrenheit", "38C", True),
        ("60 miles an hour", "100 km/h", True),
        ("$20m", "£11m", True),
        ("$2m", "200 million euros", False),
        ("12 million pounds", "£12m", True),
        ("a 31-year-old", "Jo Bell, 32, said", False),
        ("magnitude 7.6", "a 7.6-magnitude quake", True),
    ],
)
def test_rounding_and_hedges(one, other, same):
    a, b = value(one), value(other)
    assert comparable(a, b)
    assert compatible(a, b) == compatible(b, a) == same


@pytest.mark.parametrize(
    ("one", "other"),
    [("40 miles", "40 people"), ("40 years", "aged 41"), ("40%", "$41"), ("Monday", "in 1821")],
)
def test_values_of_different_kinds_cannot_contradict_each_other(one, other):
    assert not comparable(value(one), value(other))


PIECES = """0 1 12 000 1821 9999999999 ٣ ² . , - – : / % $ US£ bn m one twenty hundred million half
    a and to of May Sept. Monday th s BC pm about İ ſix"""


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*PIECES.split(), " ", " ", " ", "\n"]), max_size=14),
    st.sampled_from(["en", "sv"]),
)
def test_any_text_gives_ordered_values_that_agree_with_themselves(pieces, language):
    text = "".join(pieces)
    values = find_values(text, language)
    edges = [0, *(edge for v in values for edge in (v.start, v.end)), len(text)]
    assert edges == sorted(edges)
    assert all(compatible(v, v) for v in values)


@given(st.integers(0, 10**14))
def test_a_count_reads_back(number):
    assert value(f"{number:,} people").amount == number


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("3 p.m.", "3.10pm", True),
        ("3 p.m.", "3:45 p.m.", False),
        ("3:20 a.m.", "3:20 p.m.", False),
        ("11:55 p.m.", "12 a.m.", True),
        ("2:37 p.m.", "0737 GMT", True),
        ("9:12 a.m. EST", "6:12 a.m. Pacific", True),
        ("2:50 p.m.", "0737 GMT", False),
        ("2:45", "2:54", False),
    ],
)
def test_times_allow_for_rounding_and_zones(one, other, same):
    assert comparable(value(one), value(other))
    assert compatible(value(one), value(other)) == compatible(value(other), value(one)) == same


@pytest.mark.parametrize(
    ("text", "amounts"),
    [("a low of minus 17 degrees", [-17]), ("plus or minus 3 points", [3]), ("9 minus 4", [9, 4])],
)
def test_minus_is_a_sign_only_where_it_subtracts_nothing(text, amounts):
    assert [found.amount for found in find_values(text)] == amounts


@pytest.mark.parametrize(
    ("text", "dimension"),
    [("walks of 6 and 7 miles", "length"), ("quakes measuring 6.1 and 6.4", "magnitude")],
)
def test_two_figures_share_a_measure(text, dimension):
    assert [found.measure.dimension for found in find_values(text)] == [dimension] * 2
