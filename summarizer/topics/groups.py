"""Which hits belong together: TF-IDF cosines, grouped by greedy correlation clustering."""

import numpy as np

from summarizer.arrays import (
    Floats,
    Ints,
    Mask,
    hash_runs,
    run_lengths,
    run_starts,
    sort_pairs,
    sums,
)
from summarizer.text import traits
from summarizer.topics.words import TopicWords

_TITLE_COUNT = 2
# A query word with its neighbour ("Napoleon Dynamite") often names the meaning outright.
_NEIGHBOUR_WEIGHT = 1.5
_RARITY_POWER = 0.75
# Bounds the matrix. Beyond it, the features that the fewest hits share are left out.
_MOST_FEATURES = 4000
# Whatever the other hits are like, a cosine below this is chance, and one above that is not.
_LEAST_CHANCE, _MOST_CHANCE = 0.01, 0.1
# The cosine that makes a pair of hits a topic. Larger groups need less.
_LEAST_COHESION = 0.11
_SWEEPS = 2
# Two groups have one meaning if the mean cosine between them is this share of that inside them,
# both less the background: the lower quartile of all such means. It must be a multiple of that too.
SAME_MEANING, _OVER_BACKGROUND = 0.16, 3
_FEWEST_IN_PART, _MOST_REJOINED = 3, 8
# A hit's neighbours are this share of the hits, or at least so many. What is left of a cosine
# between two hits if neither is a neighbour of the other.
NEAR_SHARE, _FEWEST_NEIGHBOURS, _IF_FAR = 0.25, 10, 0.5


def group_hits(
    cosines: Floats, same_meaning: float = SAME_MEANING, near_share: float = NEAR_SHARE
) -> Ints:
    """A group number for each hit. A hit that fits nowhere is a group of its own."""
    cosines = _damped(cosines, near_share)
    affinity = _beyond_chance(cosines)
    groups, between = _between_groups(affinity, _settle(affinity, np.arange(len(affinity))))
    np.fill_diagonal(between, 0)
    groups = _settle(affinity, _settle(between, np.arange(len(between)))[groups])
    alone = len(groups) + np.arange(len(groups))
    groups = np.where(_is_cohesive(cosines, groups)[groups], groups, alone)
    return _rejoined(cosines, groups, same_meaning)


def _damped(cosines: Floats, near_share: float) -> Floats:
    """Many faint likenesses, from a stray word each, would add up to a reason to join groups."""
    count = min(max(int(near_share * len(cosines)), _FEWEST_NEIGHBOURS), len(cosines))
    is_near = cosines >= np.partition(cosines, -count)[:, -count, None]
    return np.where(is_near | is_near.T, cosines, _IF_FAR * cosines)


def _between_groups(values: Floats, groups: Ints) -> tuple[Ints, Floats]:
    """The groups numbered from 0, and the sum of the hits' values for each two of them."""
    groups = (np.bincount(groups) > 0).cumsum()[groups] - 1
    size = groups.max() + 1
    pairs = (groups[:, None] * size + groups).ravel()
    return groups, sums(pairs, values.ravel()).reshape(size, size)


def _rejoined(cosines: Floats, groups: Ints, same_meaning: float) -> Ints:
    """A meaning that most hits have sets the level of chance itself, and so falls into parts."""
    background = None
    for _ in range(_MOST_REJOINED):
        groups, totals = _between_groups(cosines, groups)
        sizes = np.bincount(groups)
        means = totals / np.maximum(np.outer(sizes, sizes) - np.diag(sizes), 1)
        pairs = np.triu(np.outer(sizes >= _FEWEST_IN_PART, sizes >= _FEWEST_IN_PART), 1)
        if not pairs.any():
            break
        if background is None:
            background = np.sort(means[pairs])[np.count_nonzero(pairs) // 4]
        pairs &= means >= _OVER_BACKGROUND * background
        inside = np.sqrt(np.maximum(means.diagonal() - background, 1e-9))
        shares = pairs * (means - background) / np.outer(inside, inside)
        one, other = np.unravel_index(shares.argmax(), shares.shape)
        if shares[one, other] < same_meaning:
            break
        groups[groups == other] = one
    return groups


def compare_hits(words: TopicWords, count: int) -> Floats:
    """The cosine of each two hits, and 0 for a hit with itself."""
    is_usable = ~words.is_boilerplate
    is_content = is_usable & ~words.is_stop & ~words.is_query
    is_usable &= words.traits & traits.FUNCTION == 0
    is_neighbour = (words.is_query[1:] != words.is_query[:-1]) & (words.gaps[1:] == 1)
    # In scripts without spaces, two characters in a row stand in for a word.
    is_pair = (is_neighbour | (words.gaps[1:] == 0)) & is_usable[1:] & is_usable[:-1]
    singles, pairs = is_content.nonzero()[0], is_pair.nonzero()[0]
    keys = np.concatenate([words.stems[singles], hash_runs(words.stems, 2)[pairs]])
    places = np.concatenate([singles, pairs])
    keys, order = sort_pairs(keys, np.arange(len(keys)), 31)
    places = places[order]

    opens, hits = run_starts(keys), words.hit_of[places]
    postings = (opens | run_starts(hits)).nonzero()[0]
    counts = np.add.reduceat(np.where(words.in_title[places], _TITLE_COUNT, 1), postings)
    spreads = run_lengths(opens[postings].nonzero()[0], len(postings))
    rarities = (np.log((count + 1) / (spreads + 1)) + 1) ** _RARITY_POWER
    weights = (np.log(counts) + 1) * rarities.repeat(spreads)
    weights[order[postings] >= len(singles)] *= _NEIGHBOUR_WEIGHT
    hits = hits[postings]
    weights /= np.sqrt(np.bincount(hits, weights**2))[hits]

    shared = (spreads > 1).nonzero()[0]
    if len(shared) > _MOST_FEATURES:
        shared = shared[spreads[shared].argsort(kind="stable")[-_MOST_FEATURES:]]
    rows = np.full(len(spreads), len(shared))
    rows[shared] = np.arange(len(shared))
    matrix = np.zeros((len(shared) + 1, count), np.float32)
    matrix[rows.repeat(spreads), hits] = weights
    cosines = (matrix[:-1].T @ matrix[:-1]).astype(np.float64)
    np.fill_diagonal(cosines, 0)
    return cosines


def _beyond_chance(cosines: Floats) -> Floats:
    """Positive for two hits that are more alike than each is to the others on average."""
    means = cosines.mean(axis=1)
    # Drawn towards the overall mean, or hits with few links would join on almost nothing.
    scales = np.sqrt((2 * means + means.mean()) / 3)
    affinity: Floats = cosines - np.outer(scales, scales).clip(_LEAST_CHANCE, _MOST_CHANCE)
    np.fill_diagonal(affinity, 0)
    return affinity


def _is_cohesive(cosines: Floats, groups: Ints) -> Mask:
    """Unrelated hits fall into groups too, joined by everyday words."""
    totals = np.bincount(groups, (cosines * (groups[:, None] == groups)).sum(axis=1))
    sizes = np.bincount(groups).clip(1)
    found: Mask = totals >= _LEAST_COHESION * sizes * np.sqrt(sizes - 1)
    return found


def _settle(affinity: Floats, groups: Ints) -> Ints:
    """Move each item in turn to the group that draws it most, or to an empty one."""
    count, rows = len(groups), list(enumerate(affinity))
    for _ in range(_SWEEPS):
        for item, row in rows:
            groups[item] = np.bincount(groups, row, count).argmax()
    return groups
