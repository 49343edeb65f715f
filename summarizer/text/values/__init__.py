"""Numbers, measures and dates: finding them in a sentence, and telling whether two are one."""

from summarizer.text.values.comparison import comparable, compatible
from summarizer.text.values.dates import CALENDAR_WORDS
from summarizer.text.values.numbers import NUMBER_WORDS
from summarizer.text.values.parsing import find_values, values_at
from summarizer.text.values.value import Value

__all__ = [
    "CALENDAR_WORDS",
    "NUMBER_WORDS",
    "Value",
    "comparable",
    "compatible",
    "find_values",
    "values_at",
]
