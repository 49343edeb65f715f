"""Linear models over named features, some of whose weights may have only one sign."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from summarizer.arrays import Floats
from summarizer.linear import Weights

# The least and the most that a weight may be.
Bounds = dict[str, tuple[float | None, float | None]]
ANY, FOR, AGAINST = (None, None), (0.0, None), (None, 0.0)
FOLDS = 5


def matrix_of(rows: Sequence[Weights], names: Sequence[str]) -> Floats:
    """A row lacks the features that are 0, and the bias, which is 1."""
    return np.array([[row.get(name, name == "bias") for name in names] for row in rows], float)


def fit_softmax(lists: Sequence[tuple[Floats, Floats]], bounds: Bounds, penalty: float) -> Weights:
    """Weights that give the most votes to the worthiest rows of each list of features."""
    lists = [(features, worth) for features, worth in lists if worth.any()]
    features, worth = (np.concatenate(parts) for parts in zip(*lists, strict=True))
    sizes = np.array([len(worth) for _, worth in lists])
    firsts = sizes.cumsum() - sizes

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = features @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, firsts).repeat(sizes))
        total, right = np.add.reduceat(odds, firsts), np.add.reduceat(odds * worth, firsts) + 1e-12
        slopes = odds / total.repeat(sizes) - odds * worth / right.repeat(sizes)
        return float(np.log(total / right).sum()), slopes @ features

    return _minimum(loss, bounds, penalty)


def fit_logistic(
    examples: Sequence[tuple[Weights, bool, float]], bounds: Bounds, penalty: float = 0.5
) -> Weights:
    """Each example is its features, whether it is right, and how much it counts."""
    rows, rights, counts = zip(*examples, strict=True)
    features, is_right, count = matrix_of(rows, list(bounds)), np.array(rights), np.array(counts)

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = features @ weights
        value = count @ np.logaddexp(0, np.where(is_right, -scores, scores))
        return float(value), (count * (expit(scores) - is_right)) @ features

    return _minimum(loss, bounds, penalty)


def _minimum(
    loss: Callable[[Floats], tuple[float, Floats]], bounds: Bounds, penalty: float
) -> Weights:
    def penalised(weights: Floats) -> tuple[float, Floats]:
        value, slopes = loss(weights)
        return value + penalty * float(weights @ weights), slopes + 2 * penalty * weights

    start = np.zeros(len(bounds))
    best = minimize(penalised, start, jac=True, bounds=list(bounds.values()), tol=1e-7)
    return dict(zip(bounds, best.x.tolist(), strict=True))
