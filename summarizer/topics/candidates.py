"""The phrases that tell a group of hits from the rest, best first."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, run_lengths, run_starts, sort_pairs
from summarizer.topics.phrases import Phrases
from summarizer.topics.words import TopicWords

# Above 1, a phrase that many hits of the group have beats a finer one that few have.
_COVERAGE_POWER = 1.5
# What a phrase gains if it holds for most of the group, and so can be its label alone.
_IF_MOST = 3.5
# A phrase that fewer of a group's hits have would mislead, even beside others.
_LEAST_SHARE = 0.15
# A phrase must be this many times as common in its group as outside it, and an everyday word such
# as "firm" or "system" must be that many. Even then the word is worth less.
_DISTINCTIVE, _DISTINCTIVE_IF_EVERYDAY, _IF_EVERYDAY = 2.5, 5, 0.3


class Candidates(Struct):
    """Phrases that two hits of a group share, by group and best first."""

    groups: Ints
    # Each candidate's range of `places`, which are numbers in `Phrases`.
    starts: Ints
    counts: Ints
    places: Ints


def find_candidates(
    phrases: Phrases, words: TopicWords, groups: Ints, hit_weights: Floats
) -> Candidates:
    """Rank by worth, by how often the group has a phrase, and by how seldom other hits do."""
    hits = words.hit_of[phrases.firsts]
    hit_bits = len(groups).bit_length()
    # Two bits of the key give way, so that key, hit and place fit in one number.
    keys = (
        phrases.keys.astype(np.intp) >> 2 << hit_bits
        | groups.argsort(kind="stable").argsort()[hits]
    )
    keys, places = sort_pairs(keys, np.arange(len(keys)), len(keys).bit_length())

    # A posting is a phrase in one hit, and a cell is a phrase in one group.
    postings = run_starts(keys).nonzero()[0]
    hits = hits[places[postings]]
    owners, opens = groups[hits], run_starts(keys[postings] >> hit_bits)
    cells = (opens | run_starts(owners)).nonzero()[0]
    spreads, inside = (run_lengths(firsts, len(opens)) for firsts in (opens.nonzero()[0], cells))
    starts = postings[cells]
    counts = run_lengths(starts, len(keys))
    mentions = np.add.reduceat(1 + words.in_title[phrases.firsts[places]], postings)
    coverage = np.add.reduceat((1 + np.log(mentions)) * hit_weights[hits], cells) ** _COVERAGE_POWER
    worths = np.add.reduceat(phrases.worths[places], starts) / counts
    sizes, firsts = np.bincount(groups)[owners[cells]], phrases.firsts[places[starts]]
    shares = inside / sizes
    others = spreads.repeat(spreads)[cells] - inside
    # Half a hit is added, since a few other hits may lack a word by chance.
    elsewhere = (others + 0.5 * (others > 0)) / np.maximum(len(groups) - sizes, 1)
    is_everyday = (firsts == phrases.lasts[places[starts]]) & words.is_everyday[firsts]
    # However common, a word tells a group from the rest if all its hits have it and no other does.
    is_everyday &= (inside < sizes) | (others > 0)
    scores = worths * coverage * (inside / (inside + others)) ** 2
    scores *= np.where(shares > 0.5, _IF_MOST, 1) * np.where(is_everyday, _IF_EVERYDAY, 1)

    needed = elsewhere * np.where(is_everyday, _DISTINCTIVE_IF_EVERYDAY, _DISTINCTIVE)
    best = ((inside > 1) & (shares >= np.maximum(needed, _LEAST_SHARE))).nonzero()[0]
    best = best[np.lexsort((-scores[best], owners[cells[best]]))]
    return Candidates(owners[cells[best]], starts[best], counts[best], places)
