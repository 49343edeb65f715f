"""Where the hits differ: over a figure or a date, by a denial or an opposite, or in a name."""

from collections.abc import Iterable
from itertools import chain

from summarizer.digest.differences import budget
from summarizer.digest.differences.clashes import Clash, Side, Witnesses
from summarizer.digest.differences.denials import denial_clashes
from summarizer.digest.differences.names import name_clashes
from summarizer.digest.differences.opposition import are_opposed
from summarizer.digest.differences.showing.timeline import in_time_order, is_of_one_time
from summarizer.digest.differences.twins import find_twins
from summarizer.digest.differences.values.finding import value_clashes
from summarizer.digest.linking.links import Links
from summarizer.models import Models

# The share of the models' reading that denials may take.
_FOR_DENIALS = 0.4


def find_clashes(witnesses: Witnesses, links: Links, models: Models | None) -> list[Clash]:
    """The most central come first."""
    twins = find_twins(witnesses, links)
    allowance = budget.Budget(budget.MODEL_TOKENS * _FOR_DENIALS)
    denials = denial_clashes(witnesses, models, allowance) if models else []
    allowance.left += budget.MODEL_TOKENS * (1 - _FOR_DENIALS)
    values = value_clashes(witnesses, twins, models, allowance)
    found = [clash for clash in values if is_of_one_time(witnesses, clash)]
    pairs = twins.in_words
    opposed = [
        witnesses.settled("negation", [Side([a]), Side([b])])
        for a, b in pairs
        if are_opposed(witnesses, a, b) and witnesses.may_differ(*map(witnesses.hit_of, (a, b)))
    ]
    if denials or opposed:
        found += _merged(witnesses, [*denials, *opposed])
    if pairs or models:
        found += name_clashes(witnesses, [*chain(*pairs)], models is not None)
    return sorted(found, key=lambda clash: -_centrality(witnesses, clash))


def outvoted(witnesses: Witnesses, clashes: list[Clash]) -> list[int]:
    """The sentences of all sides but the commonest or, for a figure that moves, the latest."""
    return [
        sentence
        for clash in clashes
        for side in in_time_order(witnesses, clash)[:-1] or clash.sides[1:]
        for sentence in side.sentences
    ]


def _merged(witnesses: Witnesses, clashes: Iterable[Clash | None]) -> list[Clash]:
    """Clashes of two sides each are one if they share a sentence."""
    merged: list[Clash] = []
    for clash in filter(None, clashes):
        known = next((other for other in merged if other.sides_among(clash.sentences)), None)
        if known is None:
            merged.append(clash)
            continue
        first, second = known.sides
        is_turned = first in known.sides_among(clash.sides[1].sentences)
        is_turned |= second in known.sides_among(clash.sides[0].sentences)
        for side, more in zip(known.sides, clash.sides[:: -1 if is_turned else 1], strict=True):
            side.sentences += more.sentences
    settled = (witnesses.settled(clash.kind, clash.sides) for clash in merged)
    return [clash for clash in settled if clash]


def _centrality(witnesses: Witnesses, clash: Clash) -> float:
    """Each hit that takes a side counts, and for more the earlier in its text it does so."""
    earliest: dict[int, int] = {}
    for sentence in sorted(clash.sentences):
        earliest.setdefault(witnesses.hit_of(sentence), witnesses.pool.positions.item(sentence))
    return sum(1 + 3 / (1 + position) for position in earliest.values())
