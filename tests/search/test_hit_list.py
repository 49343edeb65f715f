import random

import pytest

from summarizer.backends.protocols import Search
from summarizer.documents import Document
from summarizer.engine import Engine
from summarizer.errors import InputError
from summarizer.settings import DEFAULTS
from summarizer.text.query import parse_query


def story(seed):
    words = random.Random(seed).choices([f"word{n}x" for n in range(500)], k=60)
    return "The storm came. " + " ".join(
        " ".join(words[n : n + 10]).capitalize() + "." for n in range(0, 60, 10)
    )


def page(backend, number, rows=5, query="storm"):
    return Engine(backend).search(Search(parse_query(query)), DEFAULTS, number, rows)


def test_reprints_fold_under_the_earliest_and_further_hits_move_up(embedded, fill):
    copies = [Document(f"copy{n}", story(0), "Storm", date=f"2009-05-0{9 - n}") for n in range(6)]
    fill(embedded, copies + [Document(f"own{n}", story(n)) for n in range(1, 8)])
    first = page(embedded, 1)
    assert (len(first.entries), first.total, first.more) == (5, 13, True)
    assert first.analysed[0].document.id == "copy5"
    assert len(first.entries[0].reprints) == 5


@pytest.mark.parametrize("seed", range(4))
def test_paging_shows_every_match_once(embedded, fill, seed):
    chance = random.Random(seed)
    documents = [
        Document(str(n), story(chance.randrange(15)), "storm " * chance.randrange(3))
        for n in range(40)
    ]
    fill(embedded, documents)
    seen, shown, number, more = [], [], 0, True
    while more:
        hits = page(embedded, number := number + 1)
        seen += [
            hit.document.id
            for entry in hits.entries
            for hit in (entry.match.analysed, *entry.reprints)
        ]
        seen += [copy.id for copy in hits.repeats]
        shown += hits.entries
        more = hits.more
    assert len({entry.match.analysed.document.text for entry in shown}) == len(shown)
    assert [entry.number for entry in shown] == list(range(1, len(shown) + 1))
    assert len(shown) + hits.folded == hits.total
    assert sorted(seen) == sorted(document.id for document in documents)
    assert page(embedded, number + 1).entries == []


def test_a_copy_with_another_figure_stays_in_the_list(embedded, fill):
    fill(embedded, [Document(str(n), f"{story(0)} It killed {n} people.") for n in (26, 36)])
    assert len(page(embedded, 1).entries) == 2


def test_a_long_description_favours_the_words_of_its_best_matches(embedded, fill):
    query = "wing flutter tunnel speed model panel heat"
    texts = {
        "best": f"{query} aileron aileron aileron",
        "plain": "wing biscuit biscuit",
        "related": "wing aileron aileron",
    }
    others = [Document(f"other{n}", f"biscuit tin number{n}") for n in range(9)]
    fill(embedded, [Document(*pair) for pair in texts.items()] + others)
    assert [hit.document.id for hit in page(embedded, 1, query=query).analysed] == [
        "best",
        "related",
        "plain",
    ]


def test_paging_too_deep_names_the_limit(embedded):
    with pytest.raises(InputError, match="max_depth_hits"):
        page(embedded, 201)


def test_a_folded_reprint_leaves_the_dates_in_order(embedded, fill):
    days = {"reprint": (0, 6), "later": (1, 7), "other": (2, 5), "original": (0, 3)}
    fill(embedded, [Document(k, story(n), date=f"2009-05-0{d}") for k, (n, d) in days.items()])
    hits = Engine(embedded).search(Search(parse_query("storm"), order="newest"), DEFAULTS)
    assert [hit.document.id for hit in hits.analysed] == ["later", "other", "original"]
