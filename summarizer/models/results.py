"""What the models give back."""

from typing import NamedTuple

# The columns of `Models.entailment`, in the order in which the model was trained.
CONTRADICTION, ENTAILMENT, NEUTRAL = range(3)


class AnswerSpan(NamedTuple):
    """`passage[start:end]` as an answer. Its score is the sum of the start and end logits."""

    start: int
    end: int
    score: float


class Reading(NamedTuple):
    """A passage's likeliest answers, best first, and the score of its holding none.

    `span.score - no_answer` is the log-odds of a span against no answer, and can be compared
    between passages.
    """

    spans: tuple[AnswerSpan, ...]
    no_answer: float
