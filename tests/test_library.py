from summarizer import Collection, summarize
from summarizer.documents import Document
from summarizer.engine import Engine
from summarizer.settings import DEFAULTS, changed
from summarizer.text.query import parse_query

HITS = [{"text": "The physician purchased an automobile."}, {"text": "A doctor bought a car."}]
GERMAN = [{"text": f"Der Arzt hat {day} ein Auto gekauft.", "language": "de"} for day in "AB"]


def test_a_caller_cannot_change_the_next_callers_digest(embedded, fill, tmp_path):
    fill(embedded, [Document(str(n), hit["text"], "Sale") for n, hit in enumerate(HITS)])
    collection = Collection(tmp_path)
    for digest in (lambda: summarize(HITS), lambda: collection.digest("sale")):
        digest().points[0].sources.clear()
        digest().points.clear()
        assert len(digest().points[0].sources) == 2


def test_reading_is_close_only_with_models_on_english_text_and_says_so(models):
    def reading(engine, records, **changes):
        settings = changed(DEFAULTS, changes)
        return engine.digest(engine.posted(records, settings), parse_query(""), settings).reading

    assert reading(Engine(models=models), HITS) == "close"
    assert reading(Engine(models=models), HITS, reading="quick") == "quick"
    assert reading(Engine(models=models), GERMAN) == "quick"
    assert reading(Engine(), HITS) == "quick"
