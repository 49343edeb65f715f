"""How likely a sentence is to support a lead: a logistic model over named features."""

from functools import cache
from importlib.resources import files
from math import log

import msgspec
import numpy as np

from summarizer.arrays import Floats, Ints, ranges, sums
from summarizer.digest.linking.concordance import Concordance
from summarizer.digest.linking.links import Links
from summarizer.hits.pool import Pool
from summarizer.text import traits

# Words are ordinary, names or figures, by these two bits.
_NAME_OR_FIGURE = traits.CAPITAL | traits.NUMBER

Features = dict[str, Floats]


def log_odds(features: Features) -> Floats:
    """The weighted sum of these features, for each pair."""
    weights = _weights()
    odds: Floats = np.dot([weights[name] for name in features], list(features.values()))
    return odds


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
) -> Features:
    """How alike the sentences are, their cluster, their hits, and where they stand."""
    clusters, counts = labels[leads], pool.sentence_counts
    one, other = pool.hit_of[leads], pool.hit_of[sources]
    own_share = similarity / np.sqrt(counts[one] * counts[other])
    story = log(hit_similarity.sum() / hit_similarity.size) if hit_similarity.size else 0
    return {
        "bias": np.ones(len(leads)),
        "similarity": np.log(similarity),
        "cluster_size": (clusters == labels[sources]) * np.log(np.bincount(labels)[clusters]),
        "hit_similarity": np.log(hit_similarity[one, other] - own_share),
        "story_similarity": np.full(len(leads), story),
        "personal": (pool.traits[leads] & traits.PERSONAL > 0).astype(float),
        "opening": 1 / (1 + np.maximum(pool.positions[leads], pool.positions[sources])),
    }


def wording(pool: Pool, words: Concordance, leads: Ints, sources: Ints) -> Features:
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
    return {
        "shared_words": shares[0],
        "shared_names": shares[1],
        "shared_figures": shares[2],
        "names_alone": names,
        "quoted_names_alone": names * quoted,
    }


@cache
def _weights() -> dict[str, float]:
    stored = files("summarizer.digest.grouping") / "data" / "agreement.json"
    return msgspec.json.decode(stored.read_bytes(), type=dict[str, float])
