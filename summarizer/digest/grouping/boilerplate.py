"""Boilerplate that no list knows: a line that hits repeat word for word, apart from their story."""

from summarizer.hits.pool import Pool
from summarizer.text import traits

_EDGE_SENTENCES = 2
_FEWEST_SENTENCES = 4
# A line belongs to its story when more than this share of its words recur there.
_MOST_RECURRING = 0.25


def is_boilerplate(pool: Pool, sentences: list[int]) -> bool:
    lead = sentences[0]
    if pool.query_counts.item(lead) or not pool.are_verbatim(sentences):
        return False
    hits = list(map(pool.hit_of.item, sentences))
    counts = list(map(pool.sentence_counts.item, hits))
    positions = map(pool.positions.item, sentences)
    places = [(place + 1, count - place) for place, count in zip(positions, counts, strict=True)]
    if max(min(place) for place in places) > _EDGE_SENTENCES:
        return False
    outlets = {pool.documents[hit].source for hit in hits}
    closes = min(counts) >= _FEWEST_SENTENCES and all(left <= _EDGE_SENTENCES for _, left in places)
    suspect = (
        (len(outlets) == 1 and "" not in outlets)
        or (pool.traits.item(lead) & traits.PERSONAL and len(sentences) > 2)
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
