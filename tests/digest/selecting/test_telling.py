"""Of long hits, the first screen has the sentences that tell of the query, and no others."""

import numpy as np
import pytest

from summarizer import summarize
from summarizer.digest.selecting.rereading import reread
from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.hits.pool import Pool
from summarizer.settings import DEFAULTS
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query

TELLING = [
    "Sluices hold back the tide so that farmers can drain their fields in the wet season.",
    "Sluices fail most often when silt gathers under the gate and nobody dredges the channel.",
    "Sluices need an inspection every autumn because frost cracks the masonry of their walls.",
]
ASIDES = [
    "The county spent its budget on roads, bridges, sluices, and a new roof for the old library.",
    "Our clerk once mislaid the whole ledger (which had a page on sluices) for most of a winter.",
]


def report(seed, *middle):
    parts = [f"Walkers{seed}x{n} passed a barn{seed}x{n} on day{seed}x{n}." for n in range(60)]
    return {"id": str(seed), "text": "\n\n".join([*parts[:30], *middle, *parts[30:]])}


@pytest.mark.parametrize("aside", ASIDES)
def test_a_hit_with_only_a_passing_mention_gets_no_line(aside):
    found = summarize([report(1, aside), report(2, *TELLING)], "sluices")
    assert found.opens_with == "passages" and {span.id for span in found.passages} == {"2"}


def test_the_one_hit_that_dwells_on_the_query_fills_the_first_screen():
    found = summarize([report(1, *TELLING), report(2, ASIDES[0])], "sluices")
    assert [span.text for span in found.passages] == TELLING


def test_a_passing_mention_is_no_passage_even_where_there_is_no_other():
    assert summarize([report(1, ASIDES[0])], "sluices").passages == []


def test_a_side_remark_that_a_few_long_hits_share_waits_behind_the_rest():
    hits = [report(1, *TELLING), *(report(n, ASIDES[0]) for n in (2, 3, 4))]
    hits += [report(n, f"Sluices{n} are elsewhere.") for n in (5, 6, 7)]
    (point,) = summarize(hits, "sluices").points
    assert (point.support, point.off_query) == (3, True)


def test_the_model_reads_few_lines_and_prefers_those_on_the_query(models):
    texts = [f"{TELLING[0]} {ASIDES[1]}" for _ in range(200)]
    pool = Pool(analyse([Document(str(n), t) for n, t in enumerate(texts)]), parse_query("sluices"))
    every = np.ones(pool.size, bool)
    log_odds = reread(pool, {"nearness": every}, every, models)
    assert log_odds[0] > log_odds[1] and np.isfinite(log_odds).sum() < pool.size / 4


def test_close_reading_finds_what_tells_of_the_query_with_its_words_apart(models):
    named = "The council inspects its tidal sluices, roads, and bridges in every spring."
    telling = "Sluices are gates that keep the salt water of a tidal river out of the fields."
    hits = analyse(
        [Document("1", report(1, named, telling, named.replace("spring", "May"))["text"])]
    )

    def passages(models):
        digest = make_digest(hits, parse_query("tidal sluices"), DEFAULTS, models=models).digest
        return [span.text for span in digest.passages]

    assert telling in passages(models) and telling not in passages(None)


@pytest.mark.parametrize(
    ("opening", "is_shown"),
    [
        ("This paper presents a cheap way to keep sluices free of silt in winter.", True),
        ("In this article, we compare forty sluices that were built before the war.", True),
        ("This RFC proposes that sluices report their state once in every hour.", True),
        ("In this paper we will turn to sluices and some other matters of interest.", False),
    ],
)
def test_a_long_hit_is_shown_by_its_abstract_if_that_is_on_the_query(opening, is_shown):
    hit = report(1)
    hit["text"] = f"{opening}\n\n{hit['text']}"
    found = summarize([hit, report(2, *TELLING)], "sluices")
    assert (opening in [span.text for span in found.passages]) == is_shown


def test_what_long_hits_share_beside_a_longer_query_does_not_open_the_digest():
    shared = "The county clerk keeps the old ledgers in the cellar of the town hall."
    telling = "Silt blocks tidal sluices when nobody dredges the channel below the gate."
    hits = [report(n, *[shared] * (n < 2)) | {"title": "Silt in tidal sluices"} for n in range(5)]
    hits[0]["text"] = f"{telling}\n\n{hits[0]['text']}"
    found = summarize(hits, "silt tidal sluices")
    assert found.opens_with == "passages" and found.passages[0].text.startswith(telling)
    assert [point.off_query for point in found.points if point.text == shared] == [True]


def test_the_definition_and_its_context_are_not_shown_again_as_passages():
    before = "Sluices matter most to farmers whose fields lie below the level of the sea."
    defining = "In other words, a sluice is a gate that holds back the tide in a channel."
    found = summarize([report(1, f"{before} {defining}", *TELLING)], "sluices")
    assert defining in found.definition.text
    assert not any(span.text in found.definition.text for span in found.passages)


def test_a_hits_second_passage_does_not_seem_to_carry_on_its_first():
    gap = "The almanac lists the tides for every harbour on the coast."
    example = f"For example, s{TELLING[1][1:]}"
    found = summarize([report(1, TELLING[0], gap, example, TELLING[2])], "sluices")
    assert [span.text for span in found.passages] == [TELLING[0], TELLING[2]]
