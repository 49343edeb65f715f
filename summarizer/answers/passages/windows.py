"""What a model reads of a hit: a sentence, and as little around it as makes it understood."""

from collections.abc import Iterable

import numpy as np
from msgspec import Struct

from summarizer.answers.passages.scoring import Passages
from summarizer.answers.weights import softmax
from summarizer.hits.pool import Pool
from summarizer.models import Reading
from summarizer.text import traits

# A neighbour is read too if it adds this share of the keywords' weight.
_WORTH_BEFORE, _WORTH_AFTER = 0.1, 0.25
_HEADING_CHARS = 150
_CHARS_PER_TOKEN, _MARKER_TOKENS = 4.4, 4
_MARKS = 3
# A short span that holds a better one takes its place if it has this share.
_FULLER, _FULLER_WORDS = 0.1, 5
_SPACES = str.maketrans("\n\r\t\xa0", "    ")


class Window(Struct):
    # The sentence that it was chosen for, and all that it has.
    sentence: int
    sentences: range
    text: str
    # Where the sentences start in `text`, which may open with the hit's title or first sentence,
    # and in their document.
    body: int
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text) - self.body


class Marked(Struct):
    """Words that the reader takes for an answer, as offsets in their sentence's document."""

    sentence: int
    start: int
    end: int
    # Against the window's holding no answer.
    log_odds: float
    # Among the window's answers, with the spans that overlap it.
    share: float


def windows_within(offered: Iterable[Window], question: str, budget_tokens: int) -> list[Window]:
    """The first windows that add a sentence, until the budget is spent. One is always read."""
    windows: list[Window] = []
    spent = 0.0
    for window in offered:
        if any(window.sentence in other.sentences for other in windows):
            continue
        # A model remembers a text, so its reprints are free.
        if all(window.text != other.text for other in windows):
            spent += (len(question) + len(window.text)) / _CHARS_PER_TOKEN + _MARKER_TOKENS
        if windows and spent > budget_tokens:
            break
        windows.append(window)
    return windows


def window_at(passages: Passages, sentence: int, with_next: bool = False) -> Window:
    pool, hit = passages.pool, passages.pool.hit_of.item(sentence)
    first = last = sentence

    def gain(other: int) -> float:
        covered = passages.inside[first : last + 1].max(axis=0)
        return float(np.maximum(passages.inside[other] - covered, 0) @ passages.weights)

    leans = pool.traits.item(sentence) & traits.REFERS_BACK
    if passages.adjoins(sentence, -1) and (leans or gain(sentence - 1) >= _WORTH_BEFORE):
        first -= 1
    if passages.adjoins(sentence, 1):
        continues = with_next and not pool.traits.item(sentence + 1) & traits.OPENS_PARAGRAPH
        last += continues or gain(sentence + 1) >= _WORTH_AFTER
    document, opening = pool.documents[hit], pool.first_sentences.item(hit)
    is_missing = (passages.inside[first : last + 1].max(axis=0) == 0) & (
        passages.around[sentence] > 0
    )
    heading = ""
    if passages.titles[hit, is_missing].any():
        heading = f"{document.title[:_HEADING_CHARS]}. "
    elif opening < first - 1 and passages.inside[opening, is_missing].any():
        heading = f"{pool.text(opening)[:_HEADING_CHARS]} "
    start, end = int(pool.sentences["start"][first]), int(pool.sentences["end"][last])
    text = (heading + document.text[start:end]).translate(_SPACES)
    return Window(sentence, range(first, last + 1), text, len(heading), start)


def marked_in(pool: Pool, window: Window, reading: Reading) -> list[Marked]:
    """The reader's best spans that do not overlap. Each ends with its sentence at the latest."""
    spans = [span for span in reading.spans if span.start >= window.body]
    shares = softmax(np.array([span.score for span in spans])).tolist()
    shift, marks = window.start - window.body, list[Marked]()
    for span, share in zip(spans, shares, strict=True):
        start, end = span.start + shift, span.end + shift
        if earlier := next((m for m in marks if m.start < end and start < m.end), None):
            earlier.share += share
            is_fuller = start <= earlier.start and earlier.end <= end and share >= _FULLER
            place = _whole_words(pool, window, start, end) if is_fuller else None
            if place and len(window.text[span.start : span.end].split()) <= _FULLER_WORDS:
                earlier.sentence, earlier.start, earlier.end = place
        elif place := _whole_words(pool, window, start, end):
            marks.append(Marked(*place, span.score - reading.no_answer, share))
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
