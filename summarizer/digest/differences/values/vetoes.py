"""Signs that two facts are of different things. One is enough: a miss beats a false alarm."""

from collections.abc import Callable
from typing import Any

from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.facts.scope import Scope
from summarizer.digest.differences.values.claims import Claims
from summarizer.digest.differences.facts.wording import listed
from summarizer.text.values import comparable, compatible
from summarizer.text.wordnet import forms

# Days further apart than this are more likely two occasions than one in dispute.
_MOST_DAYS_APART = 3
_NEAR = 0.1
_RECURRING = listed(
    """rose risen climbed jumped soared grew increased slipped traded trading price prices rate
    rates shares sales jobs profits exports imports output index"""
)


class Party:
    """A fact, with the other facts of its claim, which may say what it leaves out."""

    def __init__(self, claims: Claims, claim: int, number: int) -> None:
        self.claim, self.number, self.fact = claim, number, claims.facts[number]
        self.scope, self._all = self.fact.scope, claims.facts_of(claim)
        self.opening_stems = claims.opening_stems(self.fact.hit)
        self.depth = claims.depth(self.fact)
        self.stems = {stem for fact in self._all for stem in fact.wording.stems}

        in_hit = (claims.facts[other] for other in claims.of_hit[self.fact.hit] if other != number)
        self.neighbours = [fact for fact in in_hit if fact.sentence == self.fact.sentence]

    def anywhere(self, part: Callable[[Scope], set[Any]]) -> set[Any]:
        return {item for fact in self._all for item in part(fact.scope)}


def veto(one: Party, other: Party) -> str:
    """The first sign, or nothing."""
    a, b = one.scope, other.scope
    is_date = one.fact.value.kind == "date"
    if a.is_part != b.is_part:
        return "part"
    if a.is_forecast != b.is_forecast:
        return "forecast"
    if is_date and (a.dates_report or b.dates_report):
        return "report"
    if a.role != b.role and (is_date or (a.role and b.role)):
        return "role"
    if is_date and _are_two_occasions(one.fact, other.fact):
        return "occasion"
    for name, part in (("year", lambda s: s.years), ("rank", lambda s: s.occasions)):
        if _lacks(one, other, part) or _lacks(other, one, part):
            return name
    for name, part in (("month", lambda s: s.months), ("period", lambda s: s.periods)):
        if _lacks(one, other, part) and _lacks(other, one, part):
            return name
    for name, part in (
        ("place", lambda s: s.place),
        ("modifier", lambda s: s.modifiers),
        ("owner", lambda s: s.owner),
    ):
        if _is_foreign(part(a), other) and _is_foreign(part(b), one):
            return name
    if _is_local(one, other) or _is_local(other, one):
        return "local"
    if is_date and _near_names(one.fact) - other.stems and _near_names(other.fact) - one.stems:
        return "names"
    if _differ_throughout(one, other):
        return "throughout"
    if _gives_too(one.fact, other.fact) or _gives_too(other.fact, one.fact):
        return "both"
    return "subject" if _have_other_subjects(one, other) else ""


def are_on_other_days(one: Fact, other: Fact) -> bool:
    ours, theirs = one.scope.weekdays, other.scope.weekdays
    return bool(ours and theirs and ours.isdisjoint(theirs))


def _lacks(one: Party, other: Party, part: Callable[[Scope], set[Any]]) -> bool:
    """Whether one has such a limit, and nothing of the other's claim shares it."""
    return bool(part(one.scope)) and one.anywhere(part).isdisjoint(other.anywhere(part))


def _is_foreign(stems: set[int], other: Party) -> bool:
    return bool(stems) and stems.isdisjoint(other.stems)


def _is_local(one: Party, other: Party) -> bool:
    """Whether a toll is that of a place which is neither the other's nor the whole story's."""
    place = one.scope.place
    known = place & (other.stems | other.opening_stems)
    return bool(one.fact.outcome) and one.depth > 0 and 2 * len(known) < len(place)


def _near_names(fact: Fact) -> set[int]:
    wording = fact.wording
    near = (token for token, weight in fact.context.items() if weight >= _NEAR)
    return {wording.stems[token] for token in near if wording.is_name[token]}


def _differ_throughout(one: Party, other: Party) -> bool:
    """Sentences whose other figures differ too tell of two seasons or firms, tolls aside."""
    pairs = [
        compatible(a.value, b.value)
        for a in one.neighbours
        for b in other.neighbours
        if a.value.kind == "number" and comparable(a.value, b.value) and kind_likeness(a, b) == 1
    ]
    return not one.fact.outcome and bool(pairs) and not any(pairs)


def _are_two_occasions(one: Fact, other: Fact) -> bool:
    """Prices and sales are reported for every day and month, and a weekday comes every week."""
    for fact in (one, other):
        wording = fact.wording
        clause = wording.clause_of(fact.tokens.start)
        if _RECURRING.intersection(wording.plain[clause.start : clause.stop]):
            return True
    a, b = one.wording.published, other.wording.published
    if one.value.weekday is None or other.value.weekday is None:
        return False
    is_relative = not all(any(map(str.isdecimal, fact.text)) for fact in (one, other))
    return bool(a and b and is_relative and abs((a - b).days) > _MOST_DAYS_APART)


def _gives_too(one: Fact, other: Fact) -> bool:
    """Whether one's sentence also has the other's value, and so holds the two apart."""
    wanted = other.value
    return any(comparable(v, wanted) and compatible(v, wanted) for v in one.wording.values)


def _have_other_subjects(one: Party, other: Party) -> bool:
    """As in "the northern line" and "the southern line", or "a 13-inch" and "a 15-inch screen"."""
    ours, theirs = _qualified_nouns(one.fact), _qualified_nouns(other.fact)
    return any(
        ours[noun] not in other.stems and theirs[noun] not in one.stems
        for noun in ours.keys() & theirs.keys()
    )


def _qualified_nouns(fact: Fact) -> dict[int, int]:
    """The nouns before a value in its clause, each with the word that says which one it is."""
    wording, found = fact.wording, {}
    for token in range(wording.clause_of(fact.opening).start + 1, fact.opening):
        is_noun = wording.is_content[token] and wording.classes[token] & forms.MOSTLY_NOUN
        if is_noun and wording.is_classifier(token - 1):
            found[wording.stems[token]] = wording.stems[token - 1]
    return found
