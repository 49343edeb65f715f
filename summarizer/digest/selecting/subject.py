"""What the hits have in common: how central each sentence is, and which hits are outliers."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, Mask, sums
from summarizer.digest.linking.vectors import Vectors
from summarizer.hits.passages.finding import ON_QUERY, Passages
from summarizer.hits.pool import Pool

_FEWEST_HITS = 4
# The hits share a subject when the median one has this much of its vocabulary in many others.
_SHARED_SUBJECT = 0.25
# A hit is an outlier with less than this part of the median hit's share.
_OUTLIER_SHARE = 0.4


class Subject(Struct):
    # For each sentence, the mean share of the other hits that use its words.
    centrality: Floats
    # For each sentence, how many words it has that no other hit uses.
    novelty: Floats
    # For each hit, from 0 to 1, how much of the query it has beside the best hit.
    relevance: list[float]
    # The same, but less for a hit that only touches on the query.
    interest: Floats
    # For each sentence, from 0 to 1, how surely it is on the query, and whether it is not.
    nearness: Floats
    off_query: Mask
    # The sentences that at best stand near the query, in a hit that has other subjects too.
    is_background: Mask
    # The sentences off the query, in hits that are not about it.
    is_remote: Mask
    outliers: set[int]
    # The query names one thing, which a point's lead should then name too.
    is_term: bool

    def is_off_query(self, lead: int, sentences: list[int], support: int) -> bool:
        """Whether a point is. Two texts on many subjects share a side remark by chance."""
        shown = [lead] if self.is_term else sentences
        is_chance = support <= 2 and all(map(self.is_background.item, shown))
        return is_chance or all(map(self.is_remote.item, shown))


def find_subject(pool: Pool, vectors: Vectors, passages: Passages) -> Subject:
    at, read = vectors.opens_hit.nonzero()[0], pool.sentence_counts.nonzero()[0]
    stems, is_word, count = vectors.stems[at], vectors.is_content, len(read)
    others = (np.bincount(stems) - 1) * is_word

    def by_sentence(values: Ints | Mask) -> Floats:
        return sums(vectors.sentences, values[vectors.stems], pool.size)

    centrality = by_sentence(others) / ((by_sentence(is_word) + 3) * max(count - 1, 1))
    novelty = by_sentence(is_word & (others == 0))

    outliers, relevance = set(passages.missing), passages.hit_relevance
    interest = relevance / (1 + passages.is_passing)
    hits, size = pool.hit_of[vectors.sentences[at]], len(pool.hits)
    if outliers and outliers.issuperset(hits.tolist()):
        # The hits that have the query say nothing, so the others are all there is.
        outliers.difference_update(read.tolist())
    if count >= _FEWEST_HITS:
        widespread = sums(hits, (others >= max(2, count / 3))[stems], size) - pool.hit_query_counts
        words = sums(hits, is_word[stems], size)[read]
        # A long hit has many words that short ones lack, and is no outlier for that.
        shares = widespread[read] / (np.minimum(words, np.sort(words)[count // 2]) + 1)
        median = np.sort(shares)[count // 2]
        if median >= _SHARED_SUBJECT:
            # A hit that fits the query better than most is what the reader came for.
            is_usual = interest[read] <= np.sort(interest[read])[count // 2]
            outliers.update(read[is_usual & (shares < _OUTLIER_SHARE * median)].tolist())
    nearness = passages.relevance
    off_query = nearness < ON_QUERY
    is_background = off_query | passages.is_background
    return Subject(
        centrality, novelty, relevance.tolist(), interest, nearness, off_query, is_background,
        passages.is_remote, outliers, passages.is_term,
    )  # fmt: skip
