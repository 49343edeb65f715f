"""The ways of telling that two values which nothing sets apart are of one thing."""

from summarizer.digest.differences.facts.counted import OUTCOMES
from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.facts.wording import shared_wording
from summarizer.digest.differences.values.claims import Claims, same_value
from summarizer.digest.differences.values.vetoes import LEADING, Party, differ_in_other_numerals
from summarizer.text.values import comparable
from summarizer.text.values.units import AGE
from summarizer.text.words import listed

# A rivalry this strong needs no model, and one below DOUBTFUL is not worth the asking.
SURE, LIKELY, DOUBTFUL = 1.3, 1.1, 0.7
# Sentences that share this much of the longer one's words are parallel: their figures line up.
_PARALLEL = 0.7
# Figures further apart than these factors are more likely of different things.
_WIDEST_RATIO, _WIDEST_FOR_TOLLS, _WIDEST_FOR_ESTIMATES = 3.3, 100, 1.7
_LARGE, _LIKE_ESTIMATES = 100, 0.3
_LIKE_NOUNS, _SAME_NOUNS = 0.45, 0.6
_FOR_OWNER, _FOR_HEDGE, _AGAINST_PLACE = 0.3, 0.2, 0.3
_DEAD, _NEAR = listed("died dies dead drowned"), 0.3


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
    return DOUBTFUL * _are_within(a, b, _WIDEST_FOR_TOLLS)


def are_ages_of_one(one: Party, other: Party) -> bool:
    ours, theirs = one.scope.owner, other.scope.owner
    if one.fact.value.measure != AGE or not (ours and theirs):
        return False
    a, b = one.fact.wording.published, other.fact.wording.published
    # Unless the reports are of one week, only the dead are sure not to have grown older.
    is_fixed = (a and b and abs((a - b).days) <= 7) or any(
        fact.wording.plain[token] in _DEAD and weight >= _NEAR
        for fact in one.facts + other.facts
        if sum(value.measure == AGE for value in fact.wording.values) == 1
        for token, weight in fact.context.items()
    )
    # Two of a family share a surname, but not nearly their ages.
    is_near = abs(one.fact.value.size - other.fact.value.size) <= 5
    return (ours <= theirs or theirs <= ours) and is_near and bool(is_fixed)


def are_estimates(claims: Claims, one: Party, other: Party) -> bool:
    """In one story, two large and near counts of one kind of thing are guesses at one number."""
    a, b = one.fact, other.fact
    return (
        a.is_count
        and (a.outcome == b.outcome or {a.outcome, b.outcome} == {"displaced", ""})
        and min(a.value.size, b.value.size) >= _LARGE
        and _are_within(a, b, _WIDEST_FOR_ESTIMATES)
        and bool(a.value.hedge or b.value.hedge)
        and kind_likeness(a, b) >= _SAME_NOUNS
        and claims.likeness.item(one.claim, other.claim) >= _LIKE_ESTIMATES
    )


def alignment(claims: Claims, one: Party, other: Party) -> float:
    """How far each fact is the other's counterpart in its hit."""
    a, b = one.fact, other.fact
    if a.value.measure == AGE or kind_likeness(a, b) < _LIKE_NOUNS:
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


def swap_a_word(one: Fact, other: Fact) -> bool:
    """Whether each has a name, or a word in its clause, that the other lacks.

    Only a model can tell "left the port" and "reached the port" from two ways of saying one thing.
    """

    def has_own(fact: Fact, rival: Fact) -> bool:
        wording = fact.wording
        found = wording.found_in(rival.wording)
        return any(
            wording.is_content[token]
            and token not in (*fact.tokens, *found)
            and wording.stems[token] not in rival.wording.stem_set
            and wording.plain[token] not in OUTCOMES
            for token in (*wording.clause_of(fact.opening), *wording.names)
        )

    return has_own(one, other) and has_own(other, one)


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
