"""Signs that two facts are of different things. One is enough: a miss beats a false alarm."""

from typing import Any

from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.facts.wording import CHANGING
from summarizer.digest.differences.values.party import Party
from summarizer.text import traits
from summarizer.text.values import comparable, compatible
from summarizer.text.wordnet import forms
from summarizer.text.words import listed

# A toll with no more sentences than this before it is what its report is about.
LEADING = 2
# Reports further apart than this more likely tell of two occasions than of one.
_MOST_DAYS_APART = 3
_RECURRING = listed(
    """rose risen climbed jumped soared grew increased slipped trade traded trading price prices
    rate rates shares sales jobs profits exports imports output index"""
)


def are_of_different_things(one: Party, other: Party) -> bool:
    is_date = one.fact.value.kind == "date"
    return (
        _differ_in_standing(one, other)
        or _differ_in_time(one, other)
        or _differ_in_subject(one, other)
        or (_are_two_events if is_date else _are_two_counts)(one, other)
        or _gives_too(one.fact, other.fact)
        or _gives_too(other.fact, one.fact)
    )


def are_on_other_days(one: Fact, other: Fact) -> bool:
    return _are_disjoint(one.scope.weekdays, other.scope.weekdays)


def recurs(fact: Fact) -> bool:
    """Prices and sales are reported for every day and month."""
    clause = fact.wording.clause_of(fact.tokens.start)
    return not _RECURRING.isdisjoint(fact.wording.plain[clause.start : clause.stop])


def differ_in_other_numerals(one: Fact, other: Fact) -> bool:
    """As "version 2.1 ends in 2026" and "version 2.4 ends in 2028" do."""
    ours, theirs = (
        {
            fact.wording.stems[token]
            for token in fact.wording.clause_of(fact.opening)
            if fact.wording.traits[token] & traits.NUMBER and token not in fact.tokens
        }
        for fact in (one, other)
    )
    return bool(ours - theirs and theirs - ours)


def _differ_in_standing(one: Party, other: Party) -> bool:
    """A part against a total, a forecast against an outcome, or a rise "by" against one "to"."""
    a, b = one.scope, other.scope
    has_roles = bool(a.role and b.role) or one.fact.value.kind == "date"
    return (a.is_part, a.is_forecast) != (b.is_part, b.is_forecast) or (
        has_roles and a.role != b.role
    )


def _differ_in_time(one: Party, other: Party) -> bool:
    """A year or a word such as "second" is a sign even where the other sentence has none."""
    for part in ("years", "occasions"):
        ours, theirs = one.limits(part), other.limits(part)
        if (ours or theirs) and ours.isdisjoint(theirs):
            return True
    return any(_are_disjoint(one.limits(p), other.limits(p)) for p in ("months", "periods"))


def _differ_in_subject(one: Party, other: Party) -> bool:
    for part in ("place", "modifiers", "owner"):
        ours, theirs = getattr(one.scope, part), getattr(other.scope, part)
        if _are_disjoint(ours, other.stems) and _are_disjoint(theirs, one.stems):
            return True
    # As in "the northern line" and "the southern line".
    nouns, other_nouns = _classified_nouns(one.fact), _classified_nouns(other.fact)
    return any(
        nouns[noun] not in other.stems and other_nouns[noun] not in one.stems
        for noun in nouns.keys() & other_nouns.keys()
    )


def _are_two_events(one: Party, other: Party) -> bool:
    facts = one.fact, other.fact
    if any(fact.scope.dates_report or recurs(fact) for fact in facts):
        return True
    if differ_in_other_numerals(*facts):
        return True
    # A weekday comes every week.
    a, b = (fact.wording.published for fact in facts)
    is_relative = any(fact.value.weekday is not None and fact.text.isalpha() for fact in facts)
    return bool(a and b and is_relative and abs((a - b).days) > _MOST_DAYS_APART)


def _are_two_counts(one: Party, other: Party) -> bool:
    outcomes = {one.fact.outcome, other.fact.outcome}
    if _are_of_two_occasions(one.fact, other.fact):
        return True
    # "Over 20 years" leaves room for 35. Only a count is also a report of what is known so far.
    low, high = sorted((one.fact.value, other.fact.value), key=lambda value: value.size)
    if not one.fact.is_count and (low.hedge == "over" or high.hedge == "under"):
        return True
    if outcomes == {"killed", ""} or _is_local(one, other) or _is_local(other, one):
        return True
    # Sentences whose other figures differ too tell of two seasons or firms. Tolls rise together.
    agreeing = [
        compatible(a.value, b.value)
        for a in one.neighbours
        for b in other.neighbours
        if a.value.kind != "date" and comparable(a.value, b.value) and kind_likeness(a, b) == 1
    ]
    return outcomes == {""} and bool(agreeing) and not any(agreeing)


def _are_of_two_occasions(one: Fact, other: Fact) -> bool:
    """A figure for another day, or a toll reported much later, must say that it has changed."""
    a, b = one.wording.published, other.wording.published
    is_later_toll = bool(
        one.outcome and not one.scope.years and a and b and abs((a - b).days) > _MOST_DAYS_APART
    )
    if not (is_later_toll or are_on_other_days(one, other)):
        return False
    later = other if a and b and a < b else one
    return not (a and b and a != b and CHANGING.intersection(later.wording.plain))


def _is_local(one: Party, other: Party) -> bool:
    """Whether a toll is that of a place which is neither the other's nor the whole story's."""
    place = one.scope.place
    if not (one.fact.outcome and one.depth):
        return False
    if one.depth > LEADING:
        return not place <= other.fact.wording.stem_set
    return 2 * len(place & (other.stems | other.opening_stems)) < len(place)


def _gives_too(one: Fact, other: Fact) -> bool:
    """Whether one's sentence also has the other's value, and so holds the two apart."""
    wanted = other.value
    return any(comparable(v, wanted) and compatible(v, wanted) for v in one.wording.values)


def _are_disjoint(ours: set[Any], theirs: set[Any]) -> bool:
    return bool(ours and theirs and ours.isdisjoint(theirs))


def _classified_nouns(fact: Fact) -> dict[int, int]:
    """The nouns before a value in its clause, each with the word that says which one it is."""
    wording, found = fact.wording, {}
    for token in range(wording.clause_of(fact.opening).start + 1, fact.opening):
        is_noun = wording.is_content[token] and wording.classes[token] & forms.MOSTLY_NOUN
        if is_noun and wording.is_classifier(token - 1):
            found[wording.stems[token]] = wording.stems[token - 1]
    return found
