"""What a model reads of a hit: a sentence, and as little around it as makes it understood."""

from collections.abc import Iterable

import numpy as np
from msgspec import Struct

from summarizer.answers.passages.scoring import Passages
from summarizer.text import traits

# A neighbour is read too if it adds this share of the keywords' weight.
_WORTH_BEFORE, _WORTH_AFTER = 0.1, 0.25
_HEADING_CHARS = 150
_CHARS_PER_TOKEN, _MARKER_TOKENS = 4.4, 4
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
