"""The ways of telling that two values which nothing sets apart are of one thing."""

from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.facts.wording import listed, shared_wording
from summarizer.digest.differences.values.claims import Claims, same_value
from summarizer.digest.differences.values.vetoes import Party, differ_in_other_numerals
from summarizer.text.values import comparable

# A rivalry this strong needs no model, and one below DOUBTFUL is not worth the asking.
SURE, DOUBTFUL = 1.3, 0.7
# A toll with no more sentences than this before it is what its report is about.
LEADING = 2
# Sentences that share this much of the longer one's words are parallel: their figures line up.
_PARALLEL = 0.7
# Figures further apart than these factors are more likely of different things.
_WIDEST_RATIO, _WIDEST_FOR_TOLLS, _WIDEST_FOR_ESTIMATES = 3.3, 100, 1.7
_LARGE, _LIKE_ESTIMATES = 100, 0.3
_LIKE_NOUNS, _SAME_NOUNS = 0.45, 0.6
_FOR_OWNER, _FOR_HEDGE, _AGAINST_PLACE = 0.3, 0.2, 0.3
_DEAD = listed("died dies dead")


def are_parallel(claims: Claims, one: Party, other: Party) -> bool:
    """Sentences that are the same but for a value need no story around them."""
    a, b = one.fact.wording, other.fact.wording
    if shared_wording(a, b) < _PARALLEL or len(a.telling & b.telling) < 2:
        return False
    if a.name_stems - b.stem_set and b.name_stems - a.stem_set:
        return False
    if differ_in_other_numerals(one.fact, other.fact) and not one.fact.outcome:
        return False
    return _margin(claims, one, other) > 0


def toll_strength(one: Party, other: Party) -> float:
    """For two facts that are each the first of their outcome in their hit."""
    a, b = one.fact, other.fact
    if a.outcome != b.outcome or kind_likeness(a, b) < _SAME_NOUNS:
        return 0
    if max(one.depth, other.depth) <= LEADING:
        return 2 * SURE
    return (SURE + DOUBTFUL) / 2 * _are_within(a, b, _WIDEST_FOR_TOLLS)


def are_ages_of_one(one: Party, other: Party) -> bool:
    ours, theirs = one.scope.owner, other.scope.owner
    if one.fact.value.measure.dimension != "age" or not (ours and theirs):
        return False
    a, b = one.fact.wording.published, other.fact.wording.published
    # Unless the reports are of one week, only the dead are sure not to have grown older.
    is_fixed = (a and b and abs((a - b).days) <= 7) or any(
        _DEAD.intersection(fact.wording.plain) for fact in one.facts + other.facts
    )
    # Two of a family share a surname, but not nearly their ages.
    is_near = abs(one.fact.value.size - other.fact.value.size) <= 5
    return (ours <= theirs or theirs <= ours) and is_near and bool(is_fixed)


def are_estimates(claims: Claims, one: Party, other: Party) -> bool:
    """In one story, two large and near counts of one kind of thing are guesses at one number."""
    a, b = one.fact, other.fact
    return (
        a.is_count
        and a.outcome == b.outcome
        and min(a.value.size, b.value.size) >= _LARGE
        and _are_within(a, b, _WIDEST_FOR_ESTIMATES)
        and bool(a.value.hedge or b.value.hedge)
        and kind_likeness(a, b) >= _SAME_NOUNS
        and claims.likeness.item(one.claim, other.claim) >= _LIKE_ESTIMATES
    )


def alignment(claims: Claims, one: Party, other: Party) -> float:
    """How far each fact is the other's counterpart in its hit."""
    a, b = one.fact, other.fact
    if a.value.measure.dimension == "age" or kind_likeness(a, b) < _LIKE_NOUNS:
        return 0
    widest = _WIDEST_FOR_TOLLS if a.outcome and b.outcome else _WIDEST_RATIO
    if a.value.kind == "number" and not _are_within(a, b, widest):
        return 0
    return (
        claims.likeness.item(one.claim, other.claim)
        + _margin(claims, one, other)
        + _FOR_OWNER * bool(a.scope.owner & b.scope.owner)
        + _FOR_HEDGE * bool(a.value.hedge or b.value.hedge)
        - _AGAINST_PLACE * bool(a.scope.place - other.stems or b.scope.place - one.stems)
    )


def _are_within(one: Fact, other: Fact, ratio: float) -> bool:
    low, high = sorted((one.value.size, other.value.size))
    return high <= ratio * max(low, one.is_count)


def _margin(claims: Claims, one: Party, other: Party) -> float:
    """How much more each fact is like the other than like any else in the other's hit."""
    margins = []
    for ours, theirs in ((one, other), (other, one)):
        alike = claims.fact_likeness[ours.number]
        others = [
            alike.item(number)
            for number in claims.of_hit[theirs.fact.hit]
            if comparable((fact := claims.facts[number]).value, ours.fact.value)
            and kind_likeness(fact, ours.fact) > 0
            and not same_value(fact, theirs.fact)
        ]
        margins.append(alike.item(theirs.number) - max(others, default=0))
    return float(min(margins))
