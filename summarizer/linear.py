"""Small linear models with a weight for each named feature. They ship as JSON."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Floats

# The weight named "bias" needs no feature.
Weights = dict[str, float]
# For each feature, its value for every candidate.
Features = dict[str, NDArray[Any]]


@cache
def stored_weights(path: Path) -> dict[str, Weights]:
    """The named models of a file that a script in training/ wrote."""
    return msgspec.json.decode(path.read_bytes(), type=dict[str, Weights])


def score_of(features: Mapping[str, Any], weights: Weights) -> Any:
    """The weighted sum of numbers, or of arrays. A feature without a weight counts for nothing."""
    terms = [weights[name] * value for name, value in features.items() if name in weights]
    return sum(terms, weights.get("bias", 0.0))


def probability(score: float) -> float:
    """The chance that these log-odds stand for."""
    return (1 + math.tanh(score / 2)) / 2


def logistic(features: Weights, weights: Weights) -> float:
    return probability(score_of(features, weights))


def log_odds(chance: float) -> float:
    """Smoothed, so that they are finite at 0 and 1."""
    return math.log((chance + 1e-3) / (1 - chance + 1e-3))


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(initial=-np.inf))
    shares: Floats = odds / odds.sum()
    return shares


def rows_of_features(features: Features) -> list[Weights]:
    rows = np.array(list(features.values()), float).T.tolist()
    return [dict(zip(features, row, strict=True)) for row in rows]
