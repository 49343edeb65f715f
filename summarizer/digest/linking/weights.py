"""The logistic models of agreement. Each stage starts from the log-odds of the one before it."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import exp
from typing import Any, Literal

import msgspec

Stage = Literal["links", "wording", "reading"]


def log_odds(stage: Stage, features: Mapping[str, Any]) -> Any:
    """The weighted sum of named features, which are numbers or arrays with one for each pair."""
    weights = stored_weights()[stage]
    return sum([weights[name] * value for name, value in features.items()], weights["bias"])


def probability(odds: float) -> float:
    return 1 / (1 + exp(-odds))


@cache
def stored_weights() -> dict[Stage, dict[str, float]]:
    """As `python -m training.agreement` fitted them."""
    stored = files("summarizer.digest.linking") / "data" / "weights.json"
    return msgspec.json.decode(stored.read_bytes(), type=dict[Stage, dict[str, float]])
