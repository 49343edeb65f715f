"""Dates, counts, sums of money and measures, each with its unit and the classes it can answer."""

import re
from functools import cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.answers import lexicon
from summarizer.answers.classes import UNITS
from summarizer.answers.questions import Question
from summarizer.answers.tagging import Tagged
from summarizer.text import traits
from summarizer.text.values import Value, find_values

_SENTENCES = 30
_UNIT = re.compile(
    r"""(?P<heat>\ ?(?:°\ ?[CF]?|[- ]degrees?(?:\ (?:Celsius|Fahrenheit|[Cc]entigrade|Kelvin|[CF]))?\b))
    | (?P<speed>[- ]?(?:mph|kph|km/h|m/s|knots|m\.p\.h\.?
        |(?:miles?|kilomet(?:er|re)s?|km|met(?:er|re)s?|feet)[- ](?:per|an?)[- ](?:hour|second))\b)
    | (?P<size>[- ](?:square|sq|cubic)[- ][a-z]+)
    | (?P<era>[- ](?:century|years\ ago)\b(?:\ B\.?C\.?E?)?)
    | (?P<age>[- ]years?[- ]old\b)
    | (?P<length>[- ]?(?:km|cm|mm|ft|light[- ]years?)\b)
    | (?P<weight>[- ]?(?:kg|lbs?|oz|mg|tonnes?)\b)""",
    re.VERBOSE,
)
_UNIT_CLASSES = {
    "heat": "NUM:temp",
    "speed": "NUM:speed",
    "size": "NUM:volsize",
    "era": "NUM:date",
    "age": "NUM:period",
    "length": "NUM:dist",
    "weight": "NUM:weight",
}
_AGE = re.compile(r"\b(?:aged?|age of|he was|turned) $")


class Measure(Struct, gc=False):
    value: Value
    # Tokens and offsets, with the unit.
    first: int
    last: int
    start: int
    end: int
    # The classes that it surely belongs to. A bare number has none.
    types: list[str]
    # Whether the question's focus is what it counts: "24 time zones".
    counts_focus: bool = False


def find_measures(tagged: Tagged, question: Question) -> list[Measure]:
    has_value = tagged.traits & (traits.NUMBER | traits.CALENDAR) > 0
    sentences = np.unique(tagged.sentence_of[has_value])[:_SENTENCES].tolist()
    found = [
        (value, offset + value.start, offset + value.end)
        for sentence, offset in zip(sentences, tagged.offsets[sentences].tolist(), strict=True)
        for value in find_values(tagged.sentence_texts[sentence])
    ]
    if not found:
        return []
    edges = np.array([(start, end) for _, start, end in found])
    firsts = tagged.ends.searchsorted(edges[:, 0], side="right")
    nexts = np.maximum(tagged.starts.searchsorted(edges[:, 1]), firsts + 1)
    senses = lexicon.senses_of_all(tagged.rows.take(nexts, mode="clip"), 3)
    units = np.bitwise_or.reduce(_unit_bits()[senses], axis=1).tolist()
    reader = _Reader(tagged, question)
    return [
        reader.measure(Measure(value, first, following - 1, start, end, []), unit)
        for (value, start, end), first, following, unit in zip(
            found, firsts.tolist(), nexts.tolist(), units, strict=True
        )
        if first < tagged.size
    ]


class _Reader:
    def __init__(self, tagged: Tagged, question: Question) -> None:
        self.tagged = tagged
        self.spelling = tagged.spelling(tagged.tags)
        self.focus = question.focus[-1].stem_key if question.focus else None
        self.focus_keyword = next(
            (n for n, word in enumerate(question.keywords) if word.stem_key == self.focus), -2
        )

    def measure(self, measure: Measure, unit_bits: int) -> Measure:
        value, text = measure.value, self.tagged.text
        if value.kind in ("date", "decade", "time"):
            measure.types = ["NUM:date"]
        elif value.unit:
            measure.types = ["NUM:perc" if value.unit == "%" else "NUM:money"]
        elif (unit := _UNIT.match(text, measure.end)) and unit.lastgroup:
            measure.types = [_UNIT_CLASSES[unit.lastgroup]]
            measure.end = unit.end()
            measure.last = int(self.tagged.starts.searchsorted(measure.end)) - 1
        elif value.kind != "number":
            measure.types = ["NUM:ord" if value.kind == "ordinal" else "NUM:code"]
        elif _AGE.search(text, max(measure.start - 8, 0), measure.start):
            measure.types = ["NUM:period"]
        elif unit_bits and self.spelling.startswith((" n", "-n"), 2 * measure.last + 2):
            measure.types = [name for bit, name in enumerate(UNITS) if unit_bits >> bit & 1]
            measure.last += 1
            measure.end = self.tagged.ends.item(measure.last)
        if value.kind == "number":
            measure.counts_focus = self._counts_focus(measure)
        return measure

    def _counts_focus(self, measure: Measure) -> bool:
        for token in range(measure.last, min(measure.last + 4, self.tagged.size)):
            if token > measure.last and self.spelling[2 * token : 2 * token + 2] not in _IN_PHRASE:
                break
            if self.tagged.keywords.item(token) == self.focus_keyword:
                return True
        return False


_IN_PHRASE = frozenset(gap + tag for gap in " -" for tag in "njpNv")


@cache
def _unit_bits() -> NDArray[np.uint8]:
    """For each sense, a bit for each class in UNITS that it is a unit of."""
    bits = np.zeros(len(lexicon.table("ends")), np.uint8)
    for bit, tops in enumerate(UNITS.values()):
        bits[lexicon.under(map(lexicon.sense, tops.split()))] |= 1 << bit
    return bits
