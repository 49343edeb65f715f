"""Questions that no few words answer, and that need a passage."""

import re
from typing import Literal

from summarizer.answers.question.detection import COMPARING
from summarizer.answers.question.focus import COMMANDS
from summarizer.answers.question.parsing import Question
from summarizer.answers.question.words import ASKING, AUXILIARIES

Need = Literal["reason", "method", "yes or no", "comparison"]

_CHOICE = re.compile(r"^(?:which|who|what)\b.* (?:\w+er|more|less)\b.*[,:] .* or ")
_OUTCOME = re.compile(r"^(?:what happen(?:s|ed) (?:when|if|to|after)|describe|explain)\b")


def passage_need(question: Question) -> Need | None:
    """None for a question that asks for a fact."""
    text, (opener, *following) = question.text.lower(), question.manner
    if question.words[0].plain in AUXILIARIES or opener not in ASKING | COMMANDS:
        return "comparison" if COMPARING.search(text) else "yes or no"
    if opener == "why" or question.manner == ["how", "come"]:
        return "reason"
    is_manner = opener == "how" and (not following or following[0] in {*AUXILIARIES, "to"})
    if (COMPARING.search(text) and (is_manner or opener == "what")) or _CHOICE.match(text):
        return "comparison"
    return "method" if is_manner or _OUTCOME.match(text) else None
