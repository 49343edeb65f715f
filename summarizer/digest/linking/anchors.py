"""Pairs for a sentence that so many hits repeat that none of its words is rare.

Pairing through rare words would miss it, and all pairs of its repeats would be too many. So one
repeat, the anchor, is paired with the others.
"""

from collections.abc import Iterator

import numpy as np

from summarizer.arrays import Floats, Ints, Mask, sums
from summarizer.digest.linking.vectors import Vectors

_FEWEST_WORDS = 3
_FEWEST_REPEATS = 10
_MOST_ANCHORS = 32


def anchored_products(
    vectors: Vectors, frequent: Mask, squares: Floats, size: int
) -> Iterator[tuple[Ints, Ints, Floats, Floats]]:
    """For each anchor, its pairs with the sentences that have half of its content words: the
    lower numbers, the higher ones, the dot products, and how many of those words they share."""
    sentences, stems = vectors.sentences, vectors.stems
    for anchor in _anchors(vectors, frequent, size):
        at = np.isin(stems, stems[sentences == anchor]).nonzero()[0]
        overlap = sums(sentences[at], squares[stems[at]], size)
        shared = sums(sentences[at], vectors.is_content[stems[at]], size)
        others = np.setdiff1d((2 * shared >= shared[anchor]).nonzero()[0], anchor)
        first, second = np.minimum(others, anchor), np.maximum(others, anchor)
        yield first, second, overlap[others], shared[others]


def _anchors(vectors: Vectors, frequent: Mask, size: int) -> list[int]:
    """One sentence for each of the commonest sets of stems that are too frequent to pair."""
    if np.count_nonzero(frequent) < _FEWEST_WORDS:
        return []
    at = frequent[vectors.stems].nonzero()[0]
    sentences = vectors.sentences[at]
    wordy = (np.bincount(sentences, minlength=size) >= _FEWEST_WORDS).nonzero()[0]
    # Equal for sentences with the same frequent stems, whatever rare words they add.
    fingerprints = sums(sentences, np.sin(vectors.stems[at] + 1), size)[wordy]
    _, firsts, repeats = np.unique(fingerprints, return_index=True, return_counts=True)
    most = np.argsort(-repeats, kind="stable")[:_MOST_ANCHORS]
    anchors: list[int] = wordy[firsts[most[repeats[most] >= _FEWEST_REPEATS]]].tolist()
    return anchors
