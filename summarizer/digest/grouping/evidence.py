"""The inputs of the model that tells whether a sentence supports a lead, a row for each."""

from math import log

import numpy as np

from summarizer.arrays import Floats, Ints, ranges, sums
from summarizer.digest.linking.concordance import Concordance
from summarizer.digest.linking.links import Links
from summarizer.hits.pool import Pool
from summarizer.text import traits

# Words are ordinary, names or figures, by these two bits.
_NAME_OR_FIGURE = traits.CAPITAL | traits.NUMBER


def hit_similarity_of(pool: Pool, links: Links) -> Floats:
    """For each two hits, their links for each sentence: high when they tell the same story."""
    count, hit_of = len(pool.hits), pool.hit_of
    pairs = hit_of[links.first] * count + hit_of[links.second]
    shared = sums(pairs, links.similarity, count * count).reshape(count, count)
    sizes = np.sqrt(np.maximum(pool.sentence_counts, 1))
    hit_similarity: Floats = (shared + shared.T + 0.1) / (sizes[:, None] * sizes)
    return hit_similarity


def context(
    pool: Pool, labels: Ints, hit_similarity: Floats, leads: Ints, sources: Ints, similarity: Floats
) -> Floats:
    """How alike the sentences are, their cluster, their hits, and where they stand."""
    clusters, counts = labels[leads], pool.sentence_counts
    one, other = pool.hit_of[leads], pool.hit_of[sources]
    rows = np.empty((7, len(leads)))
    rows[0] = 1
    rows[1] = np.log(similarity)
    rows[2] = (clusters == labels[sources]) * np.log(np.bincount(labels)[clusters])
    rows[3] = np.log(hit_similarity[one, other] - similarity / np.sqrt(counts[one] * counts[other]))
    rows[4] = log(hit_similarity.sum() / hit_similarity.size) if hit_similarity.size else 0
    rows[5] = pool.traits[leads] & traits.PERSONAL > 0
    rows[6] = 1 / (1 + np.maximum(pool.positions[leads], pool.positions[sources]))
    return rows


def wording(pool: Pool, words: Concordance, leads: Ints, sources: Ints) -> Floats:
    """The shares of the lead's ordinary words, names and figures that the source repeats, and how
    far they share names alone, as two quotations of one speaker do."""
    count, lengths = len(leads), pool.lengths[leads]
    tokens = ranges(pool.first_tokens[leads], lengths)
    kinds = pool.token_traits[tokens]
    content = traits.is_telling(kinds).nonzero()[0]
    pairs = np.arange(count).repeat(lengths)[content]
    twins, found = words.find_stems(tokens[content], sources[pairs])
    rows = np.minimum((kinds[content] & _NAME_OR_FIGURE) // traits.CAPITAL, 2).astype(np.intp)
    # Another figure before the same word is the same claim, with a conflict.
    follows_figure = pool.token_traits[twins[1:] - 1] & traits.NUMBER > 0
    found[:-1] |= (rows[:-1] == 2) & found[1:] & follows_figure

    cells = rows * count + pairs
    matches = sums(cells, found, 3 * count).reshape(3, count)
    shares = matches / (np.bincount(cells, minlength=3 * count).reshape(3, count) + 1)
    names = matches[1] / (matches.sum(axis=0) + 0.5)
    quoted = pool.traits[leads] & pool.traits[sources] & traits.REPORTING > 0
    return np.concatenate([shares, [names, names * quoted]])
