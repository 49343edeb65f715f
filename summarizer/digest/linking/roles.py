"""Who does what to whom, as far as the order of words shows it."""

from itertools import chain

import numpy as np

from summarizer.digest.linking.statements import Alignment, Statement
from summarizer.text import traits
from summarizer.text.english import ARTICLES
from summarizer.text.wordnet.forms import (
    ADJECTIVE,
    MOSTLY_ADJECTIVE,
    PAST,
    row_of,
)
from summarizer.text.wordnet.taxonomy import is_role
from summarizer.text.words import key_of, listed_keys

Places = tuple[list[int], list[int]]

_BY, _THAN = key_of("by"), key_of("than")
_OPENING_WORDS = 6
_FORMS_OF_BE = listed_keys("is are was were be been being")
# Stop words around which two parties cannot change places either.
_DIRECTED = listed_keys("than to caus follow contain help")
# Verbs whose subject and object can change places.
_MUTUAL = listed_keys("meet met marri play face join draw drew merg fight fought agre includ")
_CIRCUMSTANCES = listed_keys("as on in at after during")
_ARTICLES = frozenset(map(key_of, ARTICLES))
_TITLES = listed_keys("mr mrs ms miss dr prof professor sir lord lady")


def swapped(pair: Alignment, opposites: tuple[int, int] | None = None) -> Places | None:
    """The two parties in each sentence, if they have changed places around a verb.

    Given the places of two `opposites`, only those are tried as the verb.
    """
    ours, theirs = pair.ours, pair.theirs
    pivots = [opposites] if opposites else _pivots(pair)
    for one, other in pivots:
        subject, target = _parties(ours, one)
        rival_subject, rival_target = (
            {theirs.stems[place] for place in party} for party in _parties(theirs, other)
        )
        doers, done_to = (
            {theirs.stems[pair.shared[place]] for place in party if place in pair.shared}
            for party in (subject, target)
        )
        kept = doers & rival_subject or done_to & rival_target
        if doers & rival_target and done_to & rival_subject and not kept:
            return sorted(subject + target), sorted(chain(*_parties(theirs, other)))
    return None


def _pivots(pair: Alignment) -> list[tuple[int, int]]:
    ours, theirs = pair.ours, pair.theirs
    counterparts = [pair.shared[place] for place in sorted(pair.shared)]
    if counterparts == sorted(counterparts) and (_BY in ours.words) == (_BY in theirs.words):
        return []
    verbs = ours.verbs & pair.shared.keys()
    pivots = [(p, pair.shared[p]) for p in sorted(verbs) if ours.stems[p] not in _MUTUAL]
    for stem in _DIRECTED & ours.stem_set & theirs.stem_set:
        pivots.append((ours.stems.index(stem), theirs.stems.index(stem)))
    return pivots


def _parties(statement: Statement, verb: int) -> Places:
    """The words of who acts and of who is acted on. The passive turns them round."""
    words = statement.words
    # The subject of "cheaper than" stands before "cheaper".
    before, after = statement.phrase(verb - (words[verb] == _THAN), -1), statement.phrase(verb, 1)
    is_passive = statement.classes[verb] & PAST and (
        _BY in words[verb + 1 : verb + 3]
        or not _FORMS_OF_BE.isdisjoint(words[max(verb - 2, 0) : verb])
    )
    # A headline leaves out the "is": in "Mayor arrested on a bus", the bus is not who is arrested.
    if not (is_passive or _CIRCUMSTANCES.isdisjoint(words[verb + 1 : verb + 2])):
        return before, []
    return (after, before) if is_passive else (before, after)


def other_actors(pair: Alignment) -> Places | None:
    """A name in each sentence that the other lacks, where the two stand in the same role."""
    ours = _own_names(pair)
    theirs = _own_names(pair.mirrored()) if ours else []
    for one in ours:
        for other in theirs:
            if _same_role(pair, one, other) and not _abbreviates(pair, one, other):
                return one, other
    return None


