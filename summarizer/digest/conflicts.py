"""Where the sentences of one point give different figures or dates, or one denies the rest."""

from itertools import combinations
from typing import Literal

from msgspec import Struct

from summarizer.digest.claims import Figure, Wording
from summarizer.digest.pool import Pool
from summarizer.digest.sameness import comparable, compatible
from summarizer.text import traits

# Each sentence is compared with at most this many others, so a large point takes linear time.
_COMPARED = 12
# Sentences that share this much of the shorter one's words are parallel: their figures line up.
_PARALLEL = 0.7


class Side(Struct):
    text: str
    sentences: list[int]


class Clash(Struct):
    kind: Literal["number", "date", "negation"]
    sides: list[Side]


def find_clashes(pool: Pool, sentences: list[int]) -> tuple[list[Clash], set[int]]:
    """The clashes in a point, lead first, and the sentences that deny the lead too unclearly to
    be shown on either side."""
    kinds = [pool.traits.item(sentence) for sentence in sentences]
    numbered = [
        s
        for s, kind in zip(sentences, kinds, strict=True)
        if kind & (traits.NUMBER | traits.CALENDAR)
    ]
    clashes: list[Clash] = []
    doubtful: set[int] = set()
    if any(kind & traits.NEGATION for kind in kinds):
        clashes, doubtful = _negation_clash(pool, [Wording(pool, s) for s in sentences])
    if len(numbered) > 1:
        clashes += _figure_clashes(pool, [Wording(pool, s) for s in numbered if s not in doubtful])
    return clashes, doubtful


def _negation_clash(pool: Pool, wordings: list[Wording]) -> tuple[list[Clash], set[int]]:
    lead, agreeing, opposed, doubtful = wordings[0], [wordings[0].sentence], [], set()
    lead_negations = lead.negations()
    for other in wordings[1:]:
        negations = other.negations()
        negated, plain = (lead_negations, other) if lead_negations else (negations, lead)
        denied = [stems for stems in negated if stems and stems[0] in plain.stems]
        if bool(negations) == bool(lead_negations) or not denied:
            agreeing.append(other.sentence)
        elif plain.may_deny():
            agreeing.append(other.sentence)
        elif _overlap(lead, other) >= _PARALLEL and any(set(s) <= set(plain.stems) for s in denied):
            opposed.append(other.sentence)
        else:
            doubtful.add(other.sentence)
    if not opposed:
        return [], doubtful
    sides = [Side(pool.span(group[0]).text, group) for group in (agreeing, opposed)]
    return [Clash("negation", sides)], doubtful


def _figure_clashes(pool: Pool, wordings: list[Wording]) -> list[Clash]:
    figures = [wording.figures() for wording in wordings]
    disputes: list[list[Figure]] = []
    for a, b in combinations(range(len(wordings)), 2):
        if a >= _COMPARED:
            break
        if pool.hit_of.item(wordings[a].sentence) == pool.hit_of.item(wordings[b].sentence):
            continue
        ones, others = _unmatched(figures[a], figures[b]), _unmatched(figures[b], figures[a])
        pairs = [(x, y) for x in ones for y in others if comparable(x.value, y.value)]
        parallel = len(pairs) == 1 and _overlap(wordings[a], wordings[b]) >= _PARALLEL
        for one, other in pairs:
            if _same_thing(one, other, parallel):
                _join(disputes, one, other)
    everything = [figure for found in figures for figure in found]
    return [_clash(pool, dispute, everything) for dispute in disputes]


def _unmatched(figures: list[Figure], others: list[Figure]) -> list[Figure]:
    """A value that the other sentence also gives, anywhere, is not in dispute."""
    return [f for f in figures if not any(_same_value(f, other) for other in others)]


def _same_value(one: Figure, other: Figure) -> bool:
    a, b = one.value, other.value
    return (comparable(a, b) and compatible(a, b)) or (
        a.amount is not None and a.amount == b.amount
    )


def _same_thing(one: Figure, other: Figure, parallel: bool) -> bool:
    before = bool(one.before and other.before) and (
        one.before[0] in other.before or other.before[0] in one.before
    )
    value = one.value
    if value.kind == "date" or value.unit:
        after = bool(one.after and other.after) and one.after[0] == other.after[0]
        if value.weekday is not None:
            return parallel and before
        return before or (after and value.kind != "date") or (parallel and value.unit != "")
    if one.counted is None or other.counted is None:
        return one.counted == other.counted and before and parallel
    if (
        one.counted not in other.after
        and other.counted not in one.after
        and one.counted != other.counted
    ):
        return parallel and before
    ours, theirs = (set(f.before + f.after) - {f.counted} for f in (one, other))
    return parallel or not ours.isdisjoint(theirs)


def _join(disputes: list[list[Figure]], one: Figure, other: Figure) -> None:
    """Keep figures on one thing together. A sentence has only one say in a dispute."""
    dispute = next((d for d in disputes if any(f is one or f is other for f in d)), None)
    if dispute is None:
        disputes.append([one, other])
        return
    taken = [f for d in disputes for f in d]
    for figure in (one, other):
        if all(f is not figure for f in taken) and all(
            f.sentence != figure.sentence for f in dispute
        ):
            dispute.append(figure)


def _clash(pool: Pool, dispute: list[Figure], everything: list[Figure]) -> Clash:
    variants: list[list[Figure]] = []
    for figure in dispute:
        fitting = [v for v in variants if _same_value(v[0], figure)]
        exact = [v for v in fitting if v[0].value.amount == figure.value.amount]
        if fitting:
            (exact or fitting)[0].append(figure)
        else:
            variants.append([figure])
    # Sentences worded too differently to raise the dispute still take their side in it.
    spoken = {figure.sentence for figure in dispute}
    for figure in everything:
        fitting = [
            v
            for v in variants
            if comparable(v[0].value, figure.value) and _same_value(v[0], figure)
        ]
        if figure.sentence not in spoken and len(fitting) == 1:
            fitting[0].append(figure)
            spoken.add(figure.sentence)
    sides = [Side(_spelling(pool, v[0]), [figure.sentence for figure in v]) for v in variants]
    return Clash("date" if dispute[0].value.kind == "date" else "number", sides)


def _spelling(pool: Pool, figure: Figure) -> str:
    return pool.span(figure.sentence).text[figure.value.start : figure.value.end]


def _overlap(one: Wording, other: Wording) -> float:
    ours, theirs = one.content(), other.content()
    return len(ours & theirs) / max(min(len(ours), len(theirs)), 1)
