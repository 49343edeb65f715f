"""A row for each sentence: its place, its traits and a hash that its copies share."""

import numpy as np
from numpy.typing import NDArray

from summarizer.text import traits
from summarizer.text.boilerplate import is_notice
from summarizer.text.vocabulary import TRAITS, WORD, Entries
from summarizer.text.words import Words

# Sentences have at least one token each, and their `tokens` add up to all tokens of the text.
# `minhash` is the least hash of three words in a row: lightly edited copies tend to share it.
SENTENCE = np.dtype(
    [("start", "<u4"), ("end", "<u4"), ("minhash", "<u4"), ("tokens", "<u2"), ("traits", "<u2")]
)

_ENDINGS = dict.fromkeys(".!\"'”’»)]…。！;", traits.COMPLETE) | dict.fromkeys(
    "?？؟", traits.QUESTION
)
# A line with this share of figures, or twice that with a full stop, is a time stamp or table row.
_TIME_STAMP = 0.4
_PADDING = np.zeros(3, np.uint32)


def hash_runs(keys: NDArray[np.uint32], length: int) -> NDArray[np.uint32]:
    """A hash of each `length` keys in a row."""
    runs = keys[: max(len(keys) - length + 1, 0)]
    for step in range(1, length):
        runs = runs * np.uint32(0x9E3779B1) + keys[step : step + len(runs)]
    return runs


def sentence_table(
    words: Words, entries: Entries, places: NDArray[np.intp], offsets: NDArray[np.intp]
) -> tuple[NDArray[np.void], NDArray[np.intp]]:
    """`places` are starts and ends in documents that begin at `offsets` in the words' text.

    Sentences without words are dropped, so the offsets of the others are given too.
    """
    spans = places + offsets[:, None]
    bounds = words.starts.searchsorted(spans)
    worded = (bounds[:, 1] > bounds[:, 0]).nonzero()[0]
    places, spans, bounds = (array.take(worded, axis=0) for array in (places, spans, bounds))

    table = np.empty(len(places), SENTENCE)
    table["start"], table["end"] = places.T
    table["tokens"] = lengths = bounds[:, 1] - bounds[:, 0]
    keys = np.concatenate([entries[:, WORD], _PADDING])
    inner = np.maximum(bounds - (0, 2), bounds[:, :1])
    least = np.minimum.reduceat(hash_runs(keys, 3), inner.ravel())[::2]
    table["minhash"] = np.where(lengths > 2, least, keys[bounds[:, 0]])
    table["traits"] = _traits(
        words.text, np.concatenate([entries[:, TRAITS], _PADDING]), spans, bounds
    )
    return table, offsets[worded]


def _traits(
    text: str, of_words: NDArray[np.uint32], spans: NDArray[np.intp], bounds: NDArray[np.intp]
) -> NDArray[np.uint32]:
    found: NDArray[np.uint32] = np.bitwise_or.reduceat(of_words, bounds.ravel())[::2]
    found[of_words[bounds[:, 0]] & traits.DANGLING > 0] |= traits.OPENS_DANGLING
    endings = np.array([_ENDINGS.get(text[end - 1], 0) for end in spans[:, 1].tolist()], np.uint32)
    found |= endings
    before = (of_words & (traits.NUMBER | traits.CALENDAR)).nonzero()[0].searchsorted(bounds)
    figures = before[:, 1] - before[:, 0]
    shares = figures / (bounds[:, 1] - bounds[:, 0])
    is_stamp = ((shares >= _TIME_STAMP) & (endings == 0)) | (
        (shares >= 2 * _TIME_STAMP) & (figures > 4)
    )
    found[is_stamp] |= traits.BOILERPLATE
    for row in (found & traits.NOTICE).nonzero()[0].tolist():
        if is_notice(text[spans.item(row, 0) : spans.item(row, 1)]):
            found[row] |= traits.BOILERPLATE
    return found
