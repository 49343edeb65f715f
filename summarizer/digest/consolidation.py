"""Step 5: join clusters and single sentences by their average similarity."""

import numpy as np

from summarizer.digest.arrays import Ints, highest, run_starts, sort_pairs
from summarizer.digest.bisection import Cluster
from summarizer.digest.links import Links

_MAX_ROUNDS = 60
# Pairs under the threshold have no link and count as 0 in a mean, which may fall a little short.
_MEAN_SHARE = 0.85


def consolidate(trees: list[Cluster], links: Links, threshold: float) -> Ints:
    """A cluster label for every sentence, selected or not: the number of one of its members.

    Each round joins all clusters that are each other's best match, which ends in the same
    clusters as average linkage does by joining one pair at a time.
    """
    count = len(links.masses)
    labels, bits = np.arange(count), count.bit_length()
    for leaf in (leaf for tree in trees for leaf in tree.leaves()):
        labels[leaf.sentences] = leaf.sentences[0]
    first, second = labels[links.first], labels[links.second]
    # A fixed jitter breaks ties, so that a cluster has only one best match.
    totals = links.similarity + np.arange(len(first)) * 0.6180339887 % 1 * 1e-7
    live = (first != second).nonzero()[0]
    for _ in range(_MAX_ROUNDS):
        pairs = np.minimum(first, second) << bits | np.maximum(first, second)
        pairs, live = sort_pairs(pairs[live], live, len(first).bit_length())
        firsts = run_starts(pairs).nonzero()[0]
        pairs, totals = pairs[firsts], np.add.reduceat(totals[live], firsts)
        first, second = pairs >> bits, pairs & (1 << bits) - 1
        sizes = np.bincount(labels, minlength=count)
        means = totals / (sizes[first] * sizes[second])
        best = highest(first, means, count)
        np.maximum.at(best, second, means)
        best_first, best_second = best[first], best[second]
        # A cluster with no match good enough now will never have one.
        hopeful = np.minimum(best_first, best_second) >= threshold * _MEAN_SHARE
        joins = (hopeful & (means == best_first) & (means == best_second)).nonzero()[0]
        if not len(joins):
            break
        renamed = np.arange(count)
        renamed[second[joins]] = first[joins]
        labels, first, second = renamed[labels], renamed[first], renamed[second]
        live = (hopeful & (first != second)).nonzero()[0]
        if not len(live):
            break
    return labels
