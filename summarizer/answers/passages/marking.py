"""The words that the reader marks as answers in a window."""

import re

import numpy as np
from msgspec import Struct

from summarizer.answers.passages.scoring import Passages
from summarizer.answers.passages.windows import Window
from summarizer.answers.question.parsing import Question
from summarizer.hits.pool import Pool
from summarizer.linear import softmax
from summarizer.models import Models, Reading

_MARKS = 3
# A short span that holds a better one takes its place if it has this share.
_FULLER, _FULLER_WORDS = 0.1, 5
_GIVEN_NAME = r"\b(?!(?:Mr|Mrs|Ms|Miss|Dr|Lord|Lady|President|The|But|And) )[A-Z][\w.-]*"


class Marked(Struct):
    """Words that the reader takes for an answer, as offsets in their sentence's document."""

    sentence: int
    start: int
    end: int
    # Against the window's holding no answer.
    log_odds: float


def read(
    question: Question, passages: Passages, windows: list[Window], models: Models
) -> list[list[Marked]]:
    """What the reader marks in each window, best first."""
    pairs = [(_asked_of(window, question, passages), window.text) for window in windows]
    readings = zip(windows, models.read(pairs), strict=True)
    return [_marked_in(passages.pool, window, reading) for window, reading in readings]


def _asked_of(window: Window, question: Question, passages: Passages) -> str:
    """The question, with "Holt" for "Ann Holt" if that is how the window calls its hit's Ann Holt.

    The reader would take "Mrs Holt" for someone else.
    """
    text, hit = question.written, passages.pool.hit_of.item(window.sentence)
    for *given, last in question.names:
        name = question.text[given[0].start : last.end] if given else ""
        # A hyphen or an apostrophe makes one name of its parts: "Spider-Man", "O'Neill".
        if last.capital and name.endswith(f" {last.written}"):
            surname = rf"(?<![\w'’-]){re.escape(last.written)}\b"
            is_full = re.search(rf"{_GIVEN_NAME} {surname}", window.text)
            is_known = passages.in_hit[hit, question.numbers(given)].all()
            if is_known and not is_full and re.search(surname, window.text):
                text = text.replace(name, last.written)
    return text


def _marked_in(pool: Pool, window: Window, reading: Reading) -> list[Marked]:
    """The reader's best spans that do not overlap. Each ends with its sentence at the latest."""
    spans = [span for span in reading.spans if span.start >= window.body]
    shares = softmax(np.array([span.score for span in spans])).tolist()
    shift, marks = window.start - window.body, list[Marked]()
    for span, share in zip(spans, shares, strict=True):
        start, end = span.start + shift, span.end + shift
        if earlier := next((m for m in marks if m.start < end and start < m.end), None):
            is_fuller = start <= earlier.start and earlier.end <= end and share >= _FULLER
            place = _whole_words(pool, window, start, end) if is_fuller else None
            if place and len(window.text[span.start : span.end].split()) <= _FULLER_WORDS:
                earlier.sentence, earlier.start, earlier.end = place
        elif place := _whole_words(pool, window, start, end):
            marks.append(Marked(*place, span.score - reading.no_answer))
    return marks[:_MARKS]


def _whole_words(pool: Pool, window: Window, start: int, end: int) -> tuple[int, int, int] | None:
    """The sentence of a span's first word, and the span with no word cut. None if it has none."""
    for sentence in window.sentences:
        tokens, bounds = pool.tokens[pool.tokens_in(sentence)], pool.sentences[sentence]
        starts, ends = tokens["start"], tokens["start"] + tokens["length"]
        if (inside := (ends > start) & (starts < end)).any():
            start = int(max(min(start, starts[inside][0]), bounds["start"]))
            words_end = int(min(ends[inside][-1], bounds["end"]))
            shift = window.body - window.start
            marks = window.text[words_end + shift : min(end, int(bounds["end"])) + shift]
            return sentence, start, words_end + len(marks.rstrip(" .,;:"))
    return None
