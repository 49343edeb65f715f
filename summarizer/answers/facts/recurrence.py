"""How often the words of a candidate recur in the good sentences of other hits."""

import numpy as np

from summarizer.answers.facts.candidates import VALUE, Candidates
from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.passages.scoring import Passages
from summarizer.arrays import run_numbers, run_starts
from summarizer.linear import Features
from summarizer.text import traits
from summarizer.text.wordnet.taxonomy import noun_sense_counts


def recurrence(passages: Passages, tagged: Tagged, found: Candidates) -> Features:
    """How many hits have a candidate's words, each counted by its best such sentence."""
    own = passages.inside[passages.best] @ passages.weights
    votes = ((own / max(own.max(), 1e-9)) ** 3)[tagged.sentence_of]
    hits = passages.pool.hit_of[passages.best][tagged.sentence_of]
    order = np.lexsort((hits, tagged.stems))
    opens_stem = run_starts(tagged.stems[order])
    stems, is_first_in_hit = run_numbers(opens_stem), opens_stem | run_starts(hits[order])
    support = np.zeros(tagged.size + 1)
    support[order] = np.bincount(stems, votes[order] * is_first_in_hit)[stems]
    support[:-1] *= (tagged.strengths < 1) & (tagged.traits & traits.FUNCTION == 0)

    is_value = found.forms == VALUE
    edges = np.column_stack([found.firsts, found.lasts + 1]).ravel()
    return {
        "recurs": np.log1p(np.maximum.reduceat(support, edges)[::2]),
        "head recurs": np.log1p(support[np.where(is_value, found.firsts, found.lasts)]),
        "everyday word": np.log1p(noun_sense_counts(tagged.rows[found.lasts])) * ~is_value,
    }
