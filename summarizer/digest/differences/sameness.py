"""Whether two values are the same one, allowing for spelling, rounding and hedges."""

from functools import lru_cache
from math import floor, isclose, log10

from summarizer.text.values import Value

# "About 40" covers this much on each side.
_ABOUT = 0.1
# "Over 400" covers up to this many times 400, and "under 400" as far the other way.
_BEYOND = 1.3
# Even a figure as round as 100,000 is taken to be this close to the truth.
_MOST_ROUNDING = 0.125
_DATE_PARTS = ("year", "month", "day", "weekday")


def comparable(one: Value, other: Value) -> bool:
    """Whether they could contradict each other: "Monday" cannot contradict "1821"."""
    if one.kind != other.kind or one.unit != other.unit:
        return False
    return one.kind == "number" or any(
        a is not None and b is not None for a, b in _parts(one, other)
    )


def compatible(one: Value, other: Value) -> bool:
    if one.amount is None or other.amount is None:
        return all(a is None or b is None or a == b for a, b in _parts(one, other))
    return _covers(one, one.amount, other.amount) or _covers(other, other.amount, one.amount)


def _parts(one: Value, other: Value) -> list[tuple[int | None, int | None]]:
    return [(getattr(one, part), getattr(other, part)) for part in _DATE_PARTS]


def _covers(value: Value, amount: float, exact: float) -> bool:
    if value.kind == "date" or amount <= 0:
        return amount <= exact <= (value.upper or amount) or isclose(amount, exact)
    low, high = _reach(amount, value.upper or amount, value.hedge)
    return low <= exact <= high


@lru_cache(4096)
def _reach(amount: float, upper: float, hedge: str) -> tuple[float, float]:
    """The exact amounts that a writer might report with this value."""
    digits = f"{amount:.9e}".partition("e")[0].replace(".", "").rstrip("0")
    step = 10.0 ** (floor(log10(amount)) - len(digits) + 1)
    # A bare 40 is a count, but "about 40" and 40,000 are round figures.
    is_round = hedge or amount >= 1000
    slack = min((step if is_round else min(step, 1)) / 2, _MOST_ROUNDING * amount) * (1 + 1e-9)
    if hedge == "about":
        slack = max(slack, _ABOUT * amount, min(step, 1) * (amount > 2))
    low, high = amount - slack, upper + slack
    if hedge == "over" and amount > 10:
        high *= _BEYOND
    elif hedge == "under":
        low /= _BEYOND
    return low, high
