"""The cosine between sentences of different hits, in time linear in the amount of text."""

from math import log

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.digest.arrays import (
    Floats,
    Ints,
    Mask,
    ranges,
    run_lengths,
    run_starts,
    sort_pairs,
    sums,
)
from summarizer.digest.pool import Pool
from summarizer.digest.vectors import Vectors

# Only features in at most this many sentences, or two for each hit, bring a pair to notice.
_RARE = 40
_MAX_PAIRS = 2_000_000
_MAX_LINKS = 150_000
_MAX_COMMON_FEATURES = 2048
_FEWEST_SHARED = 2
# Added to each squared length, so that two words in common count for less in a short sentence.
_SHORTNESS = 1.5
# Openings state the story, so two of them are more often the same than their words show.
_OPENING_BONUS = 0.5
# Sentences with a word or synonym in the other for this share of their words are a paraphrase.
_PARAPHRASE_COVER = 0.8
_PARAPHRASE_SIMILARITY = 0.5


class Links(Struct):
    """Pairs of sentences, each pair once, with `first < second`."""

    first: Ints
    second: Ints
    similarity: Floats
    paraphrase: Mask
    # The dot product, and each sentence's squared length: how much of one the other covers.
    overlap: Floats
    masses: Floats

    def where(self, kept: Mask) -> "Links":
        at = kept.nonzero()[0]
        return Links(
            self.first[at],
            self.second[at],
            self.similarity[at],
            self.paraphrase[at],
            self.overlap[at],
            self.masses,
        )


def link(pool: Pool, vectors: Vectors, weakest: float) -> Links:
    rare = _rare_features(vectors.counts, len(pool.hits))
    common = _CommonFeatures(vectors, (~rare).nonzero()[0], pool.size)
    squares = common.squares
    masses = sums(vectors.sentences, squares[vectors.features], pool.size)
    # Figures are left out of the count: a paraphrase with another figure is a conflict.
    words = (vectors.is_content & ~(vectors.is_sense | vectors.is_figure))[vectors.features]
    word_counts = sums(vectors.sentences, words, pool.size)

    pairs, features = _pairs_by_feature(pool, vectors, rare)
    opens = run_starts(pairs)
    numbers = opens.cumsum() - 1
    shared = sums(numbers, vectors.is_content[features])
    overlap = sums(numbers, squares[features])
    # Most pairs share one word and no more. They are dropped before any further work.
    at = (shared >= (1 if common.count else _FEWEST_SHARED)).nonzero()[0]
    pairs, shared, overlap = pairs[opens][at], shared[at], overlap[at]
    first, second = pairs >> _bits(pool.size), pairs & (1 << _bits(pool.size)) - 1
    common.add_to(first, second, shared, overlap)

    masses += _SHORTNESS * log(pool.size + 1) ** 2
    lengths = np.sqrt(masses)
    a, b = lengths[first], lengths[second]
    # The cosine, leaning towards the shorter sentence: a long one can hold all that it says.
    similarity = overlap / (np.sqrt(a * b) * np.minimum(a, b))
    later = np.maximum(pool.positions[first], pool.positions[second])
    similarity *= 1 + _OPENING_BONUS / (1 + later)
    longer = np.maximum(word_counts[first], word_counts[second])
    paraphrase = shared >= np.maximum(_PARAPHRASE_COVER * longer, _FEWEST_SHARED + 1)
    similarity = np.minimum(np.maximum(similarity, paraphrase * _PARAPHRASE_SIMILARITY), 1)
    links = Links(first, second, similarity, paraphrase, overlap, masses)
    if len(similarity) > _MAX_LINKS:
        weakest = max(weakest, np.partition(similarity, -_MAX_LINKS)[-_MAX_LINKS])
    return links.where((similarity >= weakest) & (shared >= _FEWEST_SHARED))


def _bits(count: int) -> int:
    return count.bit_length()


def _rare_features(counts: Ints, hits: int) -> Mask:
    features_by_count = np.bincount(counts)[: max(_RARE, 2 * hits) + 1]
    pairs = (features_by_count * np.arange(len(features_by_count)) ** 2 // 2).cumsum()
    return counts < pairs.searchsorted(_MAX_PAIRS)


def _pairs_by_feature(pool: Pool, vectors: Vectors, rare: Mask) -> tuple[Ints, Ints]:
    """For each rare feature that two hits' sentences share: the pair and the feature, by pair."""
    postings = (rare & (vectors.counts > 1))[vectors.features].nonzero()[0]
    sentences, features = vectors.sentences[postings], vectors.features[postings]
    opens = run_starts(features)
    feature_ends = _run_ends(opens)
    hit_ends = _run_ends(opens | run_starts(pool.hit_of[sentences]))
    partners = feature_ends - hit_ends
    pairs = (sentences << _bits(pool.size)).repeat(partners) | sentences[ranges(hit_ends, partners)]
    return sort_pairs(pairs, features.repeat(partners), _bits(len(rare)))


def _run_ends(opens: Mask) -> Ints:
    firsts = opens.nonzero()[0]
    lengths = run_lengths(firsts, len(opens))
    return (firsts + lengths).repeat(lengths)


class _CommonFeatures:
    """Features too common to pair up, as bits: 64 of like frequency share a word and a weight."""

    def __init__(self, vectors: Vectors, features: Ints, sentence_count: int) -> None:
        self.squares = vectors.squares.copy()
        self.count = len(features)
        self._groups: list[tuple[NDArray[np.uint64], np.uint64, float]] = []
        features = features[np.argsort(vectors.counts[features], kind="stable")]
        for start in range(0, min(self.count, _MAX_COMMON_FEATURES), 64):
            group = features[start : start + 64]
            flags = np.uint64(1) << np.arange(len(group), dtype=np.uint64)
            counts = vectors.counts[group]
            bits = np.zeros(sentence_count, np.uint64)
            np.add.at(
                bits, vectors.sentences[ranges(vectors.firsts[group], counts)], flags.repeat(counts)
            )
            self.squares[group] = square = vectors.squares[group].mean()
            self._groups.append((bits, flags[vectors.is_content[group]].sum(), square))

    def add_to(self, first: Ints, second: Ints, shared: Floats, overlap: Floats) -> None:
        for bits, content, square in self._groups:
            both = bits[first] & bits[second]
            shared += np.bitwise_count(both & content)
            overlap += np.bitwise_count(both) * square
