"""The dot products of sentences that share rare words, in time linear in the amount of text."""

import numpy as np
from msgspec import Struct

from summarizer.digest.arrays import (
    Floats,
    Ints,
    Mask,
    best_first,
    ranges,
    run_lengths,
    run_starts,
    sort_pairs,
    sums,
)
from summarizer.digest.pool import Pool
from summarizer.digest.vectors import Synonyms, Vectors, squared_idf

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
    masses: Floats


def products(pool: Pool, vectors: Vectors) -> Products:
    """For the pairs that share at least two rare content words, stems or synonyms."""
    limit = _rare_limit(vectors.counts[vectors.is_content], len(pool.hits))
    bits = pool.size.bit_length()
    squares = squared_idf(vectors.counts, pool.size)
    paired = (vectors.counts <= limit) & vectors.is_content
    common = _Bits(vectors, (~paired & (vectors.counts > 1)).nonzero()[0], squares, pool.size)

    ends = (vectors.firsts + vectors.counts) * paired
    pairs, stems = _pairs(
        vectors.sentences, vectors.opens_hit, ends[vectors.stems], vectors.stems, bits
    )
    synonym_pairs, senses, sense_squares = _synonym_pairs(vectors.synonyms, limit, pool.size)
    weights = np.concatenate([squares, sense_squares])
    pairs, features = sort_pairs(
        np.concatenate([pairs, synonym_pairs]),
        np.concatenate([stems, senses + len(squares)]),
        len(weights).bit_length(),
    )
    # Most pairs share one word and no more. They are dropped before any further work.
    repeats = ~run_starts(pairs)
    repeats[:-1] |= repeats[1:]
    at = repeats.nonzero()[0]
    pairs, features = pairs[at], features[at]
    opens = run_starts(pairs)
    firsts = opens.nonzero()[0]
    overlap = np.add.reduceat(weights[features], firsts)
    # A sense that two words of each sentence have is still one match.
    shared = np.add.reduceat(opens | run_starts(features), firsts, dtype=float)
    first, second = pairs[firsts] >> bits, pairs[firsts] & (1 << bits) - 1
    common.add_to(first, second, shared, overlap)
    return Products(
        first, second, overlap, shared, sums(vectors.sentences, squares[vectors.stems], pool.size)
    )


def _rare_limit(counts: Ints, hits: int) -> int:
    """In how many sentences a rare feature may be. A word that every hit says twice is rare."""
    by_count = np.bincount(counts, minlength=2 * hits + 1)
    postings = by_count * np.arange(len(by_count))
    pairs = (postings * np.arange(len(by_count))).cumsum() / 2
    budget = _FREE_PAIRS + _PAIRS_PER_POSTING * postings.sum()
    usual, utmost = pairs.searchsorted((budget, _MAX_PAIRS)).tolist()
    return int(min(max(usual - 1, 2 * hits), utmost - 1))


def _pairs(
    sentences: Ints, opens: Mask, ends: Ints, features: Ints, bits: int
) -> tuple[Ints, Ints]:
    """Pair each posting with those from the end of its run up to its `ends`. Give the feature."""
    firsts = opens.nonzero()[0]
    lengths = run_lengths(firsts, len(opens))
    starts = (firsts + lengths).repeat(lengths)
    at = (ends > starts).nonzero()[0]
    starts = starts[at]
    partners = ends[at] - starts
    pairs = (sentences[at] << bits).repeat(partners)
    pairs |= sentences[ranges(starts, partners)]
    return pairs, features[at].repeat(partners)


def _synonym_pairs(synonyms: Synonyms, limit: int, size: int) -> tuple[Ints, Ints, Floats]:
    """Pairs with one sense in different stems, that sense, and the senses' squared weights."""
    firsts, bits = synonyms.opens_sense.nonzero()[0], size.bit_length()
    counts = run_lengths(firsts, len(synonyms.sentences))
    ends = ((firsts + counts) * (counts <= limit)).repeat(counts)
    senses = np.arange(len(firsts)).repeat(counts)
    pairs, senses = _pairs(synonyms.sentences, synonyms.opens_stem, ends, senses, bits)
    swapped = (pairs & (1 << bits) - 1) << bits | pairs >> bits
    return np.minimum(pairs, swapped), senses, squared_idf(counts, size) * synonyms.weight**2


class _Bits:
    """Stems that are not paired up, as bits: 64 of like frequency share a word and a weight."""

    def __init__(self, vectors: Vectors, stems: Ints, squares: Floats, size: int) -> None:
        """It evens out their `squares`."""
        stems = stems[best_first(squares[stems])[:_MAX_COMMON_STEMS]]
        numbers, counts = np.arange(len(stems)), vectors.counts[stems]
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
