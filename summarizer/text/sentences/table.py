"""A row for each sentence: its place, its traits and a hash that its copies share."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from summarizer.arrays import Mask, hash_runs
from summarizer.documents import Block
from summarizer.text import traits
from summarizer.text.sentences import cohesion, prose
from summarizer.text.sentences.batch import SentenceBatch
from summarizer.text.sentences.boilerplate import is_notice
from summarizer.text.vocabulary import TRAITS, WORD, Entries
from summarizer.text.words import Words

# Sentences have at least one token each, and their `tokens` add up to all tokens of the text.
# `minhash` is the least hash of three words in a row: lightly edited copies tend to share it.
SENTENCE = np.dtype(
    [("start", "<u4"), ("end", "<u4"), ("minhash", "<u4"), ("tokens", "<u4"), ("traits", "<u4")]
)

_ENDINGS = dict.fromkeys(".!\"'”’»)]…。！।۔;", traits.COMPLETE) | dict.fromkeys(
    "?？؟", traits.QUESTION
)
# A line with this share of figures, or twice that with a full stop, is a time stamp or table row.
_TIME_STAMP = 0.4
_PADDING = np.zeros(3, np.uint32)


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
    if len(table):
        batch = SentenceBatch(words, entries[:, TRAITS].copy(), spans, bounds, offsets[worded])
        table["traits"] = _traits(batch)
    return table, offsets[worded]


def mark_blocks(sentences: NDArray[np.void], blocks: Sequence[Block]) -> None:
    """Add to one document's sentences what its file's structure says of them."""
    middles = (sentences["start"] + sentences["end"]) // 2
    starts, ends, kinds = zip(*map(astuple, blocks), strict=True)
    nearest = np.searchsorted(starts, middles, side="right") - 1
    inside = (nearest >= 0) & (middles < np.take(ends, nearest))
    sentences["traits"][inside] |= traits.NOT_PROSE
    sentences["traits"][inside] &= ~np.uint32(traits.HEADING)
    sentences["traits"][inside & (np.array(kinds) == "heading")[nearest]] |= traits.HEADING


def _traits(batch: SentenceBatch) -> NDArray[np.uint32]:
    of_words = np.concatenate([batch.of_words, _PADDING])
    found: NDArray[np.uint32] = np.bitwise_or.reduceat(of_words, batch.bounds.ravel())[::2]
    may_be_notice = (found & traits.NOTICE).nonzero()[0].tolist()
    found &= traits.OF_WORDS
    last_chars = map(batch.text.__getitem__, (batch.spans[:, 1] - 1).tolist())
    endings = np.fromiter(map(_ENDINGS.get, last_chars, repeat(0)), np.uint32)
    found |= endings

    opens_paragraph = cohesion.paragraph_starts(batch)
    forms = prose.forms_of(batch, found, opens_paragraph)
    for trait, having in (
        (traits.OPENS_DANGLING, cohesion.opening_dangling(batch)),
        (traits.BOILERPLATE, _time_stamps(batch, endings)),
        (traits.NOT_PROSE, forms.not_prose),
        (traits.HEADING, forms.heading),
        (traits.NOTATION, forms.notation),
        (traits.OPENS_PARAGRAPH, opens_paragraph),
        (traits.REFERS_BACK, cohesion.referring_back(batch, found, opens_paragraph)),
        (traits.SIGNPOST, cohesion.signposts(batch)),
    ):
        found[having] |= trait
    for row in may_be_notice:
        if is_notice(batch.written(row)):
            found[row] |= traits.BOILERPLATE
    return found


def _time_stamps(batch: SentenceBatch, endings: NDArray[np.uint32]) -> Mask:
    figures = batch.count_words(batch.of_words & (traits.NUMBER | traits.CALENDAR) > 0)
    shares = figures / batch.lengths
    found: Mask = (shares >= _TIME_STAMP) & (endings == 0)
    return found | ((shares >= 2 * _TIME_STAMP) & (figures > 4))
