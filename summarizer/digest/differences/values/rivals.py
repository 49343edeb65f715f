"""Which claims give different values for one thing."""

from collections.abc import Iterator
from functools import cache, partial
from math import inf

import numpy as np
from msgspec import Struct

from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.facts.wording import shared_wording
from summarizer.digest.differences.values import evidence, plain_cases
from summarizer.digest.differences.values.claims import SMALL, Claims
from summarizer.digest.differences.values.party import Party
from summarizer.digest.differences.values.vetoes import LEADING, are_of_different_things, recurs
from summarizer.text.values import Value, comparable, compatible
from summarizer.text.values.units import AGE

# So many pairs of claims are looked at, the most alike first. Of so many facts of each claim, so
# many pairs are compared.
MOST_PAIRS, _MOST_FACTS, _SPOKESMEN = 200, 12, 3
_LEAST_LIKENESS, _FEW = 0.1, 6
# Figures further apart than these factors are compared only if their claims are this alike.
_WIDEST_RATIO, _WIDEST_FOR_TOLLS, _ANY_RATIO = 3.3, 10, 0.5
# A claim is no rival of a value that more than this share of its own hits give too.
_ALSO_GIVEN = 0.4
# Among hits on several stories, two that are related are as often weeks apart: odds are this lower.
_AMONG_STORIES = 1.0
# In sentences that share this much, one other word may be the point, so the odds are even at best.
_TWINS = 0.6


class Rivalry(Struct):
    one: Party
    other: Party
    # The log-odds that they are of one thing, which are infinite in a plain case.
    odds: float


def find_rivalries(claims: Claims, witnesses: Witnesses, least_odds: float) -> list[Rivalry]:
    """The likeliest come first."""
    found = []
    for pairs in candidates(claims):
        rivalries = [Rivalry(*pair, _odds(claims, witnesses, *pair)) for pair in pairs]
        for rivalry in sorted(rivalries, key=lambda rivalry: -rivalry.odds):
            if rivalry.odds > least_odds and may_be_rivals(
                claims, witnesses, rivalry.one, rivalry.other
            ):
                found.append(rivalry)
                break
    return sorted(found, key=lambda rivalry: -rivalry.odds)


def candidates(claims: Claims) -> Iterator[list[tuple[Party, Party]]]:
    """For each two claims that are worth comparing, the few pairs of facts to compare them by."""
    party = cache(partial(Party, claims))
    for first, second in _likely_pairs(claims):
        yield [(party(first, a), party(second, b)) for a, b in _spokesmen(claims, first, second)]


def may_be_rivals(claims: Claims, witnesses: Witnesses, one: Party, other: Party) -> bool:
    return (
        witnesses.may_differ(one.fact.hit, other.fact.hit)
        and not are_of_different_things(one, other)
        and not hold_apart(claims, one, other)
    )


def are_weighed(witnesses: Witnesses, a: Fact, b: Fact) -> bool:
    """Whether the fitted weights judge this pair. Their training takes the same pairs."""
    return _is_weighed(a) and _is_weighed(b) and bool(witnesses.loosely_related[a.hit, b.hit])


def _is_weighed(fact: Fact) -> bool:
    """Ages, scores, parts and a few of anything but victims differ only in a plain case.

    People grow older, teams play again, and a text has many twos and threes of one kind of thing.
    """
    value = fact.value
    is_few = value.measure.dimension in ("", "duration") and (value.amount or 0) <= _FEW
    is_few &= value.kind == "number" and not fact.outcome
    return not (is_few or fact.scope.is_part or value.measure == AGE or value.kind == "score")


def _odds(claims: Claims, witnesses: Witnesses, one: Party, other: Party) -> float:
    a, b = one.fact, other.fact
    if plain_cases.are_parallel(claims, one, other) and not plain_cases.swap_a_word(a, b):
        return inf
    if witnesses.related[a.hit, b.hit] and (
        plain_cases.are_ages_of_one(one, other) or plain_cases.are_leading_tolls(one, other)
    ):
        return inf
    if not are_weighed(witnesses, a, b):
        return -inf
    low, high = sorted((a.value.size, b.value.size))
    widest = _WIDEST_FOR_TOLLS if a.outcome else _WIDEST_RATIO
    if a.value.kind == "number" and 0 < widest * low < high:
        return -inf
    odds = evidence.odds_from("wording", evidence.signs_of(claims, one, other))
    if shared_wording(a.wording, b.wording) >= _TWINS and plain_cases.swap_a_word(a, b):
        odds = min(odds, 0)
    if witnesses.is_one_story:
        return odds
    return -inf if recurs(a) or recurs(b) else odds - _AMONG_STORIES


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
    return _contradict(one.value, other.value) and kind_likeness(one, other) >= 0.4


def _likely_pairs(claims: Claims) -> list[tuple[int, int]]:
    leaders = [claims.facts[numbers[0]] for numbers in claims.members]
    values = [fact.value for fact in leaders]
    kinds = np.array([f"{value.kind} {value.measure.dimension}" for value in values])
    roles = np.array([fact.role for fact in leaders])
    is_headline = np.array([not claims.headlines.isdisjoint(group) for group in claims.members])
    is_typed = np.outer(is_headline, is_headline) & (roles[:, None] == roles)
    sizes = np.array([abs(value.size) if value.kind == "number" else 1 for value in values])
    widest = np.where(roles == "", _WIDEST_RATIO, _WIDEST_FOR_TOLLS)
    is_near = np.maximum.outer(sizes, sizes) <= widest * np.minimum.outer(sizes, sizes)
    is_typed |= (kinds == "number age") & (abs(sizes[:, None] - sizes) <= plain_cases.NEAR_AGES)
    scores = np.triu(claims.likeness + is_typed, 1)
    scores *= (kinds[:, None] == kinds) & (is_near | (scores >= _ANY_RATIO))
    firsts, seconds = (scores >= _LEAST_LIKENESS).nonzero()
    order = np.argsort(-scores[firsts, seconds], kind="stable")[: 4 * MOST_PAIRS]
    pairs = zip(firsts[order].tolist(), seconds[order].tolist(), strict=True)
    return [(a, b) for a, b in pairs if _contradict(values[a], values[b])][:MOST_PAIRS]


def _contradict(one: Value, other: Value) -> bool:
    return comparable(one, other) and not compatible(one, other)


def _spokesmen(claims: Claims, first: int, second: int) -> list[tuple[int, int]]:
    """The facts by which to compare two claims: their tolls, and those worded most alike."""
    facts = claims.facts
    pairs = [
        (a, b)
        for a in claims.members[first][:_MOST_FACTS]
        for b in claims.members[second][:_MOST_FACTS]
        if facts[a].hit != facts[b].hit and are_at_odds(facts[a], facts[b])
    ]
    pairs.sort(key=lambda pair: -claims.fact_likeness.item(pair))
    tolls = [pair for pair in pairs if claims.headlines.issuperset(pair)]
    return list(dict.fromkeys(tolls[:1] + pairs[:_SPOKESMEN]))
