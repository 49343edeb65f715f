import pytest
from hypothesis import given
from hypothesis import strategies as st

from summarizer.digest.selecting.outline import prepare
from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.settings import Settings
from summarizer.text.analysis import analyse
from summarizer.text.query import parse_query
from webapp.demo import demo_documents

DOCUMENTS = [Document("empty", ""), *demo_documents(), Document("stop words", "It was to be.")]
PLAIN, PREPARED = analyse(DOCUMENTS), analyse(DOCUMENTS)
prepare(PREPARED)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"ranker": "textrank"},
        {"stop_words": ("Napoleon", "Peter")},
        {"synonym_groups": ("army, emperor, city",)},
        {"boilerplate_phrases": ("in the",)},
    ],
    ids=str,
)
@given(start=st.integers(0, len(DOCUMENTS)), count=st.integers(0, 6), unprepared=st.integers(0, 1))
def test_hits_prepared_ahead_give_the_same_digest(changes, start, count, unprepared):
    query, settings = parse_query("Napoleon spider"), Settings(**changes)
    plain, prepared = (hits[start : start + count][::-1] for hits in (PLAIN, PREPARED))
    mixed = plain[:unprepared] + prepared[unprepared:]
    found, expected = (make_digest(hits, query, settings) for hits in (mixed, plain))
    assert found.digest == expected.digest
    assert found.grouping.selection.scores.tolist() == expected.grouping.selection.scores.tolist()