def _own_names(pair: Alignment) -> list[list[int]]:
    """Our runs of capitalised words, where the other has none of them, or only the surname."""
    ours, theirs = pair.ours, pair.theirs
    runs: list[list[int]] = []
    for place in sorted(ours.names):
        if ours.words[place] not in _TITLES:
            if (
                runs
                and runs[-1][-1] == place - 1
                and ours.clauses[place - 1] == ours.clauses[place]
            ):
                runs[-1].append(place)
            else:
                runs.append([place])

    def is_own(run: list[int]) -> bool:
        if not any(place in pair.shared for place in run):
            return True
        if len(run) < 2 or run[-2] in pair.shared or run[-1] not in pair.shared:
            return False
        given = pair.shared[run[-1]] - 1
        return _is_given_name(ours, run[-2]) and _is_given_name(theirs, given)

    return list(filter(is_own, runs))


def _is_given_name(statement: Statement, place: int) -> bool:
    """Whether the word before a surname is part of the name, and no title such as "Mayor"."""
    if place not in statement.names or statement.words[place] in _TITLES:
        return False
    row = row_of([statement.written(place)])
    return not (statement.classes[place] & ADJECTIVE or is_role(np.array([row]))[0])


def _same_role(pair: Alignment, one: list[int], other: list[int]) -> bool:
    """Whether both open their sentences, or stand between the same words."""
    ours, theirs = pair.ours, pair.theirs

    def meet(places: list[int], others: list[int]) -> bool:
        return any(
            place in pair.shared and theirs.stems[pair.shared[place]] == theirs.stems[rival]
            for place, rival in zip(places, others, strict=False)
        )

    before = ours.before(one[0], 1), theirs.before(other[0], 1)
    after = ours.after(one[-1], 1), theirs.after(other[-1], 1)
    if _opens(ours, one, pair.shared) and _opens(theirs, other, pair.returned):
        return meet(_following(ours, one)[:1], _following(theirs, other)[:1]) or (
            _is_subject(ours, one) and _is_subject(theirs, other)
        )
    same_link = ours.words[one[0] - 1] == theirs.words[other[0] - 1]
    return same_link and meet(*before) and (meet(*after) or not (after[0] or after[1]))


def _opens(statement: Statement, name: list[int], shared: dict[int, int]) -> bool:
    """Whether the name comes before the words that the sentences share, and soon before."""
    following = _following(statement, name)[:3]
    first = min(statement.ordinary & shared.keys(), default=0)
    return first > name[-1] and first in following


def _following(statement: Statement, name: list[int]) -> list[int]:
    return sorted(place for place in statement.ordinary if place > name[-1])


def _is_subject(statement: Statement, name: list[int]) -> bool:
    """Whether an opening name is what the sentence is about: not "French", nor its speaker."""
    following = statement.traits[name[-1] + 1 : name[-1] + 3]
    is_speaker = any(kind & traits.REPORTING for kind in following)
    is_first = not statement.before(name[0], len(statement.words)) or name[0] < _OPENING_WORDS
    is_adjective = statement.classes[name[-1]] & MOSTLY_ADJECTIVE
    return is_first and not (is_speaker or is_adjective or _describes(statement, name))


def _describes(statement: Statement, name: list[int]) -> bool:
    """Whether it only tells which noun is meant: "the Oslo company" may well be Nordvik."""
    following = name[-1] + 1
    has_article = not _ARTICLES.isdisjoint(statement.words[max(name[0] - 2, 0) : name[0]])
    return has_article and following in statement.ordinary and following not in statement.verbs


def _abbreviates(pair: Alignment, one: list[int], other: list[int]) -> bool:
    """Whether one name is the initials or the start of the other: "WHO", "Okla."."""
    names = [list(map(pair.ours.written, one)), list(map(pair.theirs.written, other))]
    short, long = sorted(names, key=lambda words: len("".join(words)))
    initials = "".join(word[0] for word in long)
    return "".join(short) in initials or any(
        word.startswith(short[0].removesuffix("s")) for word in long
    )
