"""Which sentence leads each cluster, and which sentences really say what it says.

Sentences on one event cluster together even when they claim different things, so each member
must pass a small logistic model of support before it is named as a source.
"""

from functools import cache
from importlib.resources import files

import msgspec
import numpy as np
from msgspec import Struct

from summarizer.digest.arrays import Floats, Ints, Mask, ranges, run_starts
from summarizer.digest.links import Links
from summarizer.digest.pool import Pool
from summarizer.text import traits

# What is left of a sentence's fitness to stand alone when it has a trait.
_FLAWS = {traits.OPENS_DANGLING: 0.65, traits.PERSONAL: 0.85, traits.PRONOUN: 0.92}
_HEADING = 0.7
_OPENING_WORDS = 5
# A sentence with this much of the lead agrees with it, whatever their documents are about.
_EVIDENT = 0.7


class Support(Struct):
    """Pairs of a lead and a sentence that may support it."""

    leads: Ints
    sources: Ints
    similarity: Floats
    certainty: Floats
    # For every sentence, how well it would lead its cluster.
    merit: Floats


def standalone(pool: Pool) -> Floats:
    """From 0 to 1, how well each sentence reads away from its document."""
    fitness = np.where(pool.having(traits.COMPLETE), 1.0, _HEADING)
    for trait, share in _FLAWS.items():
        fitness[pool.having(trait)] *= share
    return fitness


def find_support(pool: Pool, links: Links, labels: Ints, fitness: Floats) -> Support:
    inside = links.overlap * (labels[links.first] == labels[links.second])
    echoed = np.bincount(links.first, inside, pool.size) + np.bincount(
        links.second, inside, pool.size
    )
    # The best lead says only what the others say too.
    merit = echoed / links.masses * fitness
    members = merit.nonzero()[0]
    members = members[np.lexsort((-merit[members], labels[members]))]
    is_lead = np.zeros(pool.size, bool)
    is_lead[members[run_starts(labels[members])]] = True

    at = (is_lead[links.first] != is_lead[links.second]).nonzero()[0]
    leads = np.where(is_lead[links.first[at]], links.first[at], links.second[at])
    sources = links.first[at] + links.second[at] - leads
    odds = _weights() @ evidence(pool, links, labels, at, leads, sources)
    similarity = links.similarity[at]
    evident = links.paraphrase[at] | (links.overlap[at] >= _EVIDENT * links.masses[leads])
    certainty = np.where(evident, 1.0, 1 / (1 + np.exp(-odds)))
    return Support(leads, sources, similarity, certainty, merit)


def evidence(
    pool: Pool, links: Links, labels: Ints, at: Ints, leads: Ints, sources: Ints
) -> Floats:
    """The model's inputs, a row each, for the links `at`, which join these leads and sources."""
    similarity = links.similarity[at]
    ordinary, opening, figures, phrases = _wording(pool, leads, sources)
    together = labels[leads] == labels[sources]
    return np.array(
        [
            np.ones(len(at)),
            np.log(similarity),
            together * np.log(np.bincount(labels)[labels[leads]]),
            _same_story(pool, links, leads, sources, similarity),
            pool.traits[leads] & traits.PERSONAL > 0,
            1 / (1 + np.maximum(pool.positions[leads], pool.positions[sources])),
            ordinary,
            opening,
            figures,
            phrases,
        ]
    )


def _same_story(pool: Pool, links: Links, leads: Ints, sources: Ints, own: Floats) -> Floats:
    """How much else the two hits have in common."""
    count, hit_of = len(pool.hits), pool.hit_of
    shared = np.bincount(hit_of[links.first] * count + hit_of[links.second], links.similarity)
    one, other = hit_of[np.minimum(leads, sources)], hit_of[np.maximum(leads, sources)]
    size = np.sqrt(pool.sentence_counts[one] * pool.sentence_counts[other])
    return np.log((shared[one * count + other] - own + 0.1) / size)


def _wording(pool: Pool, leads: Ints, sources: Ints) -> list[Floats]:
    """What the source repeats of the lead: ordinary words, opening, figures and phrases."""
    lengths = pool.lengths[leads]
    tokens = ranges(pool.first_tokens[leads], lengths)
    pairs = np.arange(len(leads)).repeat(lengths)
    content = (pool.token_traits[tokens] & (traits.STOP | traits.NUMBER) != traits.STOP).nonzero()[
        0
    ]
    tokens, pairs = tokens[content], pairs[content]
    twins, found = pool.find_stems(tokens, sources[pairs])
    kinds = pool.token_traits[tokens]

    def share(chosen: Mask) -> Floats:
        total = np.bincount(pairs, chosen, len(leads))
        return np.bincount(pairs, chosen & found, len(leads)) / (total + 1)

    def beside(step: int) -> Mask:
        return found & (
            pool.stems.take(tokens + step, mode="clip")
            == pool.stems.take(twins + step, mode="clip")
        )

    return [
        share(kinds & (traits.CAPITAL | traits.NUMBER) == 0),
        share(
            np.arange(len(pairs)) - pairs.searchsorted(np.arange(len(leads)))[pairs]
            < _OPENING_WORDS
        ),
        share(kinds & traits.NUMBER > 0),
        np.log1p(
            np.bincount(pairs, beside(-1), len(leads)) + np.bincount(pairs, beside(1), len(leads))
        ),
    ]


@cache
def _weights() -> Floats:
    stored = (files("summarizer.digest") / "data" / "agreement.json").read_bytes()
    return np.array(msgspec.json.decode(stored))
