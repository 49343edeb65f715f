"""The plain cases, in which two values that nothing sets apart are surely of one thing."""

from summarizer.digest.differences.facts.counted import OUTCOMES
from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.facts.wording import shared_wording
from summarizer.digest.differences.values.claims import Claims
from summarizer.digest.differences.values.party import Party
from summarizer.digest.differences.values.vetoes import LEADING, differ_in_other_numerals
from summarizer.text.values.units import AGE
from summarizer.text.words import listed

# Sentences that share this much of the longer one's words are parallel: their figures line up.
_PARALLEL = 0.7
_SAME_NOUNS, _NEAR_MAGNITUDES, NEAR_AGES = 0.6, 0.35, 5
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


def are_leading_tolls(one: Party, other: Party) -> bool:
    """Whether each is the toll, or the magnitude, with which its report opens."""
    if not (one.is_headline and other.is_headline):
        return False
    a, b = one.fact, other.fact
    is_alike = a.role == b.role and kind_likeness(a, b) >= _SAME_NOUNS
    if a.role == "magnitude":  # or one is an aftershock
        is_alike &= abs(a.value.size - b.value.size) <= _NEAR_MAGNITUDES
    return is_alike and max(one.depth, other.depth) <= LEADING


def are_ages_of_one(one: Party, other: Party) -> bool:
    ours, theirs = one.scope.owner, other.scope.owner
    if one.fact.value.measure != AGE or not (ours and theirs):
        return False
    a, b = one.fact.wording.published, other.fact.wording.published
    # Unless the reports are of one week, only the dead are sure not to have grown older.
    is_fixed = (a and b and abs((a - b).days) <= 7) or any(
        fact.wording.plain[token] in _DEAD
        and weight >= _NEAR
        and not fact.wording.word(token - 1).endswith("ing")  # "accused of shooting dead"
        for fact in one.facts + other.facts
        if sum(value.measure == AGE for value in fact.wording.values) == 1
        for token, weight in fact.context.items()
    )
    # Two of a family share a surname, but not nearly their ages.
    is_near = abs(one.fact.value.size - other.fact.value.size) <= NEAR_AGES
    return (ours <= theirs or theirs <= ours) and is_near and bool(is_fixed)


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


def _margin(claims: Claims, one: Party, other: Party) -> float:
    """How much more each fact is like the other than like any else in the other's hit."""
    alike = claims.fact_likeness
    runners_up = (
        alike.item(ours.number, number)
        for ours, theirs in ((one, other), (other, one))
        for number in theirs.alternatives
    )
    return float(alike.item(one.number, other.number) - max(runners_up, default=0))
