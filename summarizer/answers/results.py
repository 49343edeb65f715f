"""What a question gets back. These encode to the reply of `GET /api/answer`."""

from typing import Literal

from msgspec import Struct

from summarizer.documents import Span

MAX_ANSWERS = 5

Kind = Literal["factoid", "definition", "none"]


class Source(Span, kw_only=True):
    """A sentence that gives an answer, and what names its document."""

    title: str
    source: str
    date: str


class Answer(Span, kw_only=True):
    # The estimated chance that the answer is right.
    confidence: float
    sentence: Span
    # The sentence with its two neighbours.
    passage: Span
    # One for each document that agrees, the answer's own first.
    sources: list[Source]


class Answers(Struct):
    kind: Kind
    # One of Li and Roth's classes, or None if the query is no question.
    type: str | None
    focus: str | None
    # Best first.
    answers: list[Answer]
