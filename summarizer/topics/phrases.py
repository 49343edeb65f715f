"""The phrases in the hits that could be labels, and what each would be worth as one."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, Mask, count_in
from summarizer.text import traits
from summarizer.topics.words import TopicWords

_MOST_WORDS = 5
# A phrase's worth by how many of its words tell something beyond the query.
_WORTH = np.array([0, 0.6, 1.8, 2.0, 1.8, 1.4])
_WITH_QUERY = 1.4
# What is left of a phrase's worth where it is cut from a longer name, or may be no noun phrase.
_CUT_NAME, _LOOSE_EDGE = 0.15, 0.5


class Phrases(Struct):
    """Each place where such a phrase stands."""

    firsts: Ints
    lasts: Ints
    keys: Ints
    worths: Floats


def find_phrases(words: TopicWords) -> Phrases:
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
    return Phrases(firsts[kept], lasts[kept], keys[kept], worths[kept])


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
