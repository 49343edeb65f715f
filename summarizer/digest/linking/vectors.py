"""Step 3: each sentence as a TF-IDF vector of stems, and the senses that join different stems."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import (
    Floats,
    Ints,
    Mask,
    run_lengths,
    run_numbers,
    run_starts,
    sort_pairs,
)
from summarizer.digest.linking.concordance import Concordance
from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.wordnet.forms import NO_SENSE
from summarizer.text.wordnet.taxonomy import hypernyms_of, sense_count


class Synonyms(Struct):
    """Postings of senses, ordered by sense and then by stem."""

    sentences: Ints
    opens_sense: Mask
    opens_stem: Mask
    weight: float


class Vectors(Struct):
    """A sparse matrix by stem. A posting is one stem in one sentence."""

    # For each posting, in order of stem and then sentence:
    sentences: Ints
    stems: Ints
    opens_hit: Mask
    # For each stem:
    firsts: Ints
    counts: Ints
    # False for stop words such as "first" and "said", which weigh in a match but never make one.
    is_content: Mask
    is_figure: Mask
    synonyms: Synonyms


def represent(pool: Pool, words: Concordance, settings: Settings) -> Vectors:
    sentences, firsts = words.sentences, words.opens_stem.nonzero()[0]
    counts = run_lengths(firsts, len(sentences))
    stems = run_numbers(words.opens_stem)
    kinds = words.traits[firsts]
    is_figure = kinds & traits.NUMBER > 0

    postings = (words.traits & traits.STOP == 0).nonzero()[0] if settings.synonyms else firsts[:0]
    senses = pool.tokens["sense"].take(words.tokens[postings])
    senses, postings = _joining_senses(senses, postings, stems, settings.hypernym_depth)
    opens_sense = run_starts(senses)
    synonyms = Synonyms(
        sentences[postings],
        opens_sense,
        opens_sense | run_starts(stems[postings]),
        settings.synonym_weight,
    )
    is_content = traits.is_telling(kinds)
    return Vectors(
        sentences, stems, words.opens_hit, firsts, counts, is_content, is_figure, synonyms
    )


def squared_idf(counts: Ints, sentence_count: int) -> Floats:
    """A feature weighs the same in every sentence, so only the square is ever needed."""
    weights = np.log(np.e * (sentence_count + 1) / (counts + 1))
    squares: Floats = weights * weights
    return squares


def _joining_senses(senses: Ints, postings: Ints, stems: Ints, depth: int) -> tuple[Ints, Ints]:
    """The senses that several stems have, in order, each with the postings that have it.

    A hypernym counts only when some word has it as its own sense: "poodle" then meets "dog", but
    not "cat" through "animal".
    """
    at = (senses != NO_SENSE).nonzero()[0]
    senses = broader = senses[at].astype(np.intp)
    postings = postings[at]
    present = np.zeros(sense_count(), bool)
    present[senses] = True
    levels = [(senses, postings)]
    for _ in range(depth):
        broader = hypernyms_of(broader)
        at = present.take(broader).nonzero()[0]
        levels.append((broader[at], postings[at]))
    senses, postings = map(np.concatenate, zip(*levels, strict=True))
    senses, postings = sort_pairs(senses, postings, 31)
    opens = run_starts(senses)
    runs = run_numbers(opens)
    joining = np.zeros(len(runs), bool)
    joining[runs[(run_starts(stems[postings]) > opens).nonzero()[0]]] = True
    at = joining[runs].nonzero()[0]
    return senses[at], postings[at]
