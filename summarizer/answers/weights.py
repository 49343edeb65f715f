"""The small linear models that ship as JSON: a weight for each named feature."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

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


def logistic(features: Weights, weights: Weights) -> float:
    """Logistic regression."""
    score = sum(weights.get(name, 0.0) * value for name, value in features.items())
    return (1 + math.tanh(score / 2)) / 2
