"""Whether two values answer one question, as the reader model judges it.

One fact's clause becomes a question ("killing how many people?") for the other's sentence.
"""

from summarizer.digest.differences.budget import Budget
from summarizer.digest.differences.facts.reading import Fact
from summarizer.digest.differences.values.methods import LIKELY
from summarizer.digest.differences.values.rivals import Rivalry
from summarizer.models import Models
from summarizer.text.languages import ENGLISH

_BEFORE, _AFTER, _FEWEST_WORDS = 10, 8, 5
_PASSAGE_BEFORE, _PASSAGE_AFTER = 14, 10
# In log-odds against there being no answer: what is enough one way, and what both ways.
_SURELY, _MUTUALLY, _NO_ANSWER = 11, 2, -12.0
# An answer may take in the noun after the value, but no more.
_MOST_EXTRA_CHARS = 25
_ASKING = {
    "": "how many",
    "age": "how old",
    "duration": "how long",
    "length": "how far",
    "share": "what percentage",
}


def confirmed(rivalries: list[Rivalry], models: Models, budget: Budget) -> list[Rivalry]:
    """Those that the reader bears out, of as many as the budget pays for."""
    asked = []
    for rivalry in rivalries:
        pair = rivalry.one.fact, rivalry.other.fact
        if all(fact.wording.language == ENGLISH for fact in pair) and budget.pays_for(
            _question_and_passage(*pair), _question_and_passage(*pair[::-1])
        ):
            asked.append((rivalry, pair))
    odds = answer_odds([turned for _, pair in asked for turned in (pair, pair[::-1])], models)
    return [
        rivalry
        for (rivalry, _), there, back in zip(asked, odds[::2], odds[1::2], strict=True)
        if max(there, back) > _SURELY
        or (min(there, back) > _MUTUALLY and rivalry.strength >= LIKELY)
    ]


def _question_and_passage(asked: Fact, answering: Fact) -> tuple[str, str]:
    return _question(asked), "".join(_passage(answering))


def answer_odds(pairs: list[tuple[Fact, Fact]], models: Models) -> list[float]:
    """For each pair, the log-odds that the second's value answers the first's question."""
    readings = models.read([_question_and_passage(*pair) for pair in pairs])
    found = []
    for (_, fact), reading in zip(pairs, readings, strict=True):
        before, value, _ = _passage(fact)
        start, end = len(before), len(before) + len(value)
        odds = [
            span.score - reading.no_answer
            for span in reading.spans
            if span.start < end
            and span.end > start
            and span.end - span.start < len(value) + _MOST_EXTRA_CHARS
        ]
        found.append(max(odds, default=_NO_ANSWER))
    return found


def _question(fact: Fact) -> str:
    wording, value = fact.wording, fact.value
    start, stop = wording.clause_of(fact.opening).start, wording.clause_of(fact.tokens[-1]).stop
    while start and stop - start < _FEWEST_WORDS + len(fact.tokens):
        start = wording.clause_of(start - 1).start
    before = wording.text_of(range(max(start, fact.opening - _BEFORE), fact.opening))
    after = wording.text_of(range(fact.tokens.stop, min(stop, fact.tokens.stop + _AFTER)))
    if value.kind == "date":
        asking = "what day" if value.weekday is not None or value.day else "what month"
        asking = asking if value.month or value.weekday is not None else "what year"
    else:
        asking = _ASKING.get(value.measure.dimension, "how much")
    return f"{before} {asking} {after}".strip() + "?"


def _passage(fact: Fact) -> tuple[str, str, str]:
    """The text before the value, the value, and the text after it."""
    wording, value = fact.wording, fact.value
    start = min(wording.starts[max(fact.opening - _PASSAGE_BEFORE, 0)], value.start)
    end = wording.ends[min(fact.tokens.stop + _PASSAGE_AFTER, wording.size) - 1]
    middle = value.end + value.measure_length
    text = wording.text
    return text[start : value.start], text[value.start : middle], text[middle:end]
