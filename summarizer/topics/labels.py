"""A name for each group of hits: a whole phrase that many of them have and few others do."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from summarizer.arrays import (
    Floats,
    Ints,
    Mask,
    count_in,
    run_lengths,
    run_starts,
    sort_pairs,
)
from summarizer.text import traits
from summarizer.text.analysis import Analysed
from summarizer.text.words import fold
from summarizer.topics.label_text import as_label
from summarizer.topics.words import TopicWords

_MOST_WORDS = 5
_MOST_TRIES, _MOST_SPELLINGS = 30, 6
# Above 1, a phrase that many hits of the group have beats a finer one that few have.
_COVERAGE_POWER = 1.5
# A phrase's worth by how many of its words tell something beyond the query.
_WORTH = np.array([0, 0.5, 1.8, 2.1, 2.1, 1.8])
_WITH_QUERY = 1.4
# What is left of a phrase's worth where it is cut from a longer name, or may be no noun phrase.
_CUT_NAME, _LOOSE_EDGE = 0.15, 0.5
# A phrase gives way to a longer one that this share of its hits have: "Puff pastry" for "Pastry".
_COMPLETING = 0.6
# Among this many hits, two are often alike by chance.
_MANY_HITS = 50


class _Phrases(Struct):
    """Each place where a phrase stands that could be a label."""

    firsts: Ints
    lasts: Ints
    keys: Ints
    worths: Floats


class _Candidates(Struct):
    """Phrases that two hits of a group share, by group and best first."""

    groups: Ints
    hit_counts: Ints
    # Each candidate's range of `places`, which are numbers in `_Phrases`.
    starts: Ints
    counts: Ints
    places: Ints


def label_groups(
    words: TopicWords, groups: Ints, hit_weights: Floats, hits: Sequence[Analysed]
) -> dict[int, str]:
    """Distinct labels, largest group first. A group whose hits share no phrase gets none."""
    phrases, sizes = _phrases(words), np.bincount(groups)
    candidates = _candidates(phrases, words, groups, hit_weights)
    fewest = 2 if len(hits) < _MANY_HITS else 3
    labels: dict[int, str] = {}
    taken = set(map(_bare, {hit.document.source for hit in hits} - {""}))
    for group in (-sizes).argsort(kind="stable")[: np.count_nonzero(sizes >= fewest)].tolist():
        for places in _choices(group, candidates, phrases, words):
            label = _best_spelling(places, phrases, words, hits)
            if label and _bare(label) not in taken:
                labels[group] = label
                taken.add(_bare(label))
                break
    return labels


def _phrases(words: TopicWords) -> _Phrases:
    is_edge = ~words.is_stop & ~words.is_boilerplate
    is_content = is_edge & ~words.is_query & ~words.is_vague
    is_content &= words.traits & (traits.NUMBER | traits.CALENDAR) == 0
    # Whether each word, and the one past the last, carries on the phrase before it.
    follows = np.append((words.gaps <= 1) & ~words.is_boilerplate, False)
    opening, closing = _edge_worths(words, follows)

    firsts = lasts = (is_edge & (opening > 0)).nonzero()[0]
    keys, found = words.stems[firsts], []
    for _ in range(_MOST_WORDS):
        found.append((firsts, lasts, keys))
        longer = follows[lasts + 1].nonzero()[0]
        firsts, lasts = firsts[longer], lasts[longer] + 1
        keys = keys[longer] * np.uint32(0x9E3779B1) + words.stems[lasts]
    firsts, lasts, keys = map(np.concatenate, zip(*found, strict=True))
    whole = (is_edge & (closing > 0))[lasts].nonzero()[0]
    firsts, lasts, keys = firsts[whole], lasts[whole], keys[whole]

    contents = count_in(is_content, firsts, lasts)
    has_query = count_in(words.is_query, firsts, lasts) > 0
    # A figure names something only beside the query: "Apollo 11".
    is_figure = (words.traits & traits.NUMBER > 0) & ~words.is_query
    contents[has_query & (lasts == firsts + 1) & is_figure[lasts]] = 1
    worths = _WORTH[contents] * opening[firsts] * closing[lasts]
    worths[has_query] *= _WITH_QUERY
    kept = worths.nonzero()[0]
    return _Phrases(firsts[kept], lasts[kept], keys[kept], worths[kept])


def _edge_worths(words: TopicWords, follows: Mask) -> tuple[Floats, Floats]:
    """How well a phrase may open, and close, with each word."""
    is_capital = words.traits & traits.CAPITAL > 0
    is_name = is_capital & (words.traits & traits.FUNCTION == 0)
    joined = follows[1:-1]
    cuts = np.where(joined & is_name[:-1] & is_name[1:] & ~words.in_title[1:], _CUT_NAME, 1.0)
    cuts[joined & words.is_query[:-1] & words.is_query[1:]] = 0
    opening, closing = np.ones((2, len(is_name)))
    opening[1:], closing[:-1] = cuts, cuts
    # A noun phrase tends to follow "the" or "of", and to stand before a stop word or a pause.
    is_introduced = is_capital.copy()
    is_introduced[1:] |= joined & (words.traits[:-1] & traits.BEFORE_NOUN > 0)
    opening[~is_introduced | words.is_vague] *= _LOOSE_EDGE
    runs_on = joined & ~words.is_stop[1:] & (is_capital[1:] | ~is_capital[:-1])
    closing[:-1][runs_on] *= _LOOSE_EDGE
    # A figure belongs to the word before it, as in "Apollo 11", and else to what follows.
    is_figure = (words.traits & traits.NUMBER > 0) & ~is_capital & ~words.is_query
    opening[is_figure] = 0
    closing[1:][is_figure[1:] & ~is_name[:-1] & ~words.is_query[:-1]] = 0
    return opening, closing


def _candidates(
    phrases: _Phrases, words: TopicWords, groups: Ints, hit_weights: Floats
) -> _Candidates:
    """Rank by worth, by how often the group has a phrase, and by how seldom other hits do."""
    hits = words.hit_of[phrases.firsts]
    hit_bits = len(groups).bit_length()
    # Two bits of the key give way, so that key, hit and place fit in one number.
    keys = (
        phrases.keys.astype(np.intp) >> 2 << hit_bits
        | groups.argsort(kind="stable").argsort()[hits]
    )
    keys, places = sort_pairs(keys, np.arange(len(keys)), len(keys).bit_length())

    # A posting is a phrase in one hit, and a cell is a phrase in one group.
    postings = run_starts(keys).nonzero()[0]
    hits = hits[places[postings]]
    owners, opens = groups[hits], run_starts(keys[postings] >> hit_bits)
    cells = (opens | run_starts(owners)).nonzero()[0]
    spreads, inside = (run_lengths(firsts, len(opens)) for firsts in (opens.nonzero()[0], cells))
    starts = postings[cells]
    counts = run_lengths(starts, len(keys))
    mentions = np.add.reduceat(1 + words.in_title[phrases.firsts[places]], postings)
    coverage = np.add.reduceat((1 + np.log(mentions)) * hit_weights[hits], cells) ** _COVERAGE_POWER
    worths = np.add.reduceat(phrases.worths[places], starts) / counts
    scores = worths * coverage * inside / spreads.repeat(spreads)[cells]

    best = (inside > 1).nonzero()[0]
    best = best[np.lexsort((-scores[best], owners[cells[best]]))]
    return _Candidates(owners[cells[best]], inside[best], starts[best], counts[best], places)


def _choices(
    group: int, candidates: _Candidates, phrases: _Phrases, words: TopicWords
) -> Iterator[list[int]]:
    """A few places of each of a group's best phrases, with its completions before it."""
    first, last = candidates.groups.searchsorted((group, group + 1)).tolist()
    best = slice(first, min(last, first + _MOST_TRIES))
    starts, counts = candidates.starts[best].tolist(), candidates.counts[best].tolist()
    hit_counts = candidates.hit_counts[best].tolist()

    def stems(choice: int) -> bytes:
        place = candidates.places.item(starts[choice])
        return words.stems[phrases.firsts.item(place) : phrases.lasts.item(place) + 1].tobytes()

    for choice, hit_count in enumerate(hit_counts):
        own = stems(choice)
        later = range(choice + 1, len(starts))
        longer = [n for n in later if hit_counts[n] >= _COMPLETING * hit_count and own in stems(n)]
        for n in (*longer, choice):
            yield candidates.places[
                starts[n] : starts[n] + min(counts[n], _MOST_SPELLINGS)
            ].tolist()


def _best_spelling(
    places: list[int], phrases: _Phrases, words: TopicWords, hits: Sequence[Analysed]
) -> str:
    """Running text shows a phrase's own letter case, which a title or a banner may not."""
    found = ""
    for place in places:
        first, last = phrases.firsts.item(place), phrases.lasts.item(place)
        hit, in_title = hits[words.hit_of.item(first)], words.in_title.item(first)
        text = hit.document.title if in_title else hit.document.text
        label = as_label(
            text, words.starts.item(first), words.ends.item(last), hit.analysis.language
        )
        if not label:
            break
        if not in_title and not label.isupper():
            return label
        if not found or found.isupper():
            found = label
    return found


def _bare(label: str) -> str:
    return "".join(filter(str.isalnum, fold(label)))
