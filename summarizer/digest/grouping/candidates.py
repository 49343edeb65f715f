"""Which sentence leads each cluster, and which sentences may say what it says."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, best_first, run_starts
from summarizer.digest.linking.links import Links


class Candidates(Struct):
    """Pairs of a lead and a sentence that may support it."""

    leads: Ints
    sources: Ints
    links: Links
    # For every sentence, how well it would lead its cluster.
    merit: Floats


def propose(links: Links, labels: Ints, fitness: Floats) -> Candidates:
    """Each cluster's lead, paired with every sentence that is linked to it."""
    inside = links.overlap * (labels[links.first] == labels[links.second])
    # The best lead says only what the others say too.
    merit = links.total_by_sentence(inside) / links.squared_norms * fitness
    members = merit.nonzero()[0]
    members = members[best_first(merit[members], labels[members])]
    chosen = members[run_starts(labels[members])]
    # Of two leads, the one with more behind it may take the other in.
    standing = np.zeros(len(labels))
    standing[chosen] = merit[chosen]
    links = links.where(standing[links.first] != standing[links.second])
    leads = np.where(standing[links.first] > standing[links.second], links.first, links.second)
    return Candidates(leads, links.first + links.second - leads, links, merit)
