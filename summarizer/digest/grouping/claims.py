"""The clauses of a sentence that other sentences repeat."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence

from summarizer.digest.linking.statements import Alignment, Statement
from summarizer.text import traits
from summarizer.text.words import key_of, listed_keys

# A clause belongs to the claim when the sources repeat this share of its words, on average.
# With the second share it is the core of the claim, which every source must touch.
_REPEATED, _CORE = 0.35, 0.7
_FEWEST_WORDS = 3
_MOST_CLAUSES = 12
_AUXILIARIES = listed_keys("is are was were has have had will would can could did does do s")
_JOINING = listed_keys("and but while whereas although though")
_AND = key_of("and")
_TRAILING = " \n,;:-–—("


def claimed_places(lead: Statement, repeated: Sequence[Collection[int]]) -> range:
    """The run of clauses that is best supported. `repeated` has, for each source, the places of
    the lead's words that it shares."""
    return _best_run(lead, *_gains(lead, repeated, _REPEATED))


def _best_run(lead: Statement, gains: list[float], sizes: list[int]) -> range:
    clauses = lead.clauses
    if not clauses[-1] or min(gains) >= 0:
        return range(len(clauses))
    verbs = _clauses_with_verbs(lead)
    best = sum(gains), 0, clauses[-1]
    for first in range(len(gains)):
        # Without a verb on each side, "and" only joins two nouns: "The gale and the flood did ...".
        is_joined = first and lead.words[bisect_left(clauses, first)] == _AND
        if is_joined and not (first in verbs and min(verbs) < first):
            continue
        gain, size, has_verb = 0.0, 0, not verbs
        for last in range(first, min(first + _MOST_CLAUSES, len(gains))):
            gain, size, has_verb = gain + gains[last], size + sizes[last], has_verb or last in verbs
            if size >= _FEWEST_WORDS and has_verb and gain > best[0] + 1e-9:
                best = gain, first, last
    return range(bisect_left(clauses, best[1]), bisect_right(clauses, best[2]))


def _gains(
    lead: Statement, repeated: Sequence[Collection[int]], least: float
) -> tuple[list[float], list[int]]:
    """For each clause, how far its repeated words exceed the `least` share, and its words."""
    clauses = lead.clauses
    gains, sizes = [0.0] * (clauses[-1] + 1), [0] * (clauses[-1] + 1)
    for place in lead.content:
        gains[clauses[place]] -= least * len(repeated)
        sizes[clauses[place]] += 1
    for places in repeated:
        for place in places:
            gains[clauses[place]] += 1
    return gains, sizes


def _clauses_with_verbs(statement: Statement) -> set[int]:
    """A verb that opens its clause, as in ", dressed as a clown,", states nothing by itself, and
    neither does "the defeat"."""
    clauses = statement.clauses
    return {
        clauses[place]
        for place in range(1, len(clauses))
        if place in statement.verbs or statement.words[place] in _AUXILIARIES
        if clauses[place] == clauses[place - 1]
        and not statement.traits[place - 1] & traits.BEFORE_NOUN
    }


def on_one_claim(pairs: Sequence[Alignment]) -> list[bool]:
    """Which sources of one lead repeat the clauses of it that most of them do. Where the lead
    joins two facts, this keeps the sources of one."""
    if len(pairs) < 2:
        return [True] * len(pairs)
    lead, repeated = pairs[0].ours, [pair.shared for pair in pairs]
    gains, sizes = _gains(lead, repeated, _CORE)
    run = set(_best_run(lead, gains, sizes)).intersection(lead.content)
    # A side clause may stand in the middle of that run.
    core = {place for place in run if gains[lead.clauses[place]] >= 0} or run
    return [2 * len(core.intersection(own)) >= min(len(core), len(own)) for own in repeated]


def offsets_of(statement: Statement, places: range) -> tuple[int, int]:
    """Where these clauses stand in the sentence's text, without what joins them to the rest."""
    text, start, end = statement.text, 0, len(statement.text)
    if places.start:
        first = places.start + (statement.words[places.start] in _JOINING and len(places) > 1)
        start = statement.starts[first]
        # A currency sign or an opening quotation mark belongs to the word.
        start -= text[start - 1] in "$£€¥\"“‘'"
    if places.stop < len(statement.words):
        end = statement.starts[places.stop]
        end = len(text[:end].rstrip("$£€¥\"“‘'").rstrip(_TRAILING))
    return start, end
