"""How much a reader of this hit list would want each sentence."""

import numpy as np

from summarizer.arrays import Floats
from summarizer.digest.linking.links import Links
from summarizer.digest.selecting.subject import Subject
from summarizer.hits.pool import Pool

_FULL_SENTENCE = 35


def appeal_of(
    pool: Pool, links: Links, subject: Subject, scores: Floats, fitness: Floats
) -> Floats:
    """Central, echoed by other hits, early, substantial, able to stand alone, and on the query."""
    central = (subject.centrality + 0.02) * (1 + 2 * links.total_by_sentence(links.similarity))
    early = 1 + 1 / np.sqrt(1 + pool.positions)
    substance = ((1 + scores) * np.minimum(pool.lengths, _FULL_SENTENCE)) ** 0.15
    asked = np.square(subject.interest)[pool.hit_of] * subject.nearness**2
    appeal: Floats = central * early * substance * fitness * asked
    return appeal
