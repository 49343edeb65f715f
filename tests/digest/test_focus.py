"""A digest is of what was asked: the passages on the query, and only their prose."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer import summarize

FERRY = "The Tarvik ferry will carry twice as many cars after its refit."
FERRY_AGAIN = "After its refit the Tarvik ferry will carry twice as many cars."
ORCHARD = "Orchards in the southern valley lost their blossom to a late frost."
PLACES = ["mill", "quarry", "chapel", "market", "library", "harbour", "school", "forge"]


def filler(seed, paragraphs=30):
    """Paragraphs of two sentences that share no statement with those of another seed."""
    return [
        f"Visitors{seed}x{n} walked to the {PLACES[n % 8]}{seed} on day{seed}x{n}. "
        f"Guides{seed}x{n} showed them an engraving{seed}x{n} of a horse{seed}x{n}."
        for n in range(paragraphs)
    ]


def long_hit(seed, *middle, **fields):
    parts = filler(seed)
    text = "\n\n".join([ORCHARD, *parts[:15], *middle, *parts[15:]])
    return {"id": str(seed), "text": text, **fields}


def shown(digest):
    spans = [*digest.summary, *digest.unique, *digest.passages]
    return " ".join([span.text for span in spans] + [point.text for point in digest.points])


def test_long_hits_are_read_only_where_they_bear_on_the_query():
    hits = [long_hit(1, FERRY), long_hit(2, FERRY_AGAIN)]
    found = summarize(hits, "tarvik ferry")
    assert [point.support for point in found.points] == [2] and "Orchards" not in shown(found)
    assert ORCHARD in [point.text for point in summarize(hits).points]


def test_a_long_hit_about_the_query_is_read_whole():
    hits = [long_hit(n, title="The Tarvik ferry") for n in (1, 2, 3)]
    hits[0]["text"] += f"\n\n{FERRY}"
    (point,) = summarize(hits, "tarvik ferry").points
    assert (point.text, point.off_query) == (ORCHARD, False)


def test_the_subject_is_followed_into_the_next_paragraph():
    following = "It will sail at night during the summer months."
    found = summarize([long_hit(1, FERRY, following)], "tarvik ferry")
    assert following in shown(found)


def test_a_hit_without_the_querys_name_makes_no_points():
    rival = "The card firm faces collapse under a heavy debt. " + " ".join(filler(7, 4))
    other = "Under a heavy debt, the card firm faces collapse. " + " ".join(filler(8, 4))
    dairy = "Melkor went into collapse with a debt of billions. Auditors missed it for years."
    hits = [{"id": n, "text": text} for n, text in enumerate([dairy, rival, other])]
    found = summarize(hits, "melkor collapse debt")
    assert (found.points, found.aside) == ([], ["1", "2"]) and "card" not in shown(found)
    assert "collapse" in found.hits[1].snippet


def test_hits_that_share_little_open_with_a_definition_and_their_passages():
    defined = "A lease is a lock that expires unless its holder renews it."
    used = "Leases let storage servers fence off a writer that has stalled for too long."
    hits = [long_hit(1, defined), long_hit(2, "Fencing", used)]
    start = hits[1]["text"].index("Fencing")
    hits[1]["blocks"] = [[start, start + len("Fencing"), "heading"]]
    found = summarize(hits, "lease")
    assert (found.opens_with, found.definition.text) == ("passages", defined)
    assert found.summary[0] == found.definition
    assert [(span.text, span.section) for span in found.passages] == [(used, "Fencing")]


@pytest.mark.parametrize(
    "sentence",
    [
        "A lease is the most fragile part of the design.",
        '"A lease is a nuisance," the operator said.',
        "Leases are widely used in storage systems.",
        "Operators watch a figure called lease pressure all day.",
    ],
)
def test_a_remark_on_a_term_is_no_definition(sentence):
    assert summarize([long_hit(1, sentence)], "lease").definition is None


def test_different_stories_get_paragraphs_of_their_own():
    texts = ["An award went to a Danish baker for rye bread.", "Robots won a chess award in Lima."]
    found = summarize([{"text": text} for text in texts], "award")
    assert (len(found.summary), found.summary_breaks) == (2, [1])


@pytest.mark.parametrize("key", ["url", "parent"])
def test_chunks_of_one_article_are_one_source(key):
    chunks = [f"{ORCHARD} {FERRY}", f"{FERRY} {' '.join(filler(1, 2))}"]
    hits = [{"id": n, "text": text, key: "https://a.example/1"} for n, text in enumerate(chunks)]
    found = summarize(hits)
    assert (found.points, found.copies) == ([], {"1": "0"})
    hits.append({"id": 2, "text": f"{FERRY_AGAIN} {' '.join(filler(2, 2))}"})
    assert [point.support for point in summarize(hits).points] == [2]


LEANING = [
    "A year later the council closed the northern quarry.",
    "The claim was made at a hearing in Bergen.",
    "He sold the brewery to a cousin.",
    "For example, salmon avoid warm estuaries.",
]


@given(st.lists(st.permutations([FERRY, ORCHARD, *LEANING]), min_size=1, max_size=3), st.data())
def test_a_leaning_sentence_follows_its_own_neighbour_and_nothing_is_said_twice(orders, data):
    texts = [" ".join([filler(n, 1)[0], *order]) for n, order in enumerate(orders)]
    words = data.draw(st.sampled_from([20, 200]))
    summary = summarize([{"id": n, "text": t} for n, t in enumerate(texts)], summary_words=words)
    spans = summary.summary
    assert len({span.text for span in spans}) == len(spans)
    for before, span in zip([None, *spans], spans, strict=False):
        if span.text in LEANING:
            assert (before.id, before.end + 1) == (span.id, span.start)


def test_one_point_that_most_hits_make_comes_before_their_passages(documents):
    claims = [
        "The Tarvik bridge will close on 4 March.",
        "The council will close the Tarvik bridge on 4 March.",
        "Painters love the Tarvik bridge for its seven arches.",
    ]
    assert summarize(documents(*claims), "tarvik bridge").opens_with == "points"
