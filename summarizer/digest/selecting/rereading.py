"""The relevance model's opinion on the sentences that may open a digest.

It also finds those that tell of the query in other words, or leave to their title what it implies.
"""

from collections import Counter

import numpy as np

from summarizer.arrays import Floats, Mask, best_first, highest
from summarizer.digest.selecting.telling import WEIGHTS, typed_words
from summarizer.hits.pool import Pool
from summarizer.linear import Features, score_of, stored_weights
from summarizer.models import Models

# About 1,800 tokens, with the query before each sentence.
_MOST_CHARS = 8000
_MOST_OF_A_HIT = 20
# Below these log-odds, the model's opinion seldom gets a sentence shown.
_HOPELESS = -1.5


def reread(pool: Pool, features: Features, among: Mask, models: Models) -> Floats:
    """Log-odds for the most promising of these sentences, if the model finds them relevant, and
    minus infinity for all others."""
    weights, query = stored_weights(WEIGHTS)["close"], typed_words(pool)
    promise = np.where(among, score_of(features, weights) + _rarity(pool) / 2, -np.inf)
    chosen, taken, chars = list[int](), Counter[int](), 0
    for sentence in best_first(promise)[: np.count_nonzero(promise > _HOPELESS)].tolist():
        hit, cost = pool.hit_of.item(sentence), len(query) + len(pool.text(sentence))
        if chars + cost > _MOST_CHARS:
            break
        if taken[hit] < _MOST_OF_A_HIT:
            chosen.append(sentence)
            taken[hit] += 1
            chars += cost
    read = {name: values[chosen] for name, values in features.items()}
    read["relevance"] = relevance = relevance_of(pool, chosen, models)
    found = np.full(pool.size, -np.inf)
    found[chosen] = np.where(relevance > 0, score_of(read, weights), -np.inf)
    return found


def relevance_of(pool: Pool, sentences: list[int], models: Models) -> Floats:
    query = typed_words(pool)
    return models.relevance((query, " ".join(pool.text(s).split())) for s in sentences)


def _rarity(pool: Pool) -> Floats:
    """How much rarer each sentence's rarest query word is than the commonest, as a logarithm."""
    _, words, counts = np.unique(
        pool.stems[pool.query_tokens], return_inverse=True, return_counts=True
    )
    rarities = np.log(counts.max() / counts[words])
    return highest(pool.sentence_of[pool.query_tokens], rarities, pool.size)
