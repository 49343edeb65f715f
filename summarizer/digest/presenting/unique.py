"""For each hit, the most informative relevant sentence that no other hit has."""

import numpy as np

from summarizer.arrays import Floats
from summarizer.digest.findings import Findings
from summarizer.text import traits

# A sentence this like one in another hit has been said there, near enough.
_ECHO = 0.22
_ENOUGH_NEW_WORDS = 9
_LONG_SENTENCE = 40


def only_here(found: Findings, originals: list[int], fit: Floats) -> list[int]:
    """`fit` is 0 for sentences that may not be shown, and else how well they stand alone."""
    pool, links, subject, scores = found.pool, found.links, found.subject, found.selection.scores
    worth = fit**2 * np.sqrt(1 + scores) * (np.minimum(subject.novelty, _ENOUGH_NEW_WORDS) + 0.5)
    worth *= 1 + 0.2 * pool.having(traits.NUMBER) - 0.4 * (pool.lengths > _LONG_SENTENCE)
    worth *= 1 + 0.5 / (1 + pool.positions)
    echoes = (links.similarity >= _ECHO).nonzero()[0]
    if len(echoes):
        pairs = np.array([links.first[echoes], links.second[echoes]])
        hits = pool.hit_of[pairs]
        counted = np.array(originals)[hits]
        # An original keeps the sentences that only its own reprints repeat.
        worth[pairs[(counted[0] != counted[1]) | (counted != hits)]] = 0
    # A sentence that refers back is shown with the one before it, so that must be its own too.
    leans = pool.having(traits.REFERS_BACK)
    worth[1:][leans[1:] & (leans[:-1] | (worth[:-1] == 0))] = 0
    worth *= subject.nearness**2 * ~subject.off_query
    return pool.best_of_each_hit(worth)
