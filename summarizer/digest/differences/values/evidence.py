"""How likely two values are to be of one thing, by two small logistic models."""

from math import log
from pathlib import Path
from typing import Literal

from summarizer.digest.differences.facts.reading import kind_likeness
from summarizer.digest.differences.values.claims import Claims, same_value
from summarizer.digest.differences.values.party import Party
from summarizer.digest.differences.values.plain_cases import swap_a_word
from summarizer.digest.differences.values.vetoes import differ_in_other_numerals
from summarizer.linear import Weights, score_of, stored_weights
from summarizer.text.values import Value

# As `python -m training.differences` fitted them.
WEIGHTS = Path(__file__).with_name("weights.json")
# The distance of two values is about 1 if they are this far apart, and never above _FARTHEST.
_FAR = {"magnitude": 1, "time of day": 120}
_FARTHEST = 2


def odds_from(stage: Literal["wording", "reading"], signs: Weights) -> float:
    """The log-odds that the values are of one thing. Those from wording are a sign in reading."""
    return float(score_of(signs, stored_weights(WEIGHTS)[stage]))


def signs_of(claims: Claims, one: Party, other: Party) -> Weights:
    a, b = one.fact, other.fact
    ours, theirs = claims.hits_of(one.claim), claims.hits_of(other.claim)
    is_toll = bool(a.outcome) and a.outcome == b.outcome
    gap = distance(a.value, b.value)
    return {
        "likeness": claims.likeness.item(one.claim, other.claim),
        "same word before": a.wording.word(a.opening - 1) == b.wording.word(b.opening - 1),
        "same owner": bool(a.scope.owner & b.scope.owner or (a.holder and a.holder == b.holder)),
        "same neighbour": any(same_value(x, y) for x in one.neighbours for y in other.neighbours),
        "noun": kind_likeness(a, b) - 1,
        "own place": bool(a.scope.place - other.stems or b.scope.place - one.stems),
        "other words": swap_a_word(a, b),
        "depth": log(1 + max(one.depth, other.depth)) / 2,
        "hedges": (bool(a.value.hedge) + bool(b.value.hedge)) / 2,
        "distance": min(gap, _FARTHEST) * (not is_toll),
        "distance of tolls": min(gap, 2 * _FARTHEST) * is_toll,
        "dates": a.value.kind == "date",
        "other numerals": differ_in_other_numerals(a, b),
        "hits with both": len(ours & theirs) / min(len(ours), len(theirs)),
        "alternatives": log(1 + min(len(one.alternatives), len(other.alternatives))),
    }


def distance(one: Value, other: Value) -> float:
    """Reports of one thing seldom differ by much, while those of two things mostly do."""
    low, high = sorted((abs(one.size), abs(other.size)))
    if one.kind == "date":
        gap = log(max(_steps_apart(one, other), 1)) / 2
    elif one.measure.dimension in _FAR:
        gap = (high - low) / _FAR[one.measure.dimension]
    elif not one.measure.dimension:
        gap = log((high + 1) / (low + 1))
    else:
        gap = log(high / low) if low > 0 else _FARTHEST
    return gap


def _steps_apart(one: Value, other: Value) -> int:
    """In days of the week, or else in the largest unit in which two dates differ."""
    if one.weekday is not None and other.weekday is not None and one.weekday != other.weekday:
        return min((one.weekday - other.weekday) % 7, (other.weekday - one.weekday) % 7)
    parts = (one.year, other.year), (one.month, other.month), (one.day, other.day)
    return next((abs(a - b) for a, b in parts if a and b and a != b), 0)
