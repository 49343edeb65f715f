"""Whether two values answer one question, as the reader model judges it.

One fact's clause becomes a question ("killing how many people?") for the other's sentence.
"""

from summarizer.digest.differences.budget import Budget
from summarizer.digest.differences.facts.reading import Fact
from summarizer.digest.differences.values.rivals import Rivalry
from summarizer.linear import Weights
from summarizer.models import CONTRADICTION, Models, Reading
from summarizer.text.languages import ENGLISH

_BEFORE, _AFTER, _FEWEST_WORDS = 10, 8, 5
_PASSAGE_BEFORE, _PASSAGE_AFTER = 14, 10
# In log-odds against there being no answer: the least that counts, and what counts as 1.
_NO_ANSWER, _CLEAR_ANSWER = -12.0, 8
# An answer may take in the noun after the value, but no more.
_MOST_EXTRA_CHARS = 25
_ASKING = {
    "magnitude": "what magnitude",
    "money": "how much",
    "share": "what percentage",
}


def read_signs(rivalry: Rivalry, models: Models, budget: Budget) -> Weights | None:
    """What the models make of two facts, if the budget pays for asking."""
    one, other = rivalry.one.fact, rivalry.other.fact
    passages = _passage(other), _passage(one)
    questions = [
        (_reworded(fact, _asking(fact)) + "?", "".join(passage))
        for fact, passage in zip((one, other), passages, strict=True)
    ]
    # With the same value in both, what still contradicts is the rest: "hired" and "sacked".
    levelled = _reworded(other, one.text) + ".", _reworded(one, one.text) + "."
    is_english = one.wording.language == other.wording.language == ENGLISH
    if not (is_english and budget.pays_for(*questions, levelled)):
        return None
    worse, better = sorted(map(_answer_odds, models.read(questions), passages))
    return {
        "wording": rivalry.odds,
        "better answer": better,
        "worse answer": worse,
        "worse date": (worse - 1) * (one.value.kind == "date"),
        "contradiction": models.entailment([levelled]).item(0, CONTRADICTION),
    }


def _answer_odds(reading: Reading, passage: tuple[str, str, str]) -> float:
    before, value, _ = passage
    start, end = len(before), len(before) + len(value)
    odds = [
        span.score - reading.no_answer
        for span in reading.spans
        if span.start < end
        and span.end > start
        and span.end - span.start < len(value) + _MOST_EXTRA_CHARS
    ]
    return max([*odds, _NO_ANSWER]) / _CLEAR_ANSWER


def _reworded(fact: Fact, middle: str) -> str:
    """Its clause, with other words in place of the value."""
    wording = fact.wording
    start, stop = wording.clause_of(fact.opening).start, wording.clause_of(fact.tokens[-1]).stop
    while start and stop - start < _FEWEST_WORDS + len(fact.tokens):
        start = wording.clause_of(start - 1).start
    before = wording.text_of(range(max(start, fact.opening - _BEFORE), fact.opening))
    after = wording.text_of(range(fact.tokens.stop, min(stop, fact.tokens.stop + _AFTER)))
    return f"{before} {middle} {after}".strip()


def _asking(fact: Fact) -> str:
    value = fact.value
    if value.kind == "number":
        unit = fact.wording.text[value.end : value.end + value.measure_length].strip(" -")
        return _ASKING.get(value.measure.dimension, f"how many {unit}".strip())
    if value.kind == "time":
        return "what time"
    if value.day or value.weekday is not None:
        return "what day"
    return "what month" if value.month else "what year"


def _passage(fact: Fact) -> tuple[str, str, str]:
    """The text before the value, the value, and the text after it."""
    wording, value = fact.wording, fact.value
    start = min(wording.starts[max(fact.opening - _PASSAGE_BEFORE, 0)], value.start)
    end = wording.ends[min(fact.tokens.stop + _PASSAGE_AFTER, wording.size) - 1]
    middle = value.end + value.measure_length
    text = wording.text
    return text[start : value.start], text[value.start : middle], text[middle:end]
