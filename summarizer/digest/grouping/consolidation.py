"""Step 5: join clusters and single sentences by their average similarity."""

import numpy as np

from summarizer.arrays import Floats, Ints, Mask, highest, run_starts
from summarizer.digest.grouping.bisection import Cluster
from summarizer.digest.linking.links import Links

_MAX_ROUNDS = 60
# Pairs under the threshold have no link and count as 0 in a mean, which may fall a little short.
_MEAN_SHARE = 0.85


def consolidate(trees: list[Cluster], links: Links, scores: Floats, threshold: float) -> Ints:
    """A cluster label for every sentence, selected or not: the number of one of its members.

    Each round joins all clusters that are each other's best match, which ends in the same
    clusters as average linkage does by joining one pair at a time.
    """
    count = len(links.squared_norms)
    labels, first, second = np.arange(count), links.first, links.second
    # A fixed jitter breaks ties, so that a cluster has only one best match.
    totals = scores + np.arange(len(first)) * 0.6180339887 % 1 * 1e-7
    if trees:
        for leaf in [leaf for tree in trees for leaf in tree.leaves()]:
            labels[leaf.sentences] = leaf.sentences[0]
        first, second, totals = _pooled(labels, first, second, totals, totals > 0)
    for _ in range(_MAX_ROUNDS):
        if not len(totals):
            break
        sizes = np.bincount(labels)
        means = totals / (sizes[first] * sizes[second])
        best = highest(first, means, count)
        np.maximum.at(best, second, means)
        best_first, best_second = best[first], best[second]
        # A cluster with no match good enough now will never have one.
        hopeful = np.minimum(best_first, best_second) >= threshold * _MEAN_SHARE
        joins = (hopeful & (means == np.maximum(best_first, best_second))).nonzero()[0]
        if not len(joins):
            break
        renamed = np.arange(count)
        renamed[second[joins]] = first[joins]
        labels = renamed[labels]
        first, second, totals = _pooled(renamed, first, second, totals, hopeful)
    return labels


def _pooled(
    renamed: Ints, first: Ints, second: Ints, totals: Floats, kept: Mask
) -> tuple[Ints, Ints, Floats]:
    """The kept links between renamed clusters, added up to one for each two clusters."""
    first, second = renamed[first], renamed[second]
    at = (kept & (first != second)).nonzero()[0]
    first, second = np.minimum(first, second), np.maximum(first, second)
    pairs = first * len(renamed) + second
    at = at[pairs[at].argsort()]
    firsts = run_starts(pairs[at]).nonzero()[0]
    totals, at = np.add.reduceat(totals[at], firsts), at[firsts]
    return first[at], second[at], totals
