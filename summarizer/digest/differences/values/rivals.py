"""Which claims give different values for one thing. Four methods each find their own kind."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.facts.wording import shared_wording
from summarizer.digest.differences.values.claims import SMALL, Claims, same_value
from summarizer.digest.differences.values.vetoes import Party, veto
from summarizer.text import traits
from summarizer.text.values import comparable, compatible

# So many pairs of claims are looked at, the most alike first, and so many facts of each claim.
MOST_PAIRS, _MOST_FACTS = 400, 12
# A rivalry this strong needs no model, and one below DOUBTFUL is not worth the asking.
SURE, DOUBTFUL = 1.3, 0.7
_LEAST_LIKENESS = 0.25
# Sentences that share this much of the longer one's words are parallel: their figures line up.
_PARALLEL = 0.7
# Tolls aside, figures further apart than this factor are more likely of different things.
_WIDEST_RATIO = 3.3
# A claim is no rival of a value that more than this share of its own hits give too.
_ALSO_GIVEN = 0.4
# A toll with no more sentences than this before it is what its report is about.
_LEADING = 2
_LIKE_NOUNS, _SAME_NOUNS = 0.45, 0.6


class Rivalry(Struct):
    one: Party
    other: Party
    strength: float
    method: str = ""


def find_rivalries(claims: Claims, witnesses: Witnesses) -> list[Rivalry]:
    """The strongest rivalries come first."""
    headlines = _headline_tolls(claims)
    found = []
    for first, second in _likely_pairs(claims, headlines):
        for one, other in _spokesmen(claims, first, second, headlines):
            a, b = one.fact, other.fact
            if (
                not witnesses.may_differ(a.hit, b.hit)
                or veto(one, other)
                or hold_apart(claims, one, other)
            ):
                continue
            strengths = {"parallel": _in_parallel(claims, one, other)}
            if witnesses.related[a.hit, b.hit]:
                is_toll = {one.number, other.number} <= headlines and a.outcome == b.outcome
                if is_toll and kind_likeness(a, b) >= _SAME_NOUNS:
                    strengths["toll"] = 2 * SURE if max(one.depth, other.depth) <= _LEADING else 1.0
                strengths["age"] = 2 * SURE * _are_ages_of_one(a, b)
                strengths["aligned"] = _alignment(claims, one, other)
            method = max(strengths, key=strengths.__getitem__)
            if strengths[method] >= DOUBTFUL:
                found.append(Rivalry(one, other, strengths[method], method))
                break
    return sorted(found, key=lambda rivalry: -rivalry.strength)


def hold_apart(claims: Claims, one: Party, other: Party) -> bool:
    """Whether hits give both values, and so take them to be of different things."""
    low, high = sorted((one.fact.value.size, other.fact.value.size))
    # A report that opens with its toll goes on to tell of one death here and two there.
    if one.fact.outcome and low <= SMALL and max(one.depth, other.depth) <= _LEADING:
        return False
    shares = (
        claims.share_also_giving(one.claim, other.number),
        claims.share_also_giving(other.claim, one.number),
    )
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
    for a, b in dict.fromkeys(tolls[:1] + pairs[:1]):
        yield Party(claims, first, a), Party(claims, second, b)


def _in_parallel(claims: Claims, one: Party, other: Party) -> float:
    """Sentences that are the same but for a value need no story around them."""
    a, b = one.fact.wording, other.fact.wording
    has_own_names = a.name_stems.difference(b.stems) and b.name_stems.difference(a.stems)
    if has_own_names or shared_wording(a, b) < _PARALLEL or len(a.telling & b.telling) < 2:
        return 0
    # As in "version 3.10 ends in 2026" and "version 3.12 ends in 2028".
    ours, theirs = _other_numerals(one.fact), _other_numerals(other.fact)
    if ours - theirs and theirs - ours and not one.fact.outcome:
        return 0
    return 2 * SURE * (min(_margins(claims, one, other)) > 0)


def _other_numerals(fact: Fact) -> set[int]:
    wording = fact.wording
    tokens = (token for token in range(wording.size) if token not in fact.tokens)
    return {wording.stems[token] for token in tokens if wording.traits[token] & traits.NUMBER}


def _are_ages_of_one(one: Fact, other: Fact) -> bool:
    ours, theirs = one.scope.owner, other.scope.owner
    if one.value.measure.dimension != "age" or not (ours and theirs):
        return False
    dates = one.wording.published, other.wording.published
    has_aged = dates[0] and dates[1] and abs((dates[0] - dates[1]).days) > 7
    # Two of a family share a surname, but not nearly their ages.
    is_near = abs(one.value.size - other.value.size) <= 5
    return (ours <= theirs or theirs <= ours) and is_near and not has_aged


def _alignment(claims: Claims, one: Party, other: Party) -> float:
    """How far each fact is the other's counterpart in its hit."""
    a, b = one.fact, other.fact
    if a.value.measure.dimension == "age" or kind_likeness(a, b) < _LIKE_NOUNS:
        return 0
    low, high = sorted((a.value.size, b.value.size))
    if a.value.kind == "number" and high > _WIDEST_RATIO * low and not a.outcome == b.outcome != "":
        return 0
    return float(
        claims.likeness[one.claim, other.claim]
        + min(_margins(claims, one, other))
        + 0.3 * bool(a.scope.owner & b.scope.owner)
        + 0.2 * bool(a.value.hedge or b.value.hedge)
        - 0.3 * (bool(a.scope.place - other.stems) + bool(b.scope.place - one.stems) > 0)
    )


def _margins(claims: Claims, one: Party, other: Party) -> list[float]:
    """For each fact, how much more it is like the other than like any else in the other's hit."""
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
    return margins
