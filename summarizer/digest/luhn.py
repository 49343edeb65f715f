"""Luhn's sentence score ("The automatic creation of literature abstracts", 1958)."""

import numpy as np

from summarizer.digest.arrays import Floats, highest, run_lengths, run_starts
from summarizer.digest.pool import Pool
from summarizer.text import traits

# This many other words in a row end a run of significant ones.
_GAP = 4


def luhn_scores(pool: Pool) -> Floats:
    """A sentence scores as its best run: significant words squared, over the run's length.

    A word is significant when its document has its stem more than once, outside stop words.
    """
    stems, tokens = pool.by_stem
    hits = pool.hit_of[pool.sentence_of[tokens]]
    firsts = (run_starts(stems) | run_starts(hits)).nonzero()[0]
    counted = pool.token_traits[tokens] & traits.STOP == 0
    repeated = np.add.reduceat(counted, firsts, dtype=np.intp) > 1
    significant = np.empty(len(tokens), bool)
    significant[tokens] = repeated.repeat(run_lengths(firsts, len(tokens)))

    places = significant.nonzero()[0]
    sentences = pool.sentence_of[places]
    opens = run_starts(sentences)
    opens[1:] |= places[1:] - places[:-1] > _GAP
    firsts = opens.nonzero()[0]
    counts = run_lengths(firsts, len(places))
    widths = places[firsts + counts - 1] - places[firsts] + 1
    return highest(sentences[firsts], counts * counts / widths * (counts > 1), pool.size)
