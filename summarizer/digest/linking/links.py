"""How alike the sentences of different hits are."""

from math import log

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, Mask, sums
from summarizer.digest.linking.pairing import products
from summarizer.digest.linking.vectors import Vectors
from summarizer.hits.pool import Pool

_WEAKEST = 0.15
_MAX_LINKS = 150_000
# Added to each squared length, so that two words in common count for less in a short sentence.
_SHORTNESS = 1.5
# Openings state the story, so two of them are more often the same than their words show.
_OPENING_BONUS = 0.5
# Sentences with a word or synonym in the other for this share of their words are a paraphrase.
_PARAPHRASE_COVER = 0.8
_PARAPHRASE_WORDS = 3
_PARAPHRASE_SIMILARITY = 0.5


class Links(Struct):
    """Pairs of sentences, each pair once, with `first < second`."""

    first: Ints
    second: Ints
    similarity: Floats
    paraphrase: Mask
    # The dot product, and each sentence's squared length: how much of one the other covers.
    overlap: Floats
    squared_norms: Floats

    def total_by_sentence(self, values: Floats) -> Floats:
        """The sum of these values of each sentence's links."""
        size = len(self.squared_norms)
        return sums(self.first, values, size) + sums(self.second, values, size)

    def where(self, kept: Mask) -> "Links":
        at = kept.nonzero()[0]
        return Links(
            self.first[at],
            self.second[at],
            self.similarity[at],
            self.paraphrase[at],
            self.overlap[at],
            self.squared_norms,
        )


def link(pool: Pool, vectors: Vectors) -> Links:
    found = products(pool, vectors)
    first, second = found.first, found.second
    squared_norms = found.squared_norms + _SHORTNESS * log(pool.size + 1) ** 2
    lengths = np.sqrt(squared_norms)
    a, b = lengths[first], lengths[second]
    # The cosine, leaning towards the shorter sentence: a long one can hold all that it says.
    similarity = found.overlap / (np.sqrt(a * b) * np.minimum(a, b))
    bonus = 1 + _OPENING_BONUS / (1 + pool.positions)
    similarity *= np.minimum(bonus[first], bonus[second])

    # Figures are left out of the count: a paraphrase with another figure is a conflict.
    words = sums(
        vectors.sentences, (vectors.is_content > vectors.is_figure)[vectors.stems], pool.size
    )
    needed = np.maximum(_PARAPHRASE_COVER * words, _PARAPHRASE_WORDS)
    paraphrase = found.shared >= np.maximum(needed[first], needed[second])
    cosine = found.overlap / np.sqrt(found.squared_norms[first] * found.squared_norms[second])
    least = paraphrase * np.maximum(cosine, _PARAPHRASE_SIMILARITY)
    similarity = np.minimum(np.maximum(similarity, least), 1)

    weakest = _WEAKEST
    if len(similarity) > _MAX_LINKS:
        weakest = max(weakest, np.partition(similarity, -_MAX_LINKS)[-_MAX_LINKS])
    links = Links(first, second, similarity, paraphrase, found.overlap, squared_norms)
    return links.where((similarity >= weakest) & (pool.hit_of[first] != pool.hit_of[second]))
