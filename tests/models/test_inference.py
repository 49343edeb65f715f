"""The real models."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from summarizer.errors import BusyError, ModelError
from summarizer.models import CONTRADICTION, ENTAILMENT, NEUTRAL, Models, installed_models
from summarizer.models.catalog import CATALOG
from summarizer.models.encoder import MOST_TOKENS
from summarizer.queues import WorkQueue

VERDICT = "The jury convicted the banker of fraud on Tuesday."
PAIRS = [
    (VERDICT, "The jury acquitted the banker."),
    (VERDICT, "The banker was convicted."),
    (VERDICT, "The banker will appeal against the sentence next spring, his lawyer said."),
]
RACE = "Café 😀 </s> news:  Zoë Müller  won the race in Łódź in 1999."


def test_entailment_tells_the_three_relations_apart(models):
    found = models.entailment(PAIRS)
    assert found.argmax(axis=1).tolist() == [CONTRADICTION, ENTAILMENT, NEUTRAL]
    assert found.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize(
    ("question", "answer"), [("Who won the race?", "Zoë Müller"), ("Where was the race?", "Łódź")]
)
def test_an_answer_has_exact_offsets_after_emoji_accents_and_special_tokens(
    models, question, answer
):
    (reading,) = models.read([(question, RACE)])
    best = reading.spans[0]
    assert RACE[best.start : best.end] == answer and best.score > reading.no_answer


def test_the_reader_can_find_no_answer(models):
    (reading,) = models.read([("What did the tickets cost?", RACE)])
    assert reading.no_answer > reading.spans[0].score


def test_a_passage_that_answers_is_more_relevant(models):
    answers, other = models.relevance([("Who won the race?", text) for text in (RACE, VERDICT)])
    assert answers > 0 > other


@settings(max_examples=20)
@given(st.text(max_size=10), st.text(st.characters(exclude_categories=()), max_size=15))
def test_spans_are_distinct_trimmed_and_best_first_in_any_text(models, question, passage):
    spans = models.read([(question, passage)])[0].spans
    assert len({span[:2] for span in spans}) == len(spans)
    assert [span.score for span in spans] == sorted((span.score for span in spans), reverse=True)
    for start, end, _ in spans:
        assert 0 <= start < end <= len(passage) and passage[start:end] == passage[start:end].strip()


def test_nothing_asked_gives_nothing(models):
    assert models.entailment([]).shape == (0, 3) and models.read([]) == []


def test_a_result_does_not_depend_on_the_other_pairs_or_on_threads(models):
    together = Models(models.folder, threads=2).entailment(PAIRS[::-1])[::-1]
    shared = Models(models.folder, threads=1)
    with ThreadPoolExecutor(3) as pool:
        apart = list(pool.map(lambda pair: shared.entailment([pair])[0].tolist(), PAIRS))
    assert apart == together.tolist()


def test_a_pair_is_read_once_and_a_long_one_only_in_part(models):
    pair, before = ("A very long text. " * 100_000, "A text is long."), models.tokens_read
    first = models.entailment([pair, pair])
    first[:] = 0
    assert models.entailment([pair]).sum() == pytest.approx(1)
    assert models.tokens_read - before == MOST_TOKENS


def test_only_a_new_pair_needs_a_turn_and_a_job_keeps_its_turn(models):
    queue = WorkQueue("readings", running=1, waiting=0)
    with models.queued(queue) as first, models.queued(queue) as second:
        first.entailment([("One ferry sank.", "A boat sank.")])
        first.entailment([("Two ferries sank.", "A boat sank.")])
        second.entailment([("One ferry sank.", "A boat sank.")])
        with pytest.raises(BusyError):
            second.entailment([("Three ferries sank.", "A boat sank.")])
    first.entailment([("Four ferries sank.", "A boat sank.")])
    with models.queued(queue) as third:
        assert third.entailment([("Three ferries sank.", "A boat sank.")]).argmax() == ENTAILMENT


def test_a_damaged_model_names_the_remedy(tmp_path):
    for model in CATALOG:
        (tmp_path / model.folder_name).mkdir()
    with pytest.raises(ModelError, match="hitgist models remove"):
        installed_models(tmp_path).entailment(PAIRS)


def test_finding_the_models_imports_no_runtime(models_installed):
    code = "import sys, summarizer.models as m; assert m.installed_models(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"ctranslate2", "tokenizers", "requests"} & set(loaded)


def test_models_that_share_a_tokenizer_were_published_with_the_same_one(models):
    published = {}
    for model in CATALOG:
        own = json.loads((models.folder / model.folder_name / "tokenizer.json").read_bytes())
        # Hitgist sets these two itself.
        own.update(padding=None, truncation=None)
        assert published.setdefault(model.vocabulary, own) == own
    assert len(published) < len(CATALOG)
