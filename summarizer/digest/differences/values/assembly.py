"""From rivalries between two claims each to clashes with any number of sides."""

from itertools import product

from summarizer.digest.differences.clashes import Clash, Side, Witnesses
from summarizer.digest.differences.facts.counted import is_person
from summarizer.digest.differences.facts.wording import shared_wording
from summarizer.digest.differences.values.claims import Claims, same_value
from summarizer.digest.differences.values.party import Party
from summarizer.digest.differences.values.rivals import Rivalry, hold_apart
from summarizer.text.values import Value
from summarizer.text.values.units import TIME_OF_DAY

# A claim is held together by a chain of likenesses, but a source must be like what it is cited for.
# A short sentence has few words to be alike in, and needs this share of them.
_LEAST_LIKENESS, _LEAST_SHARED = 0.15, 0.5


class Disputes:
    """Keeps the claims on one thing together. A claim is in one dispute at most."""

    def __init__(self, claims: Claims) -> None:
        self._claims = claims
        self._of_claim: dict[int, list[Party]] = {}

    def would_add(self, rivalry: Rivalry) -> bool:
        """False if the claims are together already, or if any two would be of different things."""
        ours, theirs = self._dispute(rivalry.one), self._dispute(rivalry.other)
        return ours is not theirs and not any(
            hold_apart(self._claims, one, other)
            for one, other in product(ours, theirs)
            if not same_value(one.fact, other.fact)
        )

    def add(self, rivalry: Rivalry) -> None:
        joined = self._dispute(rivalry.one) + self._dispute(rivalry.other)
        self._of_claim.update({party.claim: joined for party in joined})

    def clashes(self, witnesses: Witnesses) -> list[Clash]:
        disputes = {id(dispute): dispute for dispute in self._of_claim.values()}.values()
        found = (
            witnesses.settled(
                "date" if _is_when(dispute[0].fact.value) else "number", self._sides(dispute)
            )
            for dispute in disputes
        )
        clashes = sorted(filter(None, found), key=lambda clash: -len(clash.sentences))
        # A second clash over the dead would read as the same one told twice.
        tolls = [
            (c.sides[0].facts[0].outcome, is_person(c.sides[0].facts[0].noun)) for c in clashes
        ]
        return [c for n, c in enumerate(clashes) if not tolls[n][0] or tolls[n] not in tolls[:n]]

    def _dispute(self, party: Party) -> list[Party]:
        return self._of_claim.get(party.claim, [party])

    def _sides(self, dispute: list[Party]) -> list[Side]:
        """Claims whose values are compatible share a side, which the commonest one names."""
        claims, sides = self._claims, list[Side]()
        for party in sorted(dispute, key=lambda party: -len(claims.hits_of(party.claim))):
            facts = [party.fact] + [
                claims.facts[number]
                for number in claims.members[party.claim]
                if number != party.number and self._bears_out(party, number)
            ]
            side = next((side for side in sides if same_value(side.facts[0], party.fact)), None)
            if side is None:
                sides.append(side := Side([], []))
            side.facts += facts
            side.sentences += [fact.sentence for fact in facts]
        return sides

    def _bears_out(self, party: Party, number: int) -> bool:
        """Whether another fact of its claim may be cited for it."""
        fact = self._claims.facts[number]
        is_alike = self._claims.fact_likeness[party.number, number] >= _LEAST_LIKENESS
        is_alike |= shared_wording(fact.wording, party.fact.wording) >= _LEAST_SHARED
        return (
            (is_alike or (bool(fact.outcome) and fact.outcome == party.fact.outcome))
            and not fact.scope.dates_report
            and fact.scope.is_forecast == party.scope.is_forecast
        )


def _is_when(value: Value) -> bool:
    return value.kind == "date" or value.measure == TIME_OF_DAY
