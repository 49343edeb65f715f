"""The line of each hit that shows best why it matched."""

from bisect import bisect_left

import numpy as np

from summarizer.hits.pool import Pool
from summarizer.hits.results import Hit
from summarizer.text import traits

_FEWEST_CHARS, _MOST_CHARS = 120, 260
_CONTEXT_CHARS = 60


def describe_hits(pool: Pool) -> list[Hit]:
    merit = (
        2 * pool.query_counts + pool.having(traits.COMPLETE) - 3 * pool.having(traits.BOILERPLATE)
    )
    found = pool.tokens.take(pool.query_tokens)
    starts, lengths = found["start"].tolist(), found["length"].tolist()
    edges = pool.query_hits.searchsorted(np.arange(len(pool.hits) + 1)).tolist()
    stretches = zip(pool.first_sentences.tolist(), pool.sentence_counts.tolist(), strict=True)
    hits = []
    for number, (first, count) in enumerate(stretches):
        document, start, end = pool.documents[number], 0, 0
        if count:
            best = first + int(merit[first : first + count].argmax())
            start, end = pool.sentences.item(best)[:2]
            if end - start < _FEWEST_CHARS and best + 1 < first + count and merit[best + 1] >= 0:
                end = pool.sentences.item(best + 1)[1]
        mark = bisect_left(starts, start, edges[number], edges[number + 1])
        last = bisect_left(starts, end, mark, edges[number + 1])
        opening, left, right = _window(
            document.text, start, end, starts[mark] if mark < last else start
        )
        shift = len(opening) - left
        marks = [
            (starts[n] + shift, starts[n] + lengths[n] + shift)
            for n in range(mark, last)
            if starts[n] + lengths[n] <= right
        ]
        snippet = opening + document.text[left:right] + " …" * (right < end)
        hits.append(
            Hit(
                document.id, document.title, document.url, document.date, document.source,
                snippet, marks, start, end, document.page_at(start),
            )
        )  # fmt: skip
    return hits


def _window(text: str, start: int, end: int, first_match: int) -> tuple[str, int, int]:
    """What opens the snippet, and its stretch of the text, cut between words."""
    if end - start <= _MOST_CHARS:
        return "", start, end
    left = start
    if first_match - start > _MOST_CHARS - _CONTEXT_CHARS:
        left = text.find(" ", first_match - _CONTEXT_CHARS, first_match) + 1 or first_match
    right = left + _MOST_CHARS
    if right < end:
        right = max(text.rfind(" ", right - _CONTEXT_CHARS, right), 0) or right
    return "… " * (left > start), left, min(right, end)
