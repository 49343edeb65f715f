import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.settings import DEFAULTS, changed
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from summarizer.tuning.comparison import compare
from summarizer.tuning.pairs import Explanation
from summarizer.tuning.trees import largest_trees

THRESHOLDS = st.fixed_dictionaries(
    {
        "split_threshold": st.floats(0.1, 0.95),
        "merge_threshold": st.floats(0.05, 0.95),
        "agreement_threshold": st.floats(0, 0.95),
    }
)


def explain(hits, **changes):
    settings = changed(DEFAULTS, changes)
    return Explanation(make_digest(hits, parse_query(""), settings), settings)


def texts(*texts):
    return analyse([Document(str(number), text) for number, text in enumerate(texts)])


def nodes(node):
    return [node, *(below for child in node.children for below in nodes(child))]


@examples(max_examples=25)
@given(THRESHOLDS)
def test_the_explanation_agrees_with_the_digest(reports, thresholds):
    why = explain(reports, **thresholds)
    points = why.workings.digest.points

    def together(pair):
        return any(pair.first in p.sources and pair.second in p.sources for p in points)

    merged, apart = why.weakest_merged(12), why.closest_apart(12)
    assert all(map(together, merged)) and not any(map(together, apart))
    assert all(pair.obstacle for pair in apart)
    assert merged == sorted(merged, key=lambda pair: pair.similarity)
    assert apart == sorted(apart, key=lambda pair: -pair.similarity)
    assert sum(each.merged + each.apart for each in why.histogram()) == len(why.links.first)

    for node in (node for tree in largest_trees(why, 5) for node in nodes(tree)):
        if node.kind in ("cut", "kept"):
            assert (node.similarity + 1e-9 < thresholds["split_threshold"]) == (node.kind == "cut")
        if node.kind == "added":
            assert node.similarity >= thresholds["merge_threshold"]
        if node.point:
            assert node.span in points[node.point - 1].sources


def test_shared_words_and_synonyms_are_named():
    hits = texts(
        "😀 The physician examined the injured sailor with the zorp on Monday.",
        "On Monday a doctor examined the injured sailor with a blick.",
    )
    [pair] = explain(hits, synonym_groups="zorp, blick").weakest_merged(5)
    assert set(pair.shared.words) == {"examined", "injured", "sailor", "Monday"}
    assert set(map(frozenset, pair.shared.synonyms)) == {
        frozenset({"physician", "doctor"}),
        frozenset({"zorp", "blick"}),
    }
    for span, offsets in zip((pair.first, pair.second), pair.shared.offsets, strict=True):
        assert {span.text[start:end] for start, end in offsets} > set(pair.shared.words)

    why = explain(hits, synonyms=False, stop_words="sailor")
    [pair] = why.weakest_merged(5) + why.closest_apart(5)
    assert not pair.shared.synonyms and "sailor" not in pair.shared.words


@pytest.mark.parametrize("given", [(), ("",), ("One hit has nothing to be compared with.",)])
def test_nothing_to_explain(given):
    why = explain(texts(*given))
    assert why.weakest_merged(5) == why.closest_apart(5) == largest_trees(why, 3) == []


@examples(max_examples=15)
@given(THRESHOLDS)
def test_a_comparison_holds_each_point_once(reports, thresholds):
    saved, draft = (explain(reports, **t).workings.digest.points for t in ({}, thresholds))
    changes = compare(saved, draft)
    assert [change.draft for change in changes if change.draft] == draft
    assert sorted(saved.index(c.saved) for c in changes if c.saved) == list(range(len(saved)))
    assert [c.draft for c in changes if c.kind == "same"] == [p for p in draft if p in saved]
