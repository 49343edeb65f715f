"""A name for each group of hits: a whole phrase that many of them have and few others do."""

import re
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from summarizer.digest.arrays import Floats, Ints, Mask, run_lengths, run_starts, sort_pairs
from summarizer.digest.topic_words import TopicWords
from summarizer.documents import Document
from summarizer.text import traits
from summarizer.text.words import fold

_MOST_WORDS = 5
_MOST_CHARS = 50
_TRIES = 20
# By the number of words that are neither stop words nor the query's.
_WORTH = np.array([0, 1, 1.7, 1.9, 1.9, 1.7])
_WITH_QUERY = 1.4
# What is left of a phrase's worth where it is cut from a longer name, or may be no noun phrase.
_CUT_NAME, _LOOSE_EDGE = 0.15, 0.5
_BARE_NUMBER = 0.1
_UNREADABLE = re.compile(r"[^\w\s'’&.,+#\-\u0300-\u0e7f]|_|[^\W\d][.,]|^\d?\d?$")
_IN_ADDRESS = re.compile(r"[/@_=&#]|\w\.")


class _Phrases(Struct):
    """Each place where a phrase stands that could be a label."""

    firsts: Ints
    lasts: Ints
    keys: Ints
    worths: Floats


def label_groups(words: TopicWords, groups: Ints, documents: Sequence[Document]) -> dict[int, str]:
    """Distinct labels, largest group first. A group whose hits share no phrase gets none."""
    phrases, sizes = _phrases(words), np.bincount(groups)
    candidates = _ranked(phrases, words, groups)
    owners = groups[words.hit_of[phrases.firsts[candidates]]]
    edges = owners.searchsorted(np.arange(len(sizes) + 1)).tolist()
    labels: dict[int, str] = {}
    taken = {_bare(document.source) for document in documents if document.source}
    for group in (-sizes).argsort(kind="stable")[: np.count_nonzero(sizes > 1)].tolist():
        for phrase in candidates[edges[group] : edges[group + 1]][:_TRIES].tolist():
            label = _written(
                words, phrases.firsts.item(phrase), phrases.lasts.item(phrase), documents
            )
            if label and _bare(label) not in taken:
                labels[group] = label
                taken.add(_bare(label))
                break
    return labels


def _phrases(words: TopicWords) -> _Phrases:
    is_edge = ~words.is_stop & ~words.is_furniture
    is_content = is_edge & ~words.is_query
    is_number = words.traits & (traits.NUMBER | traits.CALENDAR) > 0
    # Whether each word, and the one past the last, carries on the phrase before it.
    follows = np.append((words.gaps <= 1) & ~words.is_furniture, False)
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

    def count(flags: Mask) -> Ints:
        totals: Ints = flags.cumsum()
        return totals[lasts] - totals[firsts] + flags[firsts]

    worths = _WORTH[count(is_content)] * opening[firsts] * closing[lasts]
    has_query = count(words.is_query) > 0
    worths[has_query] *= _WITH_QUERY
    worths[~has_query & (count(is_content & ~is_number) == 0)] *= _BARE_NUMBER
    return _Phrases(firsts, lasts, keys, worths)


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
    opening[~is_introduced] *= _LOOSE_EDGE
    runs_on = joined & ~words.is_stop[1:] & (is_capital[1:] | ~is_capital[:-1])
    closing[:-1][runs_on] *= _LOOSE_EDGE
    return opening, closing


def _ranked(phrases: _Phrases, words: TopicWords, groups: Ints) -> Ints:
    """The best place of each phrase that two hits of a group share, by group and best first."""
    hits = words.hit_of[phrases.firsts]
    hit_bits = len(groups).bit_length()
    by_group = groups.argsort(kind="stable").argsort()
    keys = phrases.keys.astype(np.intp) << hit_bits | by_group[hits]
    order = keys.argsort(kind="stable")
    keys, worths = keys[order], phrases.worths[order]
    postings = run_starts(keys).nonzero()[0]
    means = np.add.reduceat(worths, postings) / run_lengths(postings, len(keys))
    owners, opens = groups[hits[order[postings]]], run_starts(keys[postings] >> hit_bits)
    spreads = run_lengths(opens.nonzero()[0], len(opens))
    cells = (opens | run_starts(owners)).nonzero()[0]
    inside = run_lengths(cells, len(opens))
    scores = np.add.reduceat(means, cells) * inside / spreads.repeat(spreads)[cells]

    firsts = postings[cells]
    cell_of = np.arange(len(cells)).repeat(run_lengths(firsts, len(keys)))
    # Running text shows a phrase's own letter case, which a title may not.
    looks = worths + ~words.in_title[phrases.firsts[order]]
    is_best = (looks == np.maximum.reduceat(looks, firsts)[cell_of]).nonzero()[0]
    places = order[is_best[run_starts(cell_of[is_best])]]
    shared = ((inside > 1) & (scores > 0)).nonzero()[0]
    return places[shared[np.lexsort((-scores[shared], owners[cells[shared]]))]]


def _written(words: TopicWords, first: int, last: int, documents: Sequence[Document]) -> str:
    """The phrase as its hit has it, or nothing if it would not read as a label."""
    document = documents[words.hit_of.item(first)]
    text = document.title if words.in_title[first] else document.text
    start, end = words.starts.item(first), words.ends.item(last)
    label = " ".join(text[start:end].split())
    if len(label) > _MOST_CHARS or _UNREADABLE.search(label):
        return ""
    if _IN_ADDRESS.fullmatch(text[start - 1 : start]) or re.match(
        r"[/@_=]|\.[a-z]", text[end : end + 2]
    ):
        return ""
    return label[0].upper() + label[1:] if label.split()[0].islower() else label


def _bare(label: str) -> str:
    return "".join(filter(str.isalnum, fold(label)))
