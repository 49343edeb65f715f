"""The small local models of close reading. Importing this package loads none of them."""

from summarizer.models.folder import installed_models
from summarizer.models.inference import Models
from summarizer.models.results import (
    CONTRADICTION,
    ENTAILMENT,
    NEUTRAL,
    AnswerSpan,
    Reading,
)

__all__ = [
    "CONTRADICTION",
    "ENTAILMENT",
    "NEUTRAL",
    "AnswerSpan",
    "Models",
    "Reading",
    "installed_models",
]
