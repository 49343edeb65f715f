"""How much a reader of this hit list would want each sentence."""

import numpy as np

from summarizer.arrays import Floats
from summarizer.digest.findings import Findings

_FULL_SENTENCE = 35


def appeal_of(found: Findings) -> Floats:
    """Central, echoed by other hits, early, substantial, able to stand alone, and on the query."""
    pool, links, subject, scores = found.pool, found.links, found.subject, found.selection.scores
    central = (subject.centrality + 0.02) * (1 + 2 * links.total_by_sentence(links.similarity))
    early = 1 + 1 / np.sqrt(1 + pool.positions)
    substance = ((1 + scores) * np.minimum(pool.lengths, _FULL_SENTENCE)) ** 0.15
    asked = np.square(subject.interest)[pool.hit_of] * subject.nearness**2
    appeal: Floats = central * early * substance * found.outline.fitness * asked
    return appeal
