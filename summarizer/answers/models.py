"""The small linear models that ship as JSON: a weight for each named feature."""

import math
from functools import cache

import msgspec

from summarizer.answers.lexicon import DATA

Weights = dict[str, float]


@cache
def model(name: str) -> dict[str, Weights]:
    return msgspec.json.decode((DATA / f"{name}.json").read_bytes(), type=dict[str, Weights])


def score_of(features: Weights, weights: Weights) -> float:
    return sum(weights.get(name, 0.0) * value for name, value in features.items())


def chance_of(features: Weights, weights: Weights) -> float:
    """Logistic regression."""
    return (1 + math.tanh(score_of(features, weights) / 2)) / 2
