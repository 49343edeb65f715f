"""Finding the numbers, amounts and dates in a sentence.

Digits are read in any language; number words, months, units and hedges in English.
"""

import re

from summarizer.text.values.dates import CALENDAR_WORDS, code_at, date_at, time_at
from summarizer.text.values.numbers import NUMBER_WORDS, number_at
from summarizer.text.values.units import COUNT
from summarizer.text.values.value import Value

# Digits that end a name, as in "MP3", are no figure.
_WORD = re.compile(r"[^\W_]+")
_LEAD_IN = re.compile(
    r"(?:(?:\b(?:US|A|C|NZ|HK))?[$£€¥] ?|\b[Hh]alf a |(?<!or )(?<!\d )\bminus[ -])$"
)
_OPENERS = NUMBER_WORDS | CALENDAR_WORDS


def find_values(text: str, language: str = "en") -> list[Value]:
    """Every value in a sentence, in order and without overlap."""
    starts = [
        word.start()
        for word in _WORD.finditer(text)
        if word[0][0].isdecimal() or (language == "en" and word[0].lower() in _OPENERS)
    ]
    return values_at(text, starts, language)


def values_at(text: str, starts: list[int], language: str) -> list[Value]:
    """The same, for a caller that knows where the numbers, months and weekdays start."""
    text = text.replace("\n", " ")
    found: list[Value] = []
    position = 0
    for start in starts:
        if start >= position:
            if lead_in := _LEAD_IN.search(text, max(start - 7, position), start):
                value = number_at(text, lead_in.start(), language)
            else:
                value = (
                    date_at(text, start)
                    or time_at(text, start)
                    or code_at(text, start)
                    or number_at(text, start, language)
                )
            if value:
                if found and text[position : value.start] in (" and ", " or "):
                    _share_measure(found[-1], value)
                found.append(value)
                position = value.end
    return found


def _share_measure(first: Value, second: Value) -> None:
    """As the two figures of "6 and 7 miles" do, and those of "magnitudes of 6.1 and 6.4"."""
    if first.kind == second.kind == "number":
        if first.measure == COUNT and second.measure_length:
            first.measure = second.measure
        elif second.measure == COUNT and first.measure.dimension == "magnitude":
            second.measure = first.measure
