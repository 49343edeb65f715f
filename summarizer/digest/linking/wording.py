"""What a comparison word by word says of whether two sentences make the same claim."""

from typing import NamedTuple

from summarizer.digest.linking.features import wording_features
from summarizer.digest.linking.scoring import Likeness
from summarizer.digest.linking.stance import NEGATIVE, negative_clauses
from summarizer.digest.linking.statements import Alignment, Statement
from summarizer.digest.linking.weights import log_odds
from summarizer.text import traits
from summarizer.text.opposites import at_one_end, opposite_pairs
from summarizer.text.values import find_values
from summarizer.text.words import listed_keys

# Sentences with more words of their own than this are reworded, rather than altered.
_MOST_REPLACED = 2
# Longer sentences are too alike for one word to be the point: an editor has changed it.
_MOST_SHARED_IF_ALTERED = 9
# Two quotations that share little but their speaker make no point, whatever a model says.
_MOSTLY_SPEAKER = 0.6
# In log-odds.
_SAME_WORDS, _ALTERED, _ONLY_SPEAKER = 4.0, -1.0, -4.0
# Stop words that still pick one thing out of several.
_ORDINALS = listed_keys("first second third fifth last next")


class Comparison(NamedTuple):
    # That the two say the same, in log-odds.
    odds: float
    # They are one sentence but for a word or two, which only a model can weigh.
    is_altered: bool = False


def compare_wording(pair: Alignment, likeness: Likeness) -> Comparison:
    """The two must be neighbours in the graph. Their order makes no difference."""
    sides = pair, pair.mirrored()
    own = [_own_words(side) for side in sides]
    if not any(own):
        return Comparison(_SAME_WORDS)
    if len(pair.shared) <= _MOST_SHARED_IF_ALTERED and _is_replaced(sides, own):
        return Comparison(_ALTERED, is_altered=True)
    features = wording_features(pair, likeness)
    if features["speaker"] > _MOSTLY_SPEAKER:
        return Comparison(_ONLY_SPEAKER)
    return Comparison(log_odds("wording", features))


def _own_words(pair: Alignment) -> list[int]:
    """The places of our words that they lack. Figures are left to the search for differences."""
    ours = pair.ours
    own = [
        place
        for place in ours.content
        if place not in pair.shared and (place not in ours.figures or _is_label(ours, place))
    ]
    return own + list(map(ours.stems.index, (_ORDINALS & ours.stem_set) - pair.theirs.stem_set))


def _is_label(statement: Statement, place: int) -> bool:
    """Whether a number is part of a name: "Flight 212"."""
    kinds = traits.CAPITAL | traits.STOP | traits.CALENDAR
    if not place or statement.traits[place - 1] & kinds != traits.CAPITAL:
        return False
    is_next = statement.starts[place] == statement.ends[place - 1] + 1
    return is_next and statement.written(place).isdecimal()


def _is_replaced(sides: tuple[Alignment, Alignment], own: list[list[int]]) -> bool:
    """Whether the sentences are one but for a word or two: "teachers" and "nurses"."""
    if not all(own) or max(map(len, own)) > _MOST_REPLACED:
        return False
    if not _in_one_slot(sides[0], *own):
        return False
    ours, theirs = (
        side.ours.lowered([p for p in places if not (_is_unit(side.ours, p) or _is_title(side, p))])
        for side, places in zip(sides, own, strict=True)
    )
    if not (ours and theirs) or any(at_one_end(a, b) for _, a in ours for _, b in theirs):
        return False
    # "Not safe" for "unsafe", or "ruled out" for "will not", is a matter for `contrast`.
    is_refusal = all(negative_clauses(side.ours) for side in sides) and any(
        stem in NEGATIVE for _, stem in ours + theirs
    )
    return not (is_refusal or opposite_pairs(ours, theirs))


def _is_title(pair: Alignment, place: int) -> bool:
    """Whether it is part of a name whose last word both have: "Mr" or "Mayor" in "Mayor Holm"."""
    names = pair.ours.names
    while place in names and place not in pair.shared:
        place += 1
    return place in names


def _in_one_slot(pair: Alignment, ours: list[int], theirs: list[int]) -> bool:
    """Whether some of these places follow the same word in both, or precede it."""
    for neighbours in (Statement.before, Statement.after):
        rivals = {near for place in theirs for near in neighbours(pair.theirs, place, 1)}
        own = (near for place in ours for near in neighbours(pair.ours, place, 1))
        if not rivals.isdisjoint(map(pair.shared.get, own)):
            return True
    return False


def _is_unit(statement: Statement, place: int) -> bool:
    start = statement.starts[place]
    return place - 1 in statement.figures and any(
        value.start <= start < value.end + value.measure_length
        for value in find_values(statement.text)
    )
