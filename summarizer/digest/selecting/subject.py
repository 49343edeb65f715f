"""What the hits have in common: how central each sentence is, and which hits are outliers."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, Mask, sums
from summarizer.digest.linking.vectors import Vectors
from summarizer.hits.pool import Pool

_FEWEST_HITS = 4
# The hits share a subject when the median one has this much of its vocabulary in many others.
_SHARED_SUBJECT = 0.25
# A hit is an outlier with less than this part of the median hit's share.
_OUTLIER_SHARE = 0.4
# A hit only touches on the query with so few mentions of each word, if neither its title nor its
# opening sentences announce it. The hit with the most must announce it, or have many.
_FEW_MENTIONS, _MANY_MENTIONS, _OPENING = 2, 5, 2


class Subject(Struct):
    # For each sentence, the mean share of the other hits that use its words.
    centrality: Floats
    # For each sentence, how many words it has that no other hit uses.
    novelty: Floats
    # For each hit, from 0 to 1, how much of the query it has beside the best hit.
    relevance: list[float]
    outliers: set[int]
    # The sentences without a query word, in hits that only touch on the query.
    off_query: Mask


def find_subject(pool: Pool, vectors: Vectors) -> Subject:
    count, at = len(pool.hits), vectors.opens_hit.nonzero()[0]
    stems, is_word = vectors.stems[at], vectors.is_content
    others = (np.bincount(stems) - 1) * is_word

    def by_sentence(values: Ints | Mask) -> Floats:
        return sums(vectors.sentences, values[vectors.stems], pool.size)

    centrality = by_sentence(others) / ((by_sentence(is_word) + 3) * max(count - 1, 1))
    novelty = by_sentence(is_word & (others == 0))
    passing = _passing(pool)
    relevance = _relevance(pool, passing)

    outliers = set()
    if count >= _FEWEST_HITS:
        hits = pool.hit_of[vectors.sentences[at]]
        widespread = sums(hits, (others >= max(2, count / 3))[stems], count) - pool.hit_query_counts
        shares = (widespread / (sums(hits, is_word[stems], count) + 1)).tolist()
        median = sorted(shares)[count // 2]
        if median >= _SHARED_SUBJECT:
            # A hit that fits the query better than most is what the reader came for.
            usual = sorted(relevance)[count // 2]
            low = (hit for hit, share in enumerate(shares) if share < _OUTLIER_SHARE * median)
            outliers = {hit for hit in low if relevance[hit] <= usual}
    off_query = np.array([hit in passing for hit in range(count)], bool)[pool.hit_of]
    return Subject(centrality, novelty, relevance, outliers, off_query & (pool.query_counts == 0))


def _relevance(pool: Pool, passing: set[int]) -> list[float]:
    matched = pool.hit_query_counts.tolist()
    best = max(matched, default=0)
    return [
        ((count + 0.5) / (best + 0.5)) ** 2 / (1 + (hit in passing))
        for hit, count in enumerate(matched)
    ]


def _passing(pool: Pool) -> set[int]:
    matched = pool.hit_query_counts.tolist()
    totals = np.bincount(pool.query_hits, minlength=len(matched)).tolist()
    mentions = [total / (count or 1) for total, count in zip(totals, matched, strict=True)]
    most = max(mentions, default=0)
    few = [hit for hit, count in enumerate(mentions) if count <= _FEW_MENTIONS]
    if not few or most <= _FEW_MENTIONS:
        return set()
    is_early = (pool.positions < _OPENING) & (pool.query_counts >= (pool.query_size + 1) // 2)
    early = set(pool.hit_of[is_early.nonzero()[0]].tolist())

    def announces(hit: int) -> bool:
        return hit in early or not pool.query_keys.isdisjoint(
            pool.hits[hit].analysis.title_tokens["stem"].tolist()
        )

    if most < _MANY_MENTIONS and not announces(mentions.index(most)):
        return set()
    return {hit for hit in few if not announces(hit)}
