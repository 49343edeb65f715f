"""Luhn's sentence score ("The automatic creation of literature abstracts", 1958)."""

import numpy as np

from summarizer.arrays import Floats, highest, run_lengths, run_numbers, run_starts
from summarizer.digest.linking.concordance import Concordance
from summarizer.hits.pool import Pool
from summarizer.text import traits

# This many other words in a row end a run of significant ones.
_GAP = 4


def luhn_scores(pool: Pool, words: Concordance) -> Floats:
    """A sentence scores as its best run: significant words squared, over the run's length.

    A word is significant when its document has its stem more than once, outside stop words.
    Unlike in sumy, a function word never is: "wills" does not make "will" significant.
    """
    runs = run_numbers(words.opens_hit)
    places = words.tokens.compress((np.bincount(runs, words.traits & traits.STOP == 0) > 1)[runs])
    places.sort()

    sentences = pool.sentence_of[places]
    opens = run_starts(sentences)
    opens[1:] |= places[1:] - places[:-1] > _GAP
    firsts = opens.nonzero()[0]
    counts = run_lengths(firsts, len(places))
    widths = places[firsts + counts - 1] - places[firsts] + 1
    return highest(sentences[firsts], counts * counts / widths * (counts > 1), pool.size)
