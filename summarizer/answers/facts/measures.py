"""Dates, counts, sums of money and measures, each with its unit and the classes it can answer."""

import re

import numpy as np
from msgspec import Struct

from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.question.classes import UNITS
from summarizer.answers.question.parsing import Question
from summarizer.text import traits
from summarizer.text.values import Value, find_values
from summarizer.text.wordnet.forms import ENDS_IN_S
from summarizer.text.wordnet.taxonomy import bits_under, first_noun_senses

_SENTENCES = 30
_LEAST_FIT = 0.03
# In `Tagged.spelling`, what may stand between a number and the noun that it counts.
_IN_PHRASE = frozenset(gap + tag for gap in " -" for tag in "njpNv")
_NUMBERED_NAME = re.compile(r"N[- ]d(?![- ][njpd])")
_UNIT = re.compile(
    r"""(?P<heat>\ ?(?:°\ ?[CF]?|(?<=\ )K\b
        |[- ]degrees?(?:\ (?:Celsius|Fahrenheit|[Cc]entigrade|Kelvin|[CF]))?\b))
    | (?P<speed>[- ]?(?:mph|kph|km/h|m/s|knots|m\.p\.h\.?
        |(?:miles?|kilomet(?:er|re)s?|km|met(?:er|re)s?|feet)[- ](?:per|an?)[- ](?:hour|second))\b)
    | (?P<size>[- ](?:square|sq|cubic)[- ][a-z]+)
    | (?P<era>[- ](?:century|years\ ago)\b(?:\ B\.?C\.?E?)?)
    | (?P<age>[- ]years?[- ]old\b)
    | (?P<fraction>[- ](?:half|third|quarter|fifth|tenth)s?\b)
    | (?P<length>[- ]?(?:(?:feet|foot),?[- ]\d\d?[- ]inch(?:es)?|km|cm|mm|ft|light[- ]years?)\b)
    | (?P<weight>[- ]?(?:kg|lbs?|oz|mg|tonnes?)\b)""",
    re.VERBOSE,
)
_UNIT_CLASSES = {
    "heat": "NUM:temp",
    "speed": "NUM:speed",
    "size": "NUM:volsize",
    "era": "NUM:date",
    "age": "NUM:period",
    "fraction": "NUM:perc",
    "length": "NUM:dist",
    "weight": "NUM:weight",
}
# "aged 51", and "Jane Doe, 51, said".
_AGE = re.compile(
    r"""(?: (?<=\bage\ ) | (?<=aged\ ) | (?<=age\ of\ ) | (?<=he\ was\ ) | (?<=turned\ )
          | (?<=[a-z],\ )(?=\d\d,\ [a-z]) )""",
    re.VERBOSE,
)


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
    # The chance that the question asks for one of its classes.
    fit: float = 0.0
    # A year for "when", a full date for "what day".
    is_date_as_asked: bool = False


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
    senses = first_noun_senses(tagged.rows.take(nexts, mode="clip"), 3)
    units = np.bitwise_or.reduce(bits_under(*UNITS.values())[senses], axis=1).tolist()
    reader = _Reader(tagged, question)
    measures = [
        reader.measure(Measure(value, first, following - 1, start, end, []), unit)
        for (value, start, end), first, following, unit in zip(
            found, firsts.tolist(), nexts.tolist(), units, strict=True
        )
        if first < tagged.size and tagged.text[start - 1] != "["  # a citation: "[7]"
    ]
    return [m for m in measures if m.fit >= _LEAST_FIT and not reader.is_asked(m)]


class _Reader:
    def __init__(self, tagged: Tagged, question: Question) -> None:
        self.tagged = tagged
        self.spelling = tagged.spelling(tagged.tags)
        self.question = question
        self.asked = question.focus[-1].plain.removesuffix("s") if question.focus else ""
        self.wants_plural = any(word.classes & ENDS_IN_S for word in question.focus[-1:])
        self.bare = question.probability("NUM:count", "NUM:other", "NUM:code")
        manner = question.manner
        self.wants_age, self.wants_amount = manner == ["how", "old"], manner == ["how", "much"]
        self.focus = question.numbers(question.focus[-1:])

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
        elif _AGE.match(text, measure.start):
            measure.types = ["NUM:period"]
        elif unit_bits and self.spelling.startswith((" n", "-n"), 2 * measure.last + 2):
            measure.types = [name for bit, name in enumerate(UNITS) if unit_bits >> bit & 1]
            measure.last += 1
            measure.end = self.tagged.ends.item(measure.last)
        elif self._ends_name(measure):
            measure.types = ["NUM:code"]
        if value.kind == "number" and (counted := self._counted_focus(measure)) is not None:
            # "800m gold medal" counts no medals, though "a 14-arch bridge" counts arches.
            is_plural = self.tagged.classes.item(counted) & ENDS_IN_S
            is_joined = self.spelling[2 * counted] == "-" or counted == measure.last
            if self.wants_plural and not (is_plural or is_joined or value.amount == 1):
                measure.types = measure.types or ["NUM:code"]
            else:
                measure.counts_focus = True
        measure.fit = self._fit(measure)
        measure.is_date_as_asked = measure.types == ["NUM:date"] and self._is_as_asked(value)
        return measure

    def is_asked(self, measure: Measure) -> bool:
        """Whether the question has this value itself."""
        strengths = self.tagged.strengths
        return strengths.item(measure.first) == 1 and bool(
            strengths[measure.first : measure.last + 1].all()
        )

    def _fit(self, measure: Measure) -> float:
        probabilities = self.question.probabilities
        if self.wants_age:
            text = self.tagged.text[measure.start : measure.end]
            is_age = measure.first == measure.last or text.endswith(("old", "years"))
            return float("NUM:period" in measure.types and is_age)
        fit = sum(probabilities.get(name, 0) for name in measure.types)
        if measure.counts_focus or not measure.types:
            return max(fit, self.bare)
        if measure.types == ["NUM:date"]:
            return fit
        # "How much sleep" and "what is the rate" take any unit, and growth may be fast or large.
        fit += (self.bare if self.wants_amount else probabilities.get("NUM:other", 0)) / 2
        return (
            fit
            + (measure.value.unit == "%") * self.question.probability("NUM:speed", "NUM:money") / 5
        )

    def _ends_name(self, measure: Measure) -> bool:
        """As in "Firefox 1.0 has" and "a Boeing 747", but not in "gave Paris 20 buses"."""
        return bool(_NUMBERED_NAME.match(self.spelling, max(2 * measure.first - 1, 0)))

    def _is_as_asked(self, value: Value) -> bool:
        if self.asked in ("day", "date", "birthday"):
            return value.day is not None
        if self.asked == "month":
            return value.month is not None
        if self.asked == "time":
            return value.kind == "time"
        if self.question.asks_for_coming_day:
            return value.month is not None
        return value.year is not None or value.kind in ("decade", "ordinal", "number")

    def _counted_focus(self, measure: Measure) -> int | None:
        """The token of the focus, if it heads the noun phrase that a number opens."""
        for token in range(measure.last, min(measure.last + 4, self.tagged.size)):
            if token > measure.last and self.spelling[2 * token : 2 * token + 2] not in _IN_PHRASE:
                break
            if self.tagged.keywords.item(token) in self.focus:
                return token
        return None
