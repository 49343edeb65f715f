"""What a question gets back. These encode to the reply of `GET /api/answer`."""

from typing import Literal

from msgspec import Struct

from summarizer.documents import Span
from summarizer.settings import Depth

MAX_ANSWERS = 5

Kind = Literal["factoid", "definition", "passage", "none"]


class Source(Span, kw_only=True):
    """A sentence that gives an answer, and what names its document."""

    title: str
    source: str
    date: str


class Answer(Span, kw_only=True):
    # The estimated chance that the answer is right.
    confidence: float
    sentence: Span
    # The sentence with its two neighbours or, where a passage was asked for, that passage.
    passage: Span
    # One for each independent document that gives this answer, the answer's own first.
    sources: list[Source]
    # Other sources give another answer, which is then marked so too.
    disputed: bool = False
    # In a dispute, the most recent dated source gives this answer.
    latest: bool = False


class Answers(Struct):
    kind: Kind
    # One of Li and Roth's classes, or None if the query is no question.
    type: str | None
    focus: str | None
    # Best first.
    answers: list[Answer]
    reading: Depth = "quick"

    def sure(self, least_confidence: float) -> list[Answer]:
        """What may be stated: the best answer, each side of a dispute, or nothing.

        A term may have several meanings, and passages may complete each other, so for those the
        next ones come too if they are sure enough.
        """
        if sides := [answer for answer in self.answers if answer.disputed]:
            return sides if sum(side.confidence for side in sides) >= least_confidence else []
        most = {"definition": 3, "passage": 2}.get(self.kind, 1)
        return [answer for answer in self.answers[:most] if answer.confidence >= least_confidence]
