"""Figures and dates in sentences that are worded differently."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer import summarize

TOLLS = (
    "A flood killed at least three people in Tarvin on Monday.",
    "Nineteen people are dead after water swept through Tarvin, police said.",
    "The death toll from the Tarvin flood has risen to 31.",
)


def test_tolls_differ_however_they_are_worded(story):
    (found,) = story(*TOLLS).differences
    assert found.about == "people killed"
    assert [(v.hedge, v.text, v.ids, v.claimants) for v in found.variants] == [
        ("at least", "three", ["0"], []),
        ("", "Nineteen", ["1"], ["police"]),
        ("", "31", ["2"], []),
    ]
    assert [variant.sources[0].text for variant in found.variants] == list(TOLLS)


def test_a_side_shows_the_floor_that_all_of_its_sources_vouch_for(story, sides):
    toll = "The flood killed {} people in Tarvin."
    digest = story(*map(toll.format, ["at least 50", "at least 50", "at least 40", "250"]))
    assert sides(digest) == [("number", ["250", "40"])]


def test_a_short_sentence_in_other_words_is_a_source_of_its_value(story):
    worth = "The bell was worth ${}."
    (found,) = story(
        *map(worth.format, [900, 900, 400]), "The bell was valued at $900."
    ).differences
    assert [variant.ids for variant in found.variants] == [["0", "1", "3"], ["2"]]


def test_a_toll_of_none_differs_from_a_toll(story, sides):
    digest = story(
        "Aid workers said that there were no casualties in the flood.",
        "The flood killed 12 people, the mayor said.",
    )
    assert sides(digest) == [("number", ["12", "no casualties"])]


def test_the_age_of_one_person_differs(story):
    (found,) = story(
        "A farmer, Ivo Marsh, 52, died when his barn gave way.",
        "Neighbours mourned 54-year-old Ivo Marsh.",
    ).differences
    assert (found.about, len(found.variants)) == ("age of Ivo Marsh", 2)


def test_estimates_of_one_number_differ(story, sides):
    digest = story(
        "Tarvin is a market town of about 9,000 people.",
        "Water covers Tarvin, a town that is home to more than 13,000 people.",
    )
    assert sides(digest) == [("number", ["13,000", "9,000"])]


@pytest.mark.parametrize(
    ("openings", "expected"),
    [
        (
            ("A 5.9-magnitude quake broke the dam.", "Blame fell on a tremor of magnitude 6.1."),
            ("number", ["5.9-magnitude", "6.1"]),
        ),
        (
            (
                "The dam gave way at about 4:40 a.m. on Monday.",
                "At about 5:30 a.m. the dam gave way.",
            ),
            ("date", ["4:40 a.m.", "5:30 a.m."]),
        ),
        (
            (
                "Tarvin beat Holm 3-1 in the county final.",
                "Tarvin beat Holm 3-2 in the county final.",
            ),
            ("number", ["3-1", "3-2"]),
        ),
    ],
)
def test_magnitudes_times_and_scores_differ(story, sides, openings, expected):
    assert sides(story(*openings)) == [expected]


@pytest.mark.parametrize(
    "openings",
    [
        ("The flood killed 12 people.", "The flood injured 40 people."),
        ("The flood killed more than 200 people.", "The flood left 243 people dead."),
        ("The flood killed 30 people.", "The dead included eight children."),
        ("The flood killed 30 people.", "In 1953 a flood killed 400 people."),
        ("The flood killed 30 people.", "Officials fear that 90 people could be dead."),
        ("Nine people died in Tarvin.", "Four people died in Holm."),
        ("Ivo Marsh, 52, died in the flood.", "Lena Holt, 49, died in the flood."),
        ("Ivo Marsh, 52, was charged with looting.", "A court jailed Ivo Marsh, 53."),
        (
            "It is one of the largest floods on record.",
            "It is two of the largest floods on record.",
        ),
        ("The water covered 170,000 square feet.", "The water covered 15,800 square metres."),
        ("The damage will cost $20m to repair.", "The damage will cost £12m to repair."),
        ("The water rose between farms by 30 to 40 cm.", "The water rose between farms by 35 cm."),
        ("The upper dam held 3 million litres.", "The lower dam held 5 million litres."),
        ("The model of floods is well known [12].", "The model of floods is well known [15]."),
        ("Insurers' shares slipped on Monday.", "Insurers' shares slipped on Friday."),
        (
            "The ship Aurora left Holm port on Monday.",
            "The ship Aurora reached Holm port on Friday.",
        ),
        ("The Holm paper mill hired 300 workers.", "The Holm paper mill sacked 500 workers."),
        ("Wheat sold for $50 at Holm market.", "Timber sold for $70 at Holm market."),
        ("Lena Holt had two medals for bravery.", "With three medals for bravery, Ivo Marsh led."),
        ("Table 2 gives the flow of all six rivers.", "Table 2 gives the flow of all nine rivers."),
        ("A 7.6-magnitude quake broke the dam.", "A tremor of magnitude 5.2 shook the dam."),
        ("The dam gave way at 4:40 a.m. local time.", "The dam gave way at 0240 GMT."),
        ("The fire was out by 7 a.m. on Monday.", "The fire was out by 6:20 a.m. on Monday."),
        ("The dam was repaired 11 days ago.", "The dam was repaired 12 days ago."),
        ("Holm lost the county final 1-3.", "Holm lost the county final 3-1."),
        ("The flood injured 50 people.", "Twelve people were seriously injured in the flood."),
        ("The dam has stood for over 20 years.", "The dam has stood for 35 years."),
        ("Tarvin has five bridges.", "Besides the viaduct, Tarvin has four small bridges."),
        ("Version 2.1 of the map ends in 2026.", "Version 2.4 of the map ends in 2028."),
    ],
)
def test_values_of_different_things_do_not_differ(story, models, openings):
    assert story(*openings).differences == story(*openings, models=models).differences == []


def test_tolls_of_unrelated_events_do_not_differ(digest):
    found = digest("A flood killed three people.", "Nineteen people are dead after a bus crash.")
    assert found.differences == []


def test_the_reader_confirms_what_wording_leaves_in_doubt(story, models, sides):
    openings = (
        "Engineers closed the old bridge on Tuesday.",
        "The old bridge was shut to all traffic on Friday by engineers.",
    )
    assert story(*openings).differences == []
    assert sides(story(*openings, models=models)) == [("date", ["Friday", "Tuesday"])]


@pytest.mark.parametrize(
    ("day", "expected"),
    [("yesterday", []), ("on 4 May", []), ("today", [("date", ["Monday", "today (2009-05-05)"])])],
)
def test_days_are_resolved_by_each_document_s_date(story, sides, day, expected):
    closing = "Engineers closed the old stone bridge {}."
    digest = story(
        closing.format("on Monday"), closing.format(day), dates=["2009-05-06", "2009-05-05"]
    )
    assert sides(digest) == expected


def test_parts_of_one_article_do_not_differ(documents):
    hits = documents("The stolen book was worth $160.", "The stolen book was worth $260.")
    assert summarize(hits).differences
    assert not summarize([hit | {"parent": "article"} for hit in hits]).differences


def test_documents_of_a_series_do_not_differ(documents):
    hits = documents(*(f"The final report is planned for October {y}." for y in (2019, 2021)))
    titled = [hit | {"title": f"Schedule for round {n}"} for n, hit in enumerate(hits, 7)]
    assert summarize(hits).differences
    assert not summarize(titled).differences


def test_figures_differ_in_another_language(sides):
    text = "Die Polizei zählte am Hafen {} Teilnehmer bei der großen Kundgebung."
    digest = summarize([{"text": text.format(n), "language": "de"} for n in ("2.500", "4.000")])
    assert sides(digest) == [("number", ["2.500", "4.000"])]


WORDS = """flood killed injured no one casualties were 3 12 0 1,200 $5 40% 7.5 Monday May 2009
    yesterday people homes in Tarvin , . ( ) [ ] said police not about aged miles born by to -"""


@settings(max_examples=60, deadline=None)
@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=14), min_size=2, max_size=4))
def test_any_difference_has_sides_of_their_own_that_cite_their_sources(sentences):
    texts = [" ".join(["The flood", *words]) + "." for words in sentences]
    hits = [{"text": text, "date": f"2009-05-0{n}"} for n, text in enumerate(texts, 1)]
    digest = summarize(hits, "flood deaths")
    for found in digest.differences:
        ids = [key for variant in found.variants for key in variant.ids]
        assert len(found.variants) > 1 and len(ids) == len(set(ids))
        assert ids == [span.id for variant in found.variants for span in variant.sources]
    assert all(c in digest.differences for point in digest.points for c in point.conflicts)
