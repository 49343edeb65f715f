"""Which sentences really say what their lead says.

Sentences on one event cluster together even when they claim different things, so each member
must pass a small logistic model of support before it is named as a source.
"""

from collections import defaultdict
from math import log

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, best_first
from summarizer.digest.grouping.candidates import propose
from summarizer.digest.grouping.scoring import context, hit_similarity_of, log_odds, wording
from summarizer.digest.linking.links import Links
from summarizer.digest.selecting.outline import Outline
from summarizer.hits.pool import Pool

# A sentence with this much of the lead agrees with it, whatever their documents are about.
_EVIDENT = 0.7
_PLAINLY_ALIKE = 0.6
# In log odds.
_CERTAIN, _MOST_FOR_WORDING = 20, 1.4
# A sentence from outside the lead's cluster needs at least this certainty to join its point.
_OUTSIDER = 0.7


class Support(Struct):
    """Pairs of a lead and a sentence that may support it."""

    leads: Ints
    sources: Ints
    certainty: Floats
    # For every sentence, how well it would lead its cluster.
    merit: Floats
    hit_similarity: Floats


def find_support(
    pool: Pool, outline: Outline, links: Links, labels: Ints, threshold: float
) -> Support:
    candidates = propose(links, labels, outline.fitness)
    leads, sources, pairs = candidates.leads, candidates.sources, candidates.links
    hit_similarity = hit_similarity_of(pool, links)
    odds = log_odds(context(pool, labels, hit_similarity, leads, sources, pairs.similarity))
    odds[pairs.paraphrase | (pairs.overlap >= _EVIDENT * pairs.squared_norms[leads])] = _CERTAIN
    # Comparing the wording is the costly part, and most pairs are past its help.
    needed = log((threshold + 1e-9) / (1 - threshold))
    close = ((odds > needed - _MOST_FOR_WORDING) & (odds < _CERTAIN)).nonzero()[0]
    if len(close):
        odds[close] += log_odds(wording(pool, outline.postings, leads[close], sources[close]))
    return Support(leads, sources, 1 / (1 + np.exp(-odds)), candidates.merit, hit_similarity)


def supported_groups(support: Support, labels: Ints, threshold: float) -> list[list[int]]:
    """Each lead, then the sentences that support it. A sentence prefers its own lead."""
    own = labels[support.leads] == labels[support.sources]
    at = (support.certainty >= np.where(own, threshold, max(threshold, _OUTSIDER))).nonzero()[0]
    at = at[best_first(support.certainty[at] + own[at])[::-1]]
    pairs = list(zip(support.sources[at].tolist(), support.leads[at].tolist(), strict=True))
    taken_in = {source for source, _ in pairs}
    lead_of = {source: lead for source, lead in pairs if lead not in taken_in}
    groups: dict[int, list[int]] = {}
    for source, lead in sorted(lead_of.items()):
        groups.setdefault(lead, [lead]).append(source)
    return list(groups.values())


def leftover_groups(links: Links, groups: list[list[int]], fitness: Floats) -> list[list[int]]:
    """Sentences that plainly say the same as each other, though not what their lead says."""
    plain = links.where(links.paraphrase | (links.similarity >= _PLAINLY_ALIKE))
    pairs = zip(plain.first.tolist(), plain.second.tolist(), strict=True)
    taken = {sentence for group in groups for sentence in group}
    partners: dict[int, list[int]] = defaultdict(list)
    for first, second in pairs:
        if first not in taken and second not in taken:
            partners[first].append(second)
            partners[second].append(first)
    found = []
    for lead in sorted(
        partners, key=lambda sentence: (-len(partners[sentence]), -fitness.item(sentence))
    ):
        if lead not in taken and (sources := sorted(set(partners[lead]) - taken)):
            found.append([lead, *sources])
            taken.update(found[-1])
    return found
