"""The logistic models of agreement. Each stage starts from the log-odds of the one before it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from summarizer.linear import score_of, stored_weights

# `python -m training.agreement` fits them.
WEIGHTS = Path(__file__).with_name("data") / "weights.json"


def log_odds(stage: Literal["links", "wording", "reading"], features: Mapping[str, Any]) -> Any:
    return score_of(features, stored_weights(WEIGHTS)[stage])
