"""Which figures of two sentences give different values for one and the same thing.

A false alarm is worse than a miss, so any sign that they speak of different things rules it out.
"""

from itertools import repeat
from math import isclose

from summarizer.digest.differences.claims import Figure, SentenceTokens, likeness
from summarizer.digest.differences.sameness import comparable, compatible

# Sentences that share this much of the longer one's words are parallel: their figures line up.
_PARALLEL = 0.7
_SIMILAR = 0.4
_ALIKE = 0.3
# Hits with this similarity are on related stories.
_RELATED_STORY = 0.08
# Figures further apart than this are more likely of different things, unless all else is the same.
_WIDEST_RATIO, _WIDEST_RATIO_IF_NAMES_DIFFER = 1.95, 1.6
# Closer than this, they are as often an old record and the new one.
_NARROWEST_RATIO = 1.02

Pair = tuple[Figure, Figure]


def disputed_figures(
    one: SentenceTokens, other: SentenceTokens, hit_similarity: float, one_story: bool
) -> list[Pair]:
    """`one_story` says that most hits tell the story of these two, so looser wording will do."""
    ours, theirs = _unmatched(one.figures, other.figures), _unmatched(other.figures, one.figures)
    rivals = [(a, b) for a in ours for b in theirs if _could_rival(a, b)]
    if not rivals or _other_occasion(one, other, rivals):
        return []
    of_longer, of_shorter = likeness(one, other)
    own_names = one.names.difference(other.stems) and other.names.difference(one.stems)
    alone = len(rivals) == 1
    if of_longer >= _PARALLEL and not own_names:
        found = [pair for pair in rivals if _line_up(*pair, alone)]
    elif one_story:
        widest = _WIDEST_RATIO_IF_NAMES_DIFFER if own_names else _WIDEST_RATIO
        alike = alone and of_shorter >= _ALIKE
        found = [pair for pair in rivals if _same_slot(*pair, alike, widest)]
    else:
        is_close = hit_similarity >= _RELATED_STORY and of_longer >= _SIMILAR and not own_names
        if not (is_close and one.periods == other.periods and min(len(ours), len(theirs)) == 1):
            return []
        close = [pair for pair in rivals if _shared_context(*pair) > 1]
        found = [pair for pair in close if _same_slot(*pair, False, _WIDEST_RATIO)]
    # A document that gives both values holds them to be different things.
    return [(a, b) for a, b in found if not (one.document_has(b) or other.document_has(a))]


def has_other_figures(lead: SentenceTokens, other: SentenceTokens) -> bool:
    """Whether a sentence has other amounts in place of all of the lead's, as on another day."""
    amounts = [figure for figure in lead.figures if figure.value.kind == "number"]
    return len(_unmatched(amounts, other.figures)) == len(amounts) and any(
        _could_rival(a, b) and (a.value.unit or a.counted == b.counted is not None)
        for a in amounts
        for b in other.figures
    )


def same_value(one: Figure, other: Figure) -> bool:
    a, b = one.value, other.value
    if a.amount and b.amount:
        ratio = a.amount / b.amount
        # Without a currency, "60m" is as likely 60 metres as 60 million.
        if isclose(ratio, 1) or (isclose(max(ratio, 1 / ratio), 1e6) and not (a.unit or b.unit)):
            return True
    return comparable(a, b) and compatible(a, b)


def _unmatched(figures: list[Figure], others: list[Figure]) -> list[Figure]:
    """A value that the other sentence also gives, anywhere, is not in dispute."""
    return [figure for figure in figures if not any(map(same_value, repeat(figure), others))]


def _other_occasion(one: SentenceTokens, other: SentenceTokens, rivals: list[Pair]) -> bool:
    """Whether each sentence has a subject, a period or, beside its figures, a date of its own."""
    periods = [*zip(one.periods, other.periods, strict=True)]
    if any(a.value.kind == "number" for a, _ in rivals):
        periods += zip(one.times, other.times, strict=True)
    subjects = one.subject, other.subject
    return any(ours - theirs and theirs - ours for ours, theirs in periods) or (
        all(subjects) and one.subject not in other.stems and other.subject not in one.stems
    )


def _line_up(a: Figure, b: Figure, alone: bool) -> bool:
    """In parallel sentences: whether the two figures stand in the same place."""
    before, after = a.before[:1] == b.before[:1], a.after[:1] == b.after[:1]
    if a.value.weekday is not None:
        return before and bool(a.before) and not a.reported and not b.reported
    if not alone:
        return before and (after or a.counted is None)
    if a.value.kind == "date" or a.value.unit or a.counted == b.counted:
        return before or after or _shared_context(a, b) > 0
    return before and None not in (a.counted, b.counted) and _shared_context(a, b) > 1


def _same_slot(a: Figure, b: Figure, alike: bool, widest: float) -> bool:
    """In sentences worded differently: whether the words around the figures are the same."""
    if a.place and b.place and a.place not in b.after and b.place not in a.after:
        return False
    governed, shared = bool(a.before) and a.before[0] in b.before[:1], _shared_context(a, b)
    if a.value.kind == "date":
        return a.value.weekday is None and alike and (governed or shared > 1)
    low, high = sorted((a.value.amount or 0, b.value.amount or 0))
    if not _NARROWEST_RATIO * low < high <= widest * low:
        return False
    if a.value.unit:
        return shared > 1 or (alike and shared > 0)
    if a.counted is None or b.counted is None:
        return a.counted == b.counted and governed and (alike or shared > 1)
    if a.counted != b.counted:
        return governed and shared > 1
    return governed or shared > 1 or (alike and shared > 0)


def _could_rival(a: Figure, b: Figure) -> bool:
    if a.measure != b.measure or not comparable(a.value, b.value):
        return False
    return not (_governs_later(a, b) or _governs_later(b, a))


def _governs_later(a: Figure, b: Figure) -> bool:
    """As in "killed 3 and injured dozens", which does not dispute "injured 5"."""
    if not (a.before and b.before):
        return False
    return b.before[0] in a.rest and a.before[0] not in b.before + b.rest


def _shared_context(a: Figure, b: Figure) -> int:
    return len(set(a.before + a.after).intersection(b.before + b.after) - {a.counted})
