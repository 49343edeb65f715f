"""One side of a comparison: a fact, seen with its claim and its hit."""

from collections import Counter
from typing import Any

from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.values.claims import Claims, same_value
from summarizer.lazy import lazy
from summarizer.text.values import comparable


class Party:
    """A fact, with the other facts of its claim, which may say what it leaves out."""

    def __init__(self, claims: Claims, claim: int, number: int) -> None:
        self.claim, self.number, self.fact = claim, number, claims.facts[number]
        self.scope, self.facts = self.fact.scope, claims.facts_of(claim)
        self._claims, self.is_headline = claims, number in claims.headlines

    @lazy
    def stems(self) -> set[int]:
        return set().union(*(fact.wording.stem_set for fact in self.facts))

    @lazy
    def depth(self) -> int:
        return self._claims.depth(self.fact)

    @lazy
    def opening_stems(self) -> set[int]:
        return self._claims.opening_stems(self.fact.hit)

    @lazy
    def neighbours(self) -> list[Fact]:
        """The other facts of its sentence."""
        claims, fact = self._claims, self.fact
        in_hit = (claims.facts[number] for number in claims.of_hit[fact.hit])
        return [other for other in in_hit if other.sentence == fact.sentence and other is not fact]

    @lazy
    def alternatives(self) -> list[int]:
        """The facts of its hit that give other values for this kind of thing."""
        claims, fact = self._claims, self.fact
        return [
            number
            for number in claims.of_hit[fact.hit]
            if comparable((other := claims.facts[number]).value, fact.value)
            and kind_likeness(other, fact) > 0
            and not same_value(other, fact)
        ]

    def limits(self, part: str) -> set[Any]:
        """A part of the scope: the fact's own, and what at least half of its claim has."""
        counts = Counter(item for fact in self.facts for item in getattr(fact.scope, part))
        common = {item for item, count in counts.items() if 2 * count >= len(self.facts)}
        return common.union(getattr(self.scope, part))
