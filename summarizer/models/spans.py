"""Turns the reader's logits for tokens into spans of the passage's characters."""

from collections.abc import Sequence

import numpy as np

from summarizer.models.results import AnswerSpan, Reading

MOST_SPANS = 10
LONGEST_SPAN_TOKENS = 30
_SEPARATOR = "</s>"


def reading_of(passage: str, tokens: Sequence[str], logits: np.ndarray) -> Reading:
    """`tokens` are <s> question </s> </s> passage </s>, each with a start and an end logit."""
    first = tokens.index(_SEPARATOR) + 2
    starts, ends = logits[first:-1].T
    edges = _token_edges(passage, tokens[first:-1])
    # Row: the span's first token. Column: how many more it has.
    padded = np.concatenate([ends, np.full(LONGEST_SPAN_TOKENS, -np.inf)])
    last = np.arange(len(starts))[:, None] + np.arange(LONGEST_SPAN_TOKENS)
    scores = starts[:, None] + padded[last]
    spans: dict[tuple[int, int], float] = {}
    for cell in np.argsort(-scores, axis=None, kind="stable"):
        token, more = divmod(int(cell), LONGEST_SPAN_TOKENS)
        if len(spans) == MOST_SPANS or scores[token, more] == -np.inf:
            break
        start, end = _trimmed(passage, edges[token], edges[token + more + 1])
        if start < end:
            spans.setdefault((start, end), float(scores[token, more]))
    found = tuple(AnswerSpan(start, end, score) for (start, end), score in spans.items())
    return Reading(found, no_answer=float(logits[0].sum()))


def _token_edges(passage: str, tokens: Sequence[str]) -> list[int]:
    """The offset at which each token starts, and that at which the last ends.

    The reader's tokens are written with one letter for each byte of UTF-8.
    """
    byte_edges = np.cumsum([0, *map(len, tokens)])
    encoded = np.frombuffer(passage[: byte_edges[-1]].encode(errors="replace"), np.uint8)
    character_starts = np.flatnonzero(encoded & 0b1100_0000 != 0b1000_0000)
    edges: list[int] = np.searchsorted(character_starts, byte_edges).tolist()
    return edges


def _trimmed(passage: str, start: int, end: int) -> tuple[int, int]:
    text = passage[start:end]
    return end - len(text.lstrip()), start + len(text.rstrip())
