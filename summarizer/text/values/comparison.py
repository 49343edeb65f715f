"""Whether two values are the same one, allowing for rounding, hedges, ranges and units."""

from functools import lru_cache
from math import floor, isclose, log10

from summarizer.text.values.units import TIME_OF_DAY
from summarizer.text.values.value import Value

# "About 40" covers this much on each side.
_ABOUT = 0.1
# "Over 24" covers up to this many times 24, and "under 24" as far the other way.
_BEYOND = 1.3
# "Over 200" covers all that rounds down to it, but no more than this many times 200.
_FAR_BEYOND = 1.5
# Even a figure as round as 100,000 is taken to be this close to the truth.
_MOST_ROUNDING = 0.125
# Sums in two currencies are one if some rate of exchange within this factor of ours says so.
_EXCHANGE = 1.6
# So far may "3:10 p.m." be from the true time, and so far "3 p.m.".
_MINUTES, _ROUND_MINUTES = 5, 15


def comparable(one: Value, other: Value) -> bool:
    """Whether they could contradict each other: "Monday" cannot contradict "1821"."""
    if one.kind != other.kind or one.measure.dimension != other.measure.dimension:
        return False
    return one.kind in ("number", "time", "score") or bool(_shared_parts(one, other))


def compatible(one: Value, other: Value) -> bool:
    """Whether two comparable values could both be reports of one true value."""
    if one.amount is None or other.amount is None:
        return all(ours == theirs for ours, theirs in _shared_parts(one, other))
    if one.kind == "score":
        return (one.amount, one.upper) == (other.amount, other.upper)
    if one.kind == "time":
        return _are_one_time(one, other)
    if one.hedge == other.hedge == "under":  # whatever is under the lower is under both
        return True
    if one.measure.currency != other.measure.currency:
        return max(one.size, other.size) <= _EXCHANGE * min(one.size, other.size)
    return _covers(one, other) or _covers(other, one)


def _are_one_time(one: Value, other: Value) -> bool:
    if one.measure != TIME_OF_DAY:
        return one.amount == other.amount
    # Two zones may be any number of half hours apart.
    period = 24 * 60 if one.unit == other.unit else 30
    gap = (one.size - other.size) % period
    is_round = one.size % 30 == 0 or other.size % 30 == 0
    return min(gap, period - gap) <= (_ROUND_MINUTES if is_round else _MINUTES)


def _shared_parts(one: Value, other: Value) -> list[tuple[int | None, int | None]]:
    pairs = (
        (one.year, other.year),
        (one.month, other.month),
        (one.day, other.day),
        (one.weekday, other.weekday),
    )
    return [pair for pair in pairs if None not in pair]


def _covers(value: Value, other: Value) -> bool:
    amount, measure = value.amount or 0, value.measure
    exact = (other.size - measure.offset) / measure.factor
    if value.kind != "number" or amount <= 0:
        return amount <= exact <= (value.upper or amount) or isclose(amount, exact)
    # Whoever converts a unit rounds the result.
    hedge = value.hedge or ("about" if measure != other.measure else "")
    low, high = _reach(amount, value.upper or amount, hedge)
    return low <= exact <= high


@lru_cache(4096)
def _reach(amount: float, upper: float, hedge: str) -> tuple[float, float]:
    """The exact amounts that a writer might report with this value."""
    digits = f"{amount:.9e}".partition("e")[0].replace(".", "").rstrip("0")
    step = 10.0 ** (floor(log10(amount)) - len(digits) + 1)
    # A bare 40 is a count, but "about 40" and 400 are round figures.
    is_round = hedge or amount >= 100
    slack = min((step if is_round else min(step, 1)) / 2, _MOST_ROUNDING * amount) * (1 + 1e-9)
    loose = max(slack, _ABOUT * amount, min(step, 1) * (amount > 2))
    if hedge == "about":
        return amount - loose, upper + loose
    if hedge == "nearly":
        return amount - loose, upper + slack / 2
    if hedge == "over" and amount >= 10:
        return amount - slack, max(upper * _BEYOND, min(upper + step, upper * _FAR_BEYOND))
    if hedge == "under":
        return (amount - slack) / _BEYOND, upper + slack
    return amount - slack, upper + slack
