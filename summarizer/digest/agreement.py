"""Which sentence leads each cluster, and which sentences really say what it says.

Sentences on one event cluster together even when they claim different things, so each member
must pass a small logistic model of support before it is named as a source.
"""

from functools import cache
from importlib.resources import files
from math import log

import msgspec
import numpy as np
from msgspec import Struct

from summarizer.digest.arrays import Floats, Ints, Mask, ranges, run_starts, sums
from summarizer.digest.links import Links
from summarizer.digest.pool import Pool
from summarizer.text import traits
from summarizer.text.words import key_of

# What is left of a sentence's fitness to stand alone when it has a trait.
_FLAWS = {traits.OPENS_DANGLING: 0.65, traits.PERSONAL: 0.85, traits.PRONOUN: 0.88}
_HEADING = 0.7
_UNNAMED = 0.85
_THE = key_of("the")
# A sentence with this much of the lead agrees with it, whatever their documents are about.
_EVIDENT = 0.7
# A sentence from outside the lead's cluster needs at least this certainty to join its point.
_OUTSIDER = 0.7


class Support(Struct):
    """Pairs of a lead and a sentence that may support it."""

    leads: Ints
    sources: Ints
    similarity: Floats
    certainty: Floats
    # For every sentence, how well it would lead its cluster.
    merit: Floats
    kinship: Floats


def standalone(pool: Pool) -> Floats:
    """From 0 to 1, how well each sentence reads away from its document."""
    fitness = np.where(pool.having(traits.COMPLETE), 1.0, _HEADING)
    for trait, share in _FLAWS.items():
        fitness[pool.having(trait)] *= share
    # With no small words it is a list or a label. "The firm said" leans on an earlier name.
    fitness[~pool.having(traits.FUNCTION)] *= _HEADING
    firsts, kinds = pool.first_tokens, pool.token_traits
    named = (
        kinds.take(firsts + 1, mode="clip") | kinds.take(firsts + 2, mode="clip")
    ) & traits.CAPITAL
    fitness[(pool.stems[firsts] == _THE) & (named == 0) & (pool.positions > 0)] *= _UNNAMED
    return fitness


def find_support(pool: Pool, links: Links, labels: Ints, fitness: Floats) -> Support:
    first, second = links.first, links.second
    inside = links.overlap * (labels[first] == labels[second])
    # The best lead says only what the others say too.
    merit = (
        (sums(first, inside, pool.size) + sums(second, inside, pool.size)) / links.masses * fitness
    )
    members = merit.nonzero()[0]
    members = members[np.lexsort((-merit[members], labels[members]))]
    chosen = members[run_starts(labels[members])]
    # Of two leads, the one with more behind it may take the other in.
    standing = np.zeros(pool.size)
    standing[chosen] = merit[chosen]
    at = (standing[first] != standing[second]).nonzero()[0]
    first, second = first[at], second[at]
    leads = np.where(standing[first] > standing[second], first, second)
    sources = first + second - leads

    kinship = kinship_of(pool, links)
    odds = _weights() @ evidence(pool, links, labels, kinship, at, leads, sources)
    certainty = 1 / (1 + np.exp(-odds))
    evident = links.paraphrase[at] | (links.overlap[at] >= _EVIDENT * links.masses[leads])
    certainty[evident] = 1
    return Support(leads, sources, links.similarity[at], certainty, merit, kinship)


def supported_groups(support: Support, labels: Ints, threshold: float) -> list[list[int]]:
    """Each lead, then the sentences that support it. A sentence prefers its own lead."""
    own = labels[support.leads] == labels[support.sources]
    at = (support.certainty >= np.where(own, threshold, max(threshold, _OUTSIDER))).nonzero()[0]
    at = at[np.lexsort((support.certainty[at], own[at]))]
    pairs = list(zip(support.sources[at].tolist(), support.leads[at].tolist(), strict=True))
    taken_in = {source for source, _ in pairs}
    lead_of = {source: lead for source, lead in pairs if lead not in taken_in}
    groups: dict[int, list[int]] = {}
    for source, lead in sorted(lead_of.items()):
        groups.setdefault(lead, [lead]).append(source)
    return list(groups.values())


def kinship_of(pool: Pool, links: Links) -> Floats:
    """For each two hits, their links for each sentence: high when they tell the same story."""
    count, hit_of = len(pool.hits), pool.hit_of
    pairs = hit_of[links.first] * count + hit_of[links.second]
    shared = sums(pairs, links.similarity, count * count).reshape(count, count)
    sizes = np.sqrt(np.maximum(pool.sentence_counts, 1))
    kinship: Floats = (shared + shared.T + 0.1) / (sizes[:, None] * sizes)
    return kinship


def evidence(
    pool: Pool, links: Links, labels: Ints, kinship: Floats, at: Ints, leads: Ints, sources: Ints
) -> Floats:
    """The model's inputs, a row each, for the links `at`, which join these leads and sources."""
    similarity, clusters = links.similarity[at], labels[leads]
    one, other, counts = pool.hit_of[leads], pool.hit_of[sources], pool.sentence_counts
    return np.array(
        [
            np.ones(len(at)),
            np.log(similarity),
            (clusters == labels[sources]) * np.log(np.bincount(labels)[clusters]),
            np.log(kinship[one, other] - similarity / np.sqrt(counts[one] * counts[other])),
            np.full(len(at), log(kinship.mean()) if len(at) else 0),
            pool.traits[leads] & traits.PERSONAL > 0,
            1 / (1 + np.maximum(pool.positions[leads], pool.positions[sources])),
            *_wording(pool, leads, sources),
        ]
    )


def _wording(pool: Pool, leads: Ints, sources: Ints) -> list[Floats]:
    """The shares of the lead's ordinary words, figures and names that the source repeats, and how
    far they share names alone, as two quotations of one speaker do."""
    count, lengths = len(leads), pool.lengths[leads]
    tokens = ranges(pool.first_tokens[leads], lengths)
    content = (pool.token_traits[tokens] & (traits.STOP | traits.NUMBER) != traits.STOP).nonzero()[
        0
    ]
    tokens, pairs = tokens[content], np.arange(count).repeat(lengths)[content]
    twins, found = pool.find_stems(tokens, sources[pairs])
    kinds = pool.token_traits[tokens]
    is_figure = kinds & traits.NUMBER > 0
    # Another figure before the same word is the same claim, with a conflict.
    found[:-1] |= (
        is_figure[:-1] & found[1:] & (pool.token_traits[twins[1:] - 1] & traits.NUMBER > 0)
    )

    def share(chosen: Mask) -> Floats:
        return sums(pairs, chosen & found, count) / (sums(pairs, chosen, count) + 1)

    is_name = kinds & traits.CAPITAL > 0
    mere_names = sums(pairs, found & is_name, count) / (sums(pairs, found, count) + 0.5)
    return [
        share(~(is_name | is_figure)),
        share(is_figure),
        share(is_name),
        mere_names,
        mere_names * (pool.traits[leads] & pool.traits[sources] & traits.REPORTING > 0),
    ]


@cache
def _weights() -> Floats:
    stored = (files("summarizer.digest") / "data" / "agreement.json").read_bytes()
    return np.array(msgspec.json.decode(stored))
