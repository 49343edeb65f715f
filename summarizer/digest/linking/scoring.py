"""How likely each two linked sentences are to say the same, judged from the links alone.

Cosines of 0.3 mean one fact among reports of one story, and little among unrelated hits. This
score allows for that, and is cheap enough for every link.
"""

from collections import defaultdict
from math import log

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask, sums
from summarizer.digest.linking.links import Links
from summarizer.digest.linking.weights import log_odds
from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits

# Hits on as many subjects, and reports of one story, are about this alike. Very many hits or very
# short ones fall outside that range for other reasons.
_UNRELATED, _ONE_STORY = 0.015, 0.3
# Most hit lists of a news search are less alike than the first, and most of one story more than
# the second.
_MIXED, _UNMIXED = 0.08, 0.18

# For each sentence, its likeness to each of its neighbours.
Graph = dict[int, dict[int, float]]


class Likeness(Struct):
    """The pairs that may say the same."""

    links: Links
    # For each link, from 0 to 1.
    scores: Floats
    graph: Graph
    # For each two hits, their links for each sentence: high when they tell the same story.
    hit_similarity: Floats
    # From 0 for reports of one story, to 1 for hits that tell several or miss the query.
    mixture: float
    # Also of the links that fall short of the merge threshold.
    all_scores: Floats


def score_links(pool: Pool, links: Links, settings: Settings) -> Likeness:
    hit_similarity, total_similarity = hit_similarity_of(pool, links)
    features = link_features(pool, links, hit_similarity, total_similarity)
    scores = 1 / (1 + np.exp(-log_odds("links", features)))
    # A paraphrase is one whatever its hits are about.
    scores = np.maximum(scores, links.similarity * links.paraphrase)
    kept = scores >= settings.merge_threshold
    strong = links.where(kept)
    return Likeness(
        strong,
        scores[kept],
        graph_of(strong, scores[kept]),
        hit_similarity,
        _mixture(total_similarity, len(pool.hits)),
        scores,
    )


def _mixture(total_similarity: float, hit_count: int) -> float:
    mean = total_similarity / max(hit_count * (hit_count - 1), 1)
    return min(max((_UNMIXED - mean) / (_UNMIXED - _MIXED), 0), 1)


def graph_of(links: Links, scores: Floats) -> Graph:
    graph: Graph = defaultdict(dict)
    columns = links.first.tolist(), links.second.tolist(), scores.tolist()
    for first, second, score in zip(*columns, strict=True):
        graph[first][second] = graph[second][first] = score
    return dict(graph)


def hit_similarity_of(pool: Pool, links: Links) -> tuple[Floats, float]:
    """For each two hits, and added up over the hits of which anything is read."""
    count, hit_of = len(pool.hits), pool.hit_of
    pairs = hit_of[links.first] * count + hit_of[links.second]
    shared = sums(pairs, links.similarity, count * count).reshape(count, count)
    sizes = np.sqrt(np.maximum(pool.sentence_counts, 1))
    hit_similarity: Floats = (shared + shared.T + 0.1) / (sizes[:, None] * sizes)
    read = pool.sentence_counts > 0
    return hit_similarity, float(read @ hit_similarity @ read)


def link_features(
    pool: Pool, links: Links, hit_similarity: Floats, total_similarity: float
) -> dict[str, Floats | Mask | float]:
    first, second = links.first, links.second
    story = total_similarity / max(int(np.count_nonzero(pool.sentence_counts)), 1) ** 2
    one, other = pool.hit_of[first], pool.hit_of[second]
    # A pair is no evidence for itself.
    own_share = links.similarity / np.sqrt(pool.sentence_counts[one] * pool.sentence_counts[other])
    return {
        "similarity": links.similarity,
        "log_similarity": np.log(links.similarity),
        "paraphrase": links.paraphrase,
        "hit_similarity": np.log(hit_similarity[one, other] - own_share),
        "story_similarity": log(min(max(story, _UNRELATED), _ONE_STORY)),
        "one_personal": (pool.traits[first] ^ pool.traits[second]) & traits.PERSONAL > 0,
        "openings": 1 / (1 + np.maximum(pool.positions[first], pool.positions[second])),
    }
