"""What speaks for a candidate from afar: how good its sentence is, and how often it recurs."""

import numpy as np

from summarizer.answers.facts.candidates import VALUE, Candidates
from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.passages.scoring import Passages
from summarizer.answers.question.parsing import Question
from summarizer.answers.weights import Features
from summarizer.arrays import Mask, run_numbers, run_starts
from summarizer.text import traits
from summarizer.text.wordnet.taxonomy import noun_sense_counts

_QUALIFIERS = "deputy vice assistant shadow second third next"
_PAST = "former ex last previous"
_NAME_WORDS = 2


def sentence_evidence(passages: Passages, tagged: Tagged, question: Question) -> Features:
    """One value for each sentence."""
    weights, inside = passages.weights, passages.inside
    names = weights * [word.is_name for word in question.keywords]
    own = inside @ weights
    return {
        "keywords in the sentence": own,
        "share of the best sentence": (own / max(own.max(), 1e-9)) ** 2,
        "keywords nearby": passages.around @ weights,
        "keywords in the hit": passages.in_hit @ weights,
        "names missing": (1 - passages.around) @ names / max(names.sum(), 1e-9),
        "qualified keyword": _is_qualified(tagged, question),
        "word pairs": passages.pairs,
        "passage": passages.scores,
        "hit score": passages.hit_scores,
        "sentence length": np.log(passages.pool.lengths[passages.sentences]),
    }


def recurrence(passages: Passages, tagged: Tagged, found: Candidates) -> Features:
    """How many hits have a candidate's words, each counted by its best such sentence."""
    own = passages.inside @ passages.weights
    votes = (own / max(own.max(), 1e-9)) ** 3
    # A sort key of stem, hit and sentence: there are fewer than 256 hits and sentences.
    places = passages.pool.hit_of[passages.sentences] << 8 | np.arange(len(own))
    keys = tagged.stems.astype(np.intp) << 16 | places[tagged.sentence_of]
    order = keys.argsort()
    keys = keys[order]
    stems = run_numbers(run_starts(keys >> 16))
    support = np.zeros(tagged.size + 1)
    support[order] = np.bincount(stems, votes[keys & 0xFF] * run_starts(keys >> 8))[stems]
    support[:-1] *= (tagged.strengths < 1) & (tagged.traits & traits.FUNCTION == 0)

    is_value = found.forms == VALUE
    edges = np.column_stack([found.firsts, found.lasts + 1]).ravel()
    return {
        "recurs": np.log1p(np.maximum.reduceat(support, edges)[::2]),
        "head recurs": np.log1p(support[np.where(is_value, found.firsts, found.lasts)]),
        "everyday word": np.log1p(noun_sense_counts(tagged.rows[found.lasts])) * ~is_value,
    }


def _is_qualified(tagged: Tagged, question: Question) -> Mask:
    """For each sentence, whether it has "deputy party leader" where the question has "leader"."""
    is_qualifier = tagged.among(_QUALIFIERS) & bool(question.focus)
    asked = question.focus
    if question.is_about_the_present:
        is_qualifier |= tagged.among(_PAST)
        asked = asked or [word for word in question.keywords if not word.is_name]
    places = (is_qualifier & (tagged.keywords < 0)).nonzero()[0] + 1
    is_asked = np.isin(tagged.keywords, question.numbers(asked))
    # A name may stand between them: "former England captain".
    is_skipped = (tagged.tags == ord("N")) & ~is_asked
    for _ in range(_NAME_WORDS):
        places += is_skipped.take(places, mode="clip")
    places = places[is_asked.take(places, mode="clip")]
    found = np.zeros(len(tagged.firsts), bool)
    found[tagged.sentence_of[places.clip(max=tagged.size - 1)]] = True
    return found
