"""How much each sentence tells of the query itself, whatever the other hits say."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, run_starts
from summarizer.digest.selecting.definitions import PLAIN, defining_scores
from summarizer.hits.matches import Matches
from summarizer.hits.passages.finding import Passages
from summarizer.hits.pool import Pool

# A sentence with this much of the query mentions it.
_MENTION = 0.6
# The query is the sentence's subject if at most about so many words come before it.
_WORDS_BEFORE_SUBJECT = 4
# A hit that mentions the query often knows more of it, by this power of the count.
_OFTEN = 0.3
# What a sentence loses at the end of its document, where details and side issues stand.
_LATE = 0.4
_DEFINING = 4
# A text that has used a term so many times is past defining it.
_EARLY_MENTIONS = 12


class Explaining(Struct):
    scores: Floats
    # How many words stand before each sentence's first query word.
    words_before: Ints
    # The sentence that says best what the query's term is, if any plainly does.
    definition: int | None


def explaining(pool: Pool, matches: Matches, passages: Passages, fitness: Floats) -> Explaining:
    """A text explains a thing where it first mentions it, and with it as the subject.

    `fitness` is 0 for the sentences that may not be shown.
    """
    coverage = passages.coverage
    mentions = (coverage >= _MENTION).nonzero()[0]
    earlier = mentions.searchsorted(np.arange(pool.size))
    earlier -= mentions.searchsorted(pool.first_sentences)[pool.hit_of]
    counts = 1 + np.bincount(pool.hit_of[mentions], minlength=len(pool.hits))
    tokens = pool.query_tokens[run_starts(pool.sentence_of[pool.query_tokens])]
    sentences = pool.sentence_of[tokens]

    scores = coverage**2 * (1 + 1 / (1 + earlier))
    sizes = np.array([len(document.text) for document in pool.documents])
    scores *= 1 - _LATE * pool.sentences["start"] / sizes[pool.hit_of]
    scores *= ((counts / counts.max(initial=1)) ** _OFTEN)[pool.hit_of]
    words_before = np.zeros(pool.size, np.intp)
    words_before[sentences] = tokens - pool.first_tokens[sentences]
    scores *= 1 + 1 / (1 + words_before / _WORDS_BEFORE_SUBJECT)
    if not matches.phrase or not len(matches.with_phrase):
        return Explaining(scores, words_before, None)
    defining = defining_scores(pool, matches.phrase, scores * fitness)
    scores *= 1 + _DEFINING * defining**2
    plain = scores * np.sqrt(fitness) * (defining >= PLAIN) * (earlier < _EARLY_MENTIONS)
    return Explaining(scores, words_before, int(plain.argmax()) if plain.any() else None)
