import pytest
from msgspec import structs

from summarizer.backends.embedded.backend import EmbeddedBackend
from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.engine import Engine
from summarizer.errors import InputError
from summarizer.settings import DEFAULTS, changed
from summarizer.settings.stored_files import NewerFormatError
from summarizer.text.query import parse_query
from summarizer.tuning.cases import Case, Quote, Score, digests_of, score
from summarizer.tuning.fitting import fit
from summarizer.tuning.marks import MAX_QUERIES, Mark, MarkStore, cases_of, is_in_collection
from summarizer.tuning.pairs import Explanation
from summarizer.tuning.presets import thresholds_of

ONE = "The island ferry returns to service on Monday."
OTHER = "On Monday the island ferry returns to service."
MARK = Mark("ferry", Quote(ONE, "a"), Quote(OTHER, "b"), True)
STRICT = changed(DEFAULTS, {"merge_threshold": 0.9, "agreement_threshold": 0.95})


def weakest_marked(reports, same):
    query = parse_query("")
    pairs = Explanation(make_digest(reports, query, DEFAULTS), DEFAULTS).weakest_merged(8)
    places = [[(span.id, span.start) for span in (pair.first, pair.second)] for pair in pairs]
    return [Case(query, reports, [(*two, same) for two in places])]


def test_the_figures():
    found = Score(right=6, wrong=2, missed=4, apart=8)
    assert (found.pairs, found.precision, found.recall) == (20, 0.75, 0.6)
    assert found.f_half == pytest.approx(1.25 * 0.75 * 0.6 / (0.25 * 0.75 + 0.6))
    assert (Score().precision, Score().recall, Score().f_half) == (None, None, 0)


def test_marks_of_same_loosen_strict_thresholds(reports):
    cases = weakest_marked(reports, True)
    found = fit(cases, STRICT, Engine())
    assert found.before.recall < 0.5 < found.after.recall
    assert found.after == score(
        cases, digests_of(cases, changed(STRICT, found.thresholds), Engine())
    )


def test_marks_of_different_lead_away_from_the_defaults(reports):
    found = fit(weakest_marked(reports, False), DEFAULTS, Engine())
    assert found.after.wrong < found.before.wrong / 2
    assert found.thresholds["agreement_threshold"] > DEFAULTS.agreement_threshold


def test_thresholds_that_fit_already_stay(reports):
    assert fit(weakest_marked(reports, True), DEFAULTS, Engine()).thresholds == thresholds_of(
        DEFAULTS
    )


def test_fitting_needs_marks():
    with pytest.raises(InputError, match="no judged pairs"):
        fit([], DEFAULTS, Engine())


def test_a_pair_has_one_verdict_which_can_be_taken_back(tmp_path):
    store, reverse = MarkStore(tmp_path), Mark("boat", MARK.second, MARK.first, False)
    store.put(MARK)
    store.put(reverse)
    assert MarkStore(tmp_path).read() == [reverse]
    store.put(structs.replace(MARK, same=None))
    assert store.read() == []


def test_marks_are_limited(tmp_path):
    store = MarkStore(tmp_path)
    for number in range(MAX_QUERIES):
        store.put(Mark(str(number), Quote(str(number)), MARK.second, True))
    with pytest.raises(InputError, match=f"{MAX_QUERIES} queries"):
        store.put(MARK)


def test_damaged_marks_are_kept_and_newer_ones_refused(tmp_path):
    store = MarkStore(tmp_path)
    store.put(MARK)
    store.path.write_text('{"format": 1, "mar')
    with pytest.raises(InputError, match=r"marks\.json is damaged"):
        store.read()
    store.put(MARK)
    assert [path.read_text() for path in tmp_path.rglob("*damaged*")] == ['{"format": 1, "mar']
    store.path.write_text('{"format": 2}')
    with pytest.raises(NewerFormatError):
        store.put(MARK)


@pytest.mark.parametrize(
    ("texts", "counted"),
    [
        ({"a": f"A new opening was added. {ONE}", "b": OTHER.replace(" to ", "\nto ")}, True),
        ({"x": ONE, "y": OTHER}, True),
        ({"a": OTHER, "b": "The ferry has a new captain.", "c": ONE}, True),
        ({"a": ONE, "b": "The ferry has a new captain."}, False),
        ({"a": ONE}, False),
    ],
)
def test_marks_outlast_indexing_again(tmp_path, fill, texts, counted):
    backend = fill(EmbeddedBackend(tmp_path / "index"), [Document(*pair) for pair in texts.items()])
    cases, lost = cases_of([MARK], Engine(backend), DEFAULTS)
    assert lost == [MARK] * (not counted)
    assert score(cases, digests_of(cases, DEFAULTS, Engine())) == Score(right=int(counted))


def test_a_mark_outside_the_hits_that_readers_get_does_not_count(embedded, fill):
    fill(embedded, [Document("a", ONE), Document("new", OTHER), Document("c", "Ferry, ferry!")])
    engine = Engine(embedded)
    assert cases_of([MARK], engine, changed(DEFAULTS, {"hits": 1})) == ([], [MARK])
    quotes = MARK.first, MARK.second, Quote("The ferry sank.", "a")
    assert [is_in_collection(quote, engine, DEFAULTS) for quote in quotes] == [True, True, False]
