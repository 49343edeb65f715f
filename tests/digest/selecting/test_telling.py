"""Of long hits, the first screen has the sentences that tell of the query, and no others."""

import numpy as np
import pytest

from summarizer import summarize
from summarizer.digest.selecting.rereading import reread
from summarizer.documents import Document
from summarizer.hits.pool import Pool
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


def test_the_best_mention_is_shown_however_weak():
    assert [s.text for s in summarize([report(1, ASIDES[0])], "sluices").passages] == ASIDES[:1]


def test_a_side_remark_that_a_few_long_hits_share_waits_behind_the_rest():
    hits = [report(1, *TELLING), *(report(n, ASIDES[0]) for n in (2, 3, 4))]
    hits += [report(n, f"Sluices{n} are elsewhere.") for n in (5, 6, 7)]
    (point,) = summarize(hits, "sluices").points
    assert (point.support, point.off_query) == (3, True)


def test_the_model_reads_few_lines_and_prefers_those_on_the_query(models):
    texts = [f"{TELLING[0]} {ASIDES[1]} Report {n} has the rest of it." for n in range(30)]
    pool = Pool(analyse([Document(str(n), t) for n, t in enumerate(texts)]), parse_query("sluices"))
    log_odds = reread(pool, np.ones(pool.size), models)
    assert log_odds[0] > log_odds[1] > log_odds[2] and np.count_nonzero(log_odds) < pool.size / 2


def test_a_hits_second_passage_does_not_seem_to_carry_on_its_first():
    gap = "The almanac lists the tides for every harbour on the coast."
    example = f"For example, s{TELLING[1][1:]}"
    found = summarize([report(1, TELLING[0], gap, example, TELLING[2])], "sluices")
    assert [span.text for span in found.passages] == [TELLING[0], TELLING[2]]
