"""The small linear models that ship as JSON: a weight for each named feature."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Floats

DATA = Path(__file__).with_name("data")

Weights = dict[str, float]
# For each feature, its value for every candidate.
Features = dict[str, NDArray[Any]]


@cache
def table(name: str) -> NDArray[Any]:
    return np.asarray(np.load(DATA / f"{name}.npy", mmap_mode="r"))


@cache
def weights_of(name: str) -> dict[str, Weights]:
    return msgspec.json.decode((DATA / f"{name}.json").read_bytes(), type=dict[str, Weights])


def rows_of_features(features: Features) -> list[Weights]:
    rows = np.array(list(features.values()), float).T.tolist()
    return [dict(zip(features, row, strict=True)) for row in rows]


def score_of(features: Weights, weights: Weights) -> float:
    return sum(weights.get(name, 0.0) * value for name, value in features.items())


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(initial=-np.inf))
    shares: Floats = odds / odds.sum()
    return shares


def log_odds(probability: float) -> float:
    return math.log((probability + 1e-3) / (1 - probability + 1e-3))


def logistic(features: Weights, weights: Weights) -> float:
    return (1 + math.tanh(score_of(features, weights) / 2)) / 2
