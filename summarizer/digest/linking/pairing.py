"""The dot products of sentences that share rare words, in time linear in the amount of text."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import (
    Floats,
    Ints,
    Mask,
    ranges,
    run_lengths,
    run_numbers,
    run_starts,
    sort_pairs,
    sums,
)
from summarizer.digest.linking.anchors import anchored_products
from summarizer.digest.linking.vectors import Vectors, squared_idf
from summarizer.hits.pool import Pool

# The rarest stems bring pairs to notice, up to this many pairs and so many more for each posting.
_FREE_PAIRS, _PAIRS_PER_POSTING = 25_000, 1.5
_MAX_PAIRS = 1_500_000
_MAX_COMMON_STEMS = 2048
_FLAGS = np.uint64(1) << np.arange(64, dtype=np.uint64)


class Products(Struct):
    """Pairs of sentences, each pair once, with `first < second`."""

    first: Ints
    second: Ints
    overlap: Floats
    # How many content words the two share, as stems or as synonyms.
    shared: Floats
    # Each sentence's squared length.
    squared_norms: Floats


def products(pool: Pool, vectors: Vectors) -> Products:
    """For the pairs that share at least two rare content words, stems or synonyms, and for those
    of a sentence that very many hits repeat."""
    limit = _rare_limit(vectors.counts * vectors.is_content, len(pool.hits))
    squares = squared_idf(vectors.counts, pool.size)
    paired = (vectors.counts <= limit) & vectors.is_content
    common = _Bits(vectors, ((vectors.counts > 1) > paired).nonzero()[0], squares, pool.size)
    first, second, features, weights = _matches(vectors, paired, squares, limit, pool.size)

    bits, feature_bits = pool.size.bit_length(), len(weights).bit_length()
    keys = (first << bits | second) << feature_bits | features
    keys.sort()
    # Most pairs share one word and no more. They are dropped before any further work.
    opens = run_starts(keys >> feature_bits)
    alone = opens.copy()
    alone[:-1] &= opens[1:]
    at = (~alone).nonzero()[0]
    keys, opens = keys[at], opens[at]
    numbers, pairs = run_numbers(opens), keys[opens.nonzero()[0]] >> feature_bits
    overlap = sums(numbers, weights[keys & (1 << feature_bits) - 1])
    # A sense that two words of each sentence have is still one match.
    shared = sums(numbers, run_starts(keys))
    first, second = pairs >> bits, pairs & (1 << bits) - 1
    common.add_to(first, second, shared, overlap)
    for anchored in anchored_products(vectors, vectors.is_content > paired, squares, pool.size):
        is_new = ~np.isin(anchored[0] << bits | anchored[1], first << bits | second)
        columns = zip((first, second, overlap, shared), anchored, strict=True)
        first, second, overlap, shared = (np.append(old, new[is_new]) for old, new in columns)
    squared_norms = sums(vectors.sentences, squares[vectors.stems], pool.size)
    return Products(first, second, overlap, shared, squared_norms)


def _rare_limit(counts: Ints, hits: int) -> int:
    """In how many sentences a rare feature may be. A word that every hit says twice is rare."""
    by_count = np.bincount(counts, minlength=2 * hits + 1)
    sizes = np.arange(len(by_count))
    postings = by_count * sizes
    budget = _FREE_PAIRS + _PAIRS_PER_POSTING * postings.sum()
    twice_the_pairs = (postings * sizes).cumsum()
    affordable, most = twice_the_pairs.searchsorted([int(2 * budget), 2 * _MAX_PAIRS]).tolist()
    return int(min(max(affordable - 1, 2 * hits), most - 1))


def _matches(
    vectors: Vectors, paired: Mask, squares: Floats, limit: int, size: int
) -> tuple[Ints, Ints, Ints, Floats]:
    """Each two sentences that have a feature, that feature, and all features' squared weights.

    The features are the paired stems, in different hits, and then the senses, in different stems.
    """
    synonyms = vectors.synonyms
    senses = run_numbers(synonyms.opens_sense)
    counts = np.bincount(senses)
    sentences = np.concatenate([vectors.sentences, synonyms.sentences])
    features = np.concatenate([vectors.stems, senses + len(squares)])
    opens = np.concatenate([vectors.opens_hit, synonyms.opens_stem, [True]])
    ends = np.concatenate([vectors.counts, counts]).cumsum()
    ends *= np.concatenate([paired, counts <= limit])

    # A posting's partners stand from the end of its run to the end of its feature.
    starts = opens.nonzero()[0][1:][run_numbers(opens)[:-1]]
    partners = ends[features] - starts
    at = (partners > 0).nonzero()[0]
    starts, partners = starts[at], partners[at]
    owners = at.repeat(partners)
    one, other = sentences[owners], sentences[ranges(starts, partners)]
    weights = np.concatenate([squares, squared_idf(counts, size) * synonyms.weight**2])
    return np.minimum(one, other), np.maximum(one, other), features[owners], weights


class _Bits:
    """Stems that are not paired up, as bits: 64 of like frequency share a word and a weight."""

    def __init__(self, vectors: Vectors, stems: Ints, squares: Floats, size: int) -> None:
        """It evens out their `squares`."""
        counts, stems = sort_pairs(vectors.counts[stems], stems, 31)
        counts, stems = counts[:_MAX_COMMON_STEMS], stems[:_MAX_COMMON_STEMS]
        numbers = np.arange(len(stems))
        words, flags = numbers >> 6, _FLAGS[numbers & 63]
        firsts = numbers[::64]
        self._squares = np.add.reduceat(squares[stems], firsts) / run_lengths(firsts, len(stems))
        self._content = np.add.reduceat(flags * vectors.is_content[stems], firsts)
        squares[stems] = self._squares[words]
        self._bits = np.zeros((len(firsts), size), np.uint64)
        sentences = vectors.sentences[ranges(vectors.firsts[stems], counts)]
        places = (words * size).repeat(counts) + sentences
        np.add.at(self._bits.ravel(), places, flags.repeat(counts))

    def add_to(self, first: Ints, second: Ints, shared: Floats, overlap: Floats) -> None:
        for bits, content, square in zip(self._bits, self._content, self._squares, strict=True):
            both = bits[first] & bits[second]
            overlap += np.bitwise_count(both) * square
            if content:
                shared += np.bitwise_count(both & content)
