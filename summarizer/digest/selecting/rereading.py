"""The relevance model's second opinion on the sentences that may open a digest."""

from collections import Counter

import numpy as np

from summarizer.arrays import Floats, best_first
from summarizer.digest.selecting.telling import WEIGHTS, typed_words
from summarizer.hits.pool import Pool
from summarizer.linear import Features, score_of, stored_weights
from summarizer.models import Models

# About 600 tokens, with the query before each sentence.
_MOST_CHARS = 2500
_MOST_OF_A_HIT = 3
# Below these log-odds, the model's opinion cannot get a sentence shown.
_HOPELESS = 0


def reread(pool: Pool, log_odds: Floats, models: Models) -> Floats:
    """New log-odds for the likeliest sentences. The others keep theirs, if those are lower."""
    chosen, taken, chars, query = list[int](), Counter[int](), 0, typed_words(pool)
    for sentence in best_first(log_odds)[: np.count_nonzero(log_odds > _HOPELESS)].tolist():
        hit, cost = pool.hit_of.item(sentence), len(query) + len(pool.text(sentence))
        if taken[hit] < _MOST_OF_A_HIT and chars + cost <= _MOST_CHARS:
            chosen.append(sentence)
            taken[hit] += 1
            chars += cost
    found: Floats = np.minimum(log_odds, _HOPELESS)
    features = reading_features(pool, chosen, log_odds, models)
    found[chosen] = score_of(features, stored_weights(WEIGHTS)["close"])
    return found


def reading_features(
    pool: Pool, sentences: list[int], log_odds: Floats, models: Models
) -> Features:
    query = typed_words(pool)
    relevance = models.relevance((query, " ".join(pool.text(s).split())) for s in sentences)
    return {"quick": log_odds[sentences], "relevance": relevance}
