"""Boilerplate that no list knows: a line that hits repeat word for word, apart from their story."""

import numpy as np

from summarizer.digest.pool import Pool
from summarizer.text import traits

_EDGE_SENTENCES = 2
_FEWEST_SENTENCES = 4
# A line belongs to its story when more than this share of its words recur there.
_MOST_RECURRING = 0.25


def is_furniture(pool: Pool, sentences: list[int]) -> bool:
    lead = sentences[0]
    wording = pool.sentences.item(lead)[2:4]
    if pool.query_counts.item(lead) or any(
        pool.sentences.item(s)[2:4] != wording for s in sentences
    ):
        return False
    hits = pool.hit_of[sentences]
    counts, places = pool.sentence_counts[hits], pool.positions[sentences]
    outlets = {pool.documents[hit].source for hit in hits.tolist()}
    at_edges = (np.minimum(places + 1, counts - places) <= _EDGE_SENTENCES).all()
    closes = (counts - places <= _EDGE_SENTENCES).all() and counts.min() >= _FEWEST_SENTENCES
    suspect = (
        (at_edges and len(outlets) == 1 and "" not in outlets)
        or (at_edges and pool.traits.item(lead) & traits.PERSONAL and len(sentences) > 2)
        or (closes and len(sentences) >= max(3, len(pool.hits) / 2))
    )
    return bool(suspect) and _recurring(pool, sentences) <= _MOST_RECURRING


def _recurring(pool: Pool, sentences: list[int]) -> float:
    own = pool.content_stems(sentences[0])
    shares = []
    for sentence in sentences:
        analysis = pool.hits[pool.hit_of.item(sentence)].analysis
        stems = analysis.tokens["stem"].tolist() + analysis.title_tokens["stem"].tolist()
        shares.append(sum(stems.count(stem) > 1 for stem in own) / max(len(own), 1))
    return sum(shares) / len(shares)
