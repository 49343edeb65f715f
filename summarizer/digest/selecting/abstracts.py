"""The sentence in which a long hit says what it is about: "This paper presents ..."."""

import re

from summarizer.arrays import Mask
from summarizer.digest.findings import Findings
from summarizer.text import traits
from summarizer.text.english import WHOLE_TEXTS

# It is among so many of the hit's first sentences, and within so many characters of its start.
_SENTENCES, _CHARS = 8, 4000
# A sentence with this much of the query mentions it.
_MENTION = 0.75
# "Will" only announces what is to come.
_OPENS_AS_ABSTRACT = re.compile(
    rf"(?:(?:In\s+t|T)his\s+(?:{WHOLE_TEXTS}),?\s+(?:we\s+)?+|(We)\s+)(?!will)[a-z]"
)


def find_abstracts(found: Findings, showable: Mask) -> list[int]:
    """At most one for each hit, if the sentence or the hit's title has the query."""
    pool, is_titled = found.pool, found.matches.is_titled
    is_early = (pool.positions < _SENTENCES) & (pool.sentences["start"] < _CHARS)
    is_on_query = (found.passages.coverage >= _MENTION) | is_titled[pool.hit_of]
    likely = showable & is_early & is_on_query & pool.having(traits.COMPLETE)
    firsts = {
        pool.hit_of.item(sentence): sentence
        for sentence in reversed(likely.nonzero()[0].tolist())
        if (match := _OPENS_AS_ABSTRACT.match(pool.text(sentence)))
        # Further in, "we" may be anyone.
        and not (match[1] and pool.positions.item(sentence))
    }
    return list(firsts.values())
