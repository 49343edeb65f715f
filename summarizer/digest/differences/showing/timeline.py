"""What dates tell of a clash: who was first, what is latest, and whether a figure moves."""

from itertools import combinations, pairwise

from summarizer.digest.differences.clashes import Clash, Side, Witnesses
from summarizer.digest.differences.facts.wording import CHANGING
from summarizer.digest.differences.values.vetoes import are_on_other_days
from summarizer.digest.results import FirstReport
from summarizer.documents import Document


def is_before(one: str, other: str) -> bool:
    """Whether one date is surely the earlier. "2009-05" is not before "2009-05-02"."""
    shared = min(len(one), len(other))
    return one[:shared] < other[:shared]


def first_report(documents: list[Document]) -> FirstReport | None:
    """Nobody if any is undated, if the dates cannot tell, or if there is nobody to be ahead of."""
    if len(documents) < 2 or not documents[0].date:
        return None
    first, *others = sorted(documents, key=lambda document: document.date)
    is_told = all(is_before(first.date, other.date) for other in others)
    return FirstReport(first.id, first.date) if is_told else None


def reports(witnesses: Witnesses, side: Side) -> list[Document]:
    """A side's documents, the oldest first. A late reprint of an old figure is left out."""
    hits, originals = witnesses.hits(side.sentences), witnesses.originals
    own = [hit for hit in sorted(hits) if originals[hit] == hit or originals[hit] not in hits]
    return sorted((witnesses.pool.documents[hit] for hit in own), key=lambda d: d.date)


def latest_side(witnesses: Witnesses, clash: Clash) -> Side | None:
    dates = [reports(witnesses, side)[-1].date for side in clash.sides]
    last = dates.index(max(dates))
    is_told = all(is_before(date, dates[last]) for n, date in enumerate(dates) if n != last)
    return clash.sides[last] if is_told else None


def in_time_order(witnesses: Witnesses, clash: Clash) -> list[Side]:
    """The sides of a figure that moves, each reported only until the next was. Else nothing."""
    if clash.kind != "number" or clash.sides[0].facts[0].value.kind != "number":
        return []
    dated = [([d.date for d in reports(witnesses, side)], side) for side in clash.sides]
    dated.sort(key=lambda pair: (pair[0][0], pair[0][-1], pair[1].facts[0].value.size))
    ordered = [side for _, side in dated]
    is_rising_toll = all(side.facts[0].outcome for side in ordered) and all(
        a.facts[0].value.size < b.facts[0].value.size for a, b in pairwise(ordered)
    )
    # A toll may be raised several times in one day, and can only rise.
    is_ordered = is_before(dated[0][0][0], dated[-1][0][-1]) and all(
        is_before(earlier[-1], later[0])
        or (is_rising_toll and not is_before(later[0], earlier[-1]))
        for (earlier, _), (later, _) in pairwise(dated)
    )
    facts = [fact for side in ordered for fact in side.facts]
    # What happened in a year long past does not change, whenever it is written of.
    is_history = any(
        max(fact.scope.years) < int(witnesses.pool.documents[fact.hit].date[:4] or 0) - 1
        for fact in facts
        if fact.scope.years
    )
    changes = is_rising_toll or any(CHANGING.intersection(fact.wording.plain) for fact in facts)
    return ordered if is_ordered and changes and not is_history else []


def is_of_one_time(witnesses: Witnesses, clash: Clash) -> bool:
    """Figures for different days are no difference, unless they are one figure that moves."""
    pairs = combinations([side.facts[0] for side in clash.sides], 2)
    is_split = clash.kind == "number" and all(are_on_other_days(*pair) for pair in pairs)
    return not is_split or bool(in_time_order(witnesses, clash))
