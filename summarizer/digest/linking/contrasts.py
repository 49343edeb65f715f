"""Why two sentences that are worded alike do not say the same.

Each test errs on the side of finding a contrast, since a point must not cite a source that
says something else.
"""

from typing import Literal, NamedTuple

from summarizer.digest.linking import roles, stance
from summarizer.digest.linking.statements import Alignment, Statement
from summarizer.text import traits
from summarizer.text.opposites import SCALE_ENDS, at_one_end, opposite_pairs
from summarizer.text.wordnet.forms import MOSTLY_NOUN

Kind = Literal["opposite", "denial", "swapped", "actor", "forecast"]

# Opposites are about one thing if they share one of this many content words on either side.
_CONTEXT_WORDS = 2


class Contrast(NamedTuple):
    kind: Kind
    # The places of the words that make it, in each sentence.
    ours: list[int]
    theirs: list[int]


def turned(found: Contrast | None) -> Contrast | None:
    """As the other sentence sees it."""
    return found and Contrast(found.kind, found.theirs, found.ours)


def contrast(pair: Alignment) -> Contrast | None:
    """Two reversals cancel: "not safe" agrees with "unsafe", and "A beat B" with "B lost to A"."""
    if pair.ours.stems == pair.theirs.stems:
        return None
    opposite = _opposite(pair)
    if not opposite and (denial := _denial(pair) or turned(_denial(pair.mirrored()))):
        return denial
    swapped = roles.swapped(pair, opposite and (opposite.ours[0], opposite.theirs[0]))
    if opposite:
        return None if swapped or _is_denied(pair, opposite) else opposite
    if swapped:
        return Contrast("swapped", *swapped)
    if actors := roles.other_actors(pair):
        return Contrast("actor", *actors)
    return _forecast(pair) or turned(_forecast(pair.mirrored()))


def _opposite(pair: Alignment) -> Contrast | None:
    ours, theirs = _polar_words(pair), _polar_words(pair.mirrored())
    for row, column in opposite_pairs(pair.ours.lowered(ours), pair.theirs.lowered(theirs)):
        one, other = ours[row], theirs[column]
        if (one in pair.ours.names) != (other in pair.theirs.names):
            continue
        if (context := _shared_context(pair, one, other)) and not (
            _is_matched(pair, one, context) or _is_matched(pair.mirrored(), other, context)
        ):
            return Contrast("opposite", [one], [other])
    return None


def _polar_words(pair: Alignment) -> list[int]:
    """Our words that could have an opposite in the other: its own, and those on a scale."""
    ours = pair.ours
    ignored = traits.FUNCTION | traits.NUMBER | traits.CALENDAR | traits.NEGATION | traits.PRONOUN
    return [
        place
        for place, (stem, kind) in enumerate(zip(ours.stems, ours.traits, strict=True))
        if stem in SCALE_ENDS or not (kind & ignored or stem in pair.theirs.stem_set)
    ]


def _is_matched(pair: Alignment, place: int, context: int) -> bool:
    """Whether they have a word like ours with the same subject, or with this much context."""
    ours, theirs = pair.ours, pair.theirs
    stem, subject = ours.stems[place], [ours.stems[word] for word in ours.before(place, 1)]
    return any(
        (subject and subject == [theirs.stems[word] for word in theirs.before(other, 1)])
        or _shared_context(pair, place, other) >= context
        for other, rival in enumerate(theirs.stems)
        if rival == stem or at_one_end(stem, rival)
    )


def _shared_context(pair: Alignment, one: int, other: int) -> int:
    def context(side: Statement, place: int) -> list[int]:
        before, after = side.before(place, _CONTEXT_WORDS), side.after(place, _CONTEXT_WORDS)
        # A stop word is too common for anything but its own object to tell what it is about.
        return (after or before)[:1] if side.traits[place] & traits.STOP else before + after

    theirs = {pair.theirs.stems[place] for place in context(pair.theirs, other)}
    counterparts = map(pair.shared.get, context(pair.ours, one))
    return sum(place is not None and pair.theirs.stems[place] in theirs for place in counterparts)


def _denial(pair: Alignment) -> Contrast | None:
    """A denial of ours whose words the other sentence states."""
    ours, theirs = pair.ours, pair.theirs
    for place, denied in stance.denials(ours).items():
        repeated = [word for word in denied if word in pair.shared]
        if not repeated or (stance.is_corrected(ours, place) and repeated != denied):
            continue
        clause = [word for word in pair.shared if ours.clauses[word] == ours.clauses[place]]
        is_direct = repeated[0] == denied[0] and not ours.classes[denied[0]] & MOSTLY_NOUN
        if is_direct or (pair.is_mostly(clause) and 2 * len(repeated) >= len(denied)):
            stated = [pair.shared[word] for word in repeated]
            if stance.negative_clauses(theirs).isdisjoint(theirs.clauses[word] for word in stated):
                return Contrast("denial", [place, *denied], stated)
    return None


def _is_denied(pair: Alignment, opposite: Contrast) -> bool:
    """Whether just one of two opposites stands under a denial."""

    def is_under(side: Statement, place: int) -> bool:
        return any(
            other < place and side.clauses[other] == side.clauses[place]
            for other in stance.denials(side)
        )

    return is_under(pair.ours, opposite.ours[0]) != is_under(pair.theirs, opposite.theirs[0])


def _forecast(pair: Alignment) -> Contrast | None:
    """We only foresee most of what the two share, and the other tells it as having happened."""
    ours, theirs = pair.ours, pair.theirs
    foreseen = sorted(stance.foreseen(ours).intersection(pair.shared))
    is_central = foreseen and (len(pair.shared) == len(ours.content) or pair.is_mostly(foreseen))
    if not is_central or stance.foreseen(theirs) & pair.returned.keys():
        return None
    stated = [pair.shared[place] for place in foreseen]
    # "Would not say" is "refused to say".
    is_refusal = theirs.clauses[stated[0]] in stance.negative_clauses(theirs) and any(
        foreseen[0] in denied for denied in stance.denials(ours).values()
    )
    if stance.is_past(theirs, stated[0]) and not is_refusal:
        return Contrast("forecast", foreseen, stated)
    return None
