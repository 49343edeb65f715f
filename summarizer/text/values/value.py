"""A number, measure or date as a text gives it."""

from typing import Literal

from msgspec import Struct

from summarizer.text.values.units import COUNT, Measure

Kind = Literal["number", "date", "time", "ordinal", "decade", "score", "code"]


class Value(Struct, gc=False):
    """`start` and `end` are offsets in the text read. They leave out the hedge and the measure."""

    kind: Kind
    start: int
    end: int
    # A bare year has an amount too, since "1200" may be either. That of a time is in minutes.
    amount: float | None = None
    # The top of a range, as in "30 to 40", or the higher half of a score.
    upper: float | None = None
    # "%", a currency sign, a time zone, or empty.
    unit: str = ""
    # "about", "nearly", "over", "under" or empty.
    hedge: str = ""
    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    measure: Measure = COUNT
    # The words of the hedge, and how many characters after `end` name the measure.
    hedge_words: str = ""
    measure_length: int = 0

    @property
    def size(self) -> float:
        """The amount in its dimension's base unit."""
        return (self.amount or 0) * self.measure.factor + self.measure.offset
