"""Which claims give different values for one thing."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.values import methods
from summarizer.digest.differences.values.claims import SMALL, Claims
from summarizer.digest.differences.values.vetoes import LEADING, Party, are_of_different_things
from summarizer.text.values import comparable, compatible

# So many pairs of claims are looked at, the most alike first. Of so many facts of each claim, so
# many pairs are compared.
MOST_PAIRS, _MOST_FACTS, _SPOKESMEN = 200, 12, 3
_LEAST_LIKENESS = 0.15
# A claim is no rival of a value that more than this share of its own hits give too.
_ALSO_GIVEN = 0.4


class Rivalry(Struct):
    one: Party
    other: Party
    strength: float


def find_rivalries(claims: Claims, witnesses: Witnesses) -> list[Rivalry]:
    """The strongest come first."""
    headlines = _headline_tolls(claims)
    found = []
    for first, second in _likely_pairs(claims, headlines):
        for one, other in _spokesmen(claims, first, second, headlines):
            strength = _strength(claims, witnesses, headlines, one, other)
            if (
                strength >= methods.DOUBTFUL
                and witnesses.may_differ(one.fact.hit, other.fact.hit)
                and not are_of_different_things(one, other)
                and not hold_apart(claims, one, other)
            ):
                found.append(Rivalry(one, other, strength))
                break
    return sorted(found, key=lambda rivalry: -rivalry.strength)


def _strength(
    claims: Claims, witnesses: Witnesses, headlines: set[int], one: Party, other: Party
) -> float:
    by_wording = 2 * methods.SURE * methods.are_parallel(claims, one, other)
    by_type = 0.0
    if witnesses.related[one.fact.hit, other.fact.hit]:
        by_wording = by_wording or methods.alignment(claims, one, other)
        by_type = max(
            methods.toll_strength(one, other) if {one.number, other.number} <= headlines else 0,
            2 * methods.SURE * methods.are_ages_of_one(one, other),
            methods.SURE * (witnesses.is_one_story and methods.are_estimates(claims, one, other)),
        )
    is_plain = by_wording >= methods.LIKELY and not methods.swap_a_word(one.fact, other.fact)
    if not is_plain:
        # Among hits on several stories, two that are related are as often weeks apart.
        by_wording = min(by_wording, methods.LIKELY) * witnesses.is_one_story
    return max(by_wording, by_type)


def hold_apart(claims: Claims, one: Party, other: Party) -> bool:
    """Whether hits give both values, and so take them to be of different things."""
    low, high = sorted((one.fact.value.size, other.fact.value.size))
    # A report that opens with its toll goes on to tell of one death here and two there.
    if one.fact.outcome and low <= SMALL and max(one.depth, other.depth) <= LEADING:
        return False
    shares = (
        claims.share_also_giving(one.claim, other.number),
        claims.share_also_giving(other.claim, one.number),
    )
    # Values that are near may be an update and what it replaces, so both sides must give both.
    return (max if high > 2 * low else min)(shares) > _ALSO_GIVEN


def are_at_odds(one: Fact, other: Fact) -> bool:
    a, b = one.value, other.value
    return comparable(a, b) and not compatible(a, b) and kind_likeness(one, other) >= 0.4


def _headline_tolls(claims: Claims) -> set[int]:
    """A report gives its own toll first, and those of districts and earlier events later."""
    first: dict[tuple[int, str], int] = {}
    for number, fact in enumerate(claims.facts):
        if fact.outcome and not (fact.scope.is_part or fact.scope.is_forecast):
            earlier = claims.facts[first.setdefault((fact.hit, fact.outcome), number)]
            # "killed six children, bringing the toll to 11"
            if earlier.sentence == fact.sentence and fact.value.size > earlier.value.size:
                first[fact.hit, fact.outcome] = number
    return set(first.values())


def _likely_pairs(claims: Claims, headlines: set[int]) -> list[tuple[int, int]]:
    leaders = [claims.facts[numbers[0]] for numbers in claims.members]
    kinds = np.array([f"{fact.value.kind} {fact.value.measure.dimension}" for fact in leaders])
    outcomes = np.array([fact.outcome for fact in leaders])
    is_toll = np.array([not headlines.isdisjoint(numbers) for numbers in claims.members])
    is_typed = np.outer(is_toll, is_toll) & (outcomes[:, None] == outcomes)
    scores = np.triu((claims.likeness + is_typed + (kinds == "number age")), 1)
    scores *= kinds[:, None] == kinds
    firsts, seconds = (scores >= _LEAST_LIKENESS).nonzero()
    order = np.argsort(-scores[firsts, seconds], kind="stable")[: 4 * MOST_PAIRS]
    pairs = zip(firsts[order].tolist(), seconds[order].tolist(), strict=True)
    return [(a, b) for a, b in pairs if comparable(leaders[a].value, leaders[b].value)][:MOST_PAIRS]


def _spokesmen(
    claims: Claims, first: int, second: int, headlines: set[int]
) -> Iterator[tuple[Party, Party]]:
    """The facts by which to compare two claims: their tolls, and those worded most alike."""
    facts = claims.facts
    pairs = [
        (a, b)
        for a in claims.members[first][:_MOST_FACTS]
        for b in claims.members[second][:_MOST_FACTS]
        if facts[a].hit != facts[b].hit and are_at_odds(facts[a], facts[b])
    ]
    pairs.sort(key=lambda pair: -claims.fact_likeness.item(pair))
    tolls = [pair for pair in pairs if headlines.issuperset(pair)]
    for a, b in dict.fromkeys(tolls[:1] + pairs[:_SPOKESMEN]):
        yield Party(claims, first, a), Party(claims, second, b)
