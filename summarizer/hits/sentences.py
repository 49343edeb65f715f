"""The sentences of several hits as one table, numbered from 0."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Floats, Ints, Mask, batched_by_size
from summarizer.lazy import lazy
from summarizer.text.analysis import TOKEN, Analysed
from summarizer.text.sentences.table import SENTENCE

_BATCH_BYTES = 2_000_000
# A hit of up to so many sentences is an article with one subject.
_SHORT_HIT = 50


class Sentences:
    """It leaves the hits' words where they are, so it stays small beside long documents."""

    def __init__(self, hits: Sequence[Analysed]) -> None:
        self.hits = hits
        self.documents = [hit.document for hit in hits]
        self.languages = sorted({hit.analysis.language for hit in hits})
        parts = [hit.analysis.sentence_bytes for hit in hits]
        self.sentences = np.frombuffer(b"".join(parts), SENTENCE)
        self.size = len(self.sentences)
        self.traits = self.sentences["traits"].copy()
        self.lengths = self.sentences["tokens"].astype(np.intp)
        self.first_tokens = self.lengths.cumsum() - self.lengths
        self.sentence_counts = np.array([len(p) // SENTENCE.itemsize for p in parts], np.intp)
        self.first_sentences = self.sentence_counts.cumsum() - self.sentence_counts
        self.hit_of = np.arange(len(hits)).repeat(self.sentence_counts)
        self.positions = np.arange(self.size) - self.first_sentences[self.hit_of]

    @lazy
    def is_long(self) -> Mask:
        """For each hit, whether it has room for several subjects."""
        return self.sentence_counts > _SHORT_HIT

    def having(self, trait: int) -> Mask:
        """Which sentences have a trait."""
        found: Mask = (self.traits & trait).astype(bool)
        return found

    def stretches(self) -> Iterator[tuple[int, int]]:
        """Each hit's first sentence, and how many it has."""
        return zip(self.first_sentences.tolist(), self.sentence_counts.tolist(), strict=True)

    def best_of_each_hit(self, worth: Floats) -> list[int]:
        """The sentence of the highest worth in each hit that has one above 0."""
        best = [
            at + int(worth[at : at + count].argmax()) for at, count in self.stretches() if count
        ]
        return [sentence for sentence in best if worth.item(sentence)]

    def of_tokens(self, places: Ints) -> Ints:
        """The sentence of each of these tokens, which are numbered across all hits too."""
        found: Ints = self.first_tokens.searchsorted(places, side="right") - 1
        return found

    def token_batches(self) -> Iterator[tuple[int, NDArray[Any]]]:
        """The tokens of a few hits at a time, each batch after the number of its first."""
        parts, offset = [hit.analysis.token_bytes for hit in self.hits] or [b""], 0
        for batch in batched_by_size(list(map(len, parts)), _BATCH_BYTES):
            tokens = np.frombuffer(b"".join(parts[batch]), TOKEN)
            yield offset, tokens
            offset += len(tokens)
