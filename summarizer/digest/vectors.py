"""Step 3: each sentence as a TF-IDF vector of stems and WordNet senses."""

import numpy as np
from msgspec import Struct

from summarizer.digest.arrays import Floats, Ints, Mask, run_lengths, run_starts, sort_pairs
from summarizer.digest.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.senses import hypernyms_of, sense_count


class Vectors(Struct):
    """A sparse matrix by feature. A posting is one feature in one sentence."""

    # For each posting, in order of feature and then sentence:
    sentences: Ints
    features: Ints
    # For each feature:
    firsts: Ints
    counts: Ints
    # A feature weighs the same in every sentence, so only the square is ever needed.
    squares: Floats
    # False for stop words such as "first" and "said", which weigh in a match but never make one.
    is_content: Mask
    is_sense: Mask
    is_figure: Mask


def represent(pool: Pool, usable: Mask, settings: Settings) -> Vectors:
    keys, tokens = pool.by_stem
    kept = usable[pool.sentence_of] & (pool.token_traits & traits.FUNCTION == 0)
    places = kept[tokens].nonzero()[0]
    keys, tokens = keys[places], tokens[places]
    stem_postings = len(keys)
    if settings.synonyms:
        content = (kept & (pool.token_traits & traits.STOP == 0)).nonzero()[0]
        senses, sense_tokens = shared_senses(pool, content, settings.hypernym_depth)
        keys, tokens = np.concatenate([keys, ~senses]), np.concatenate([tokens, sense_tokens])

    sentences = pool.sentence_of[tokens]
    opens = run_starts(keys)
    distinct = (opens | run_starts(sentences)).nonzero()[0]
    firsts = opens[distinct].nonzero()[0]
    counts = run_lengths(firsts, len(distinct))
    openers = distinct[firsts]
    is_sense = openers >= stem_postings
    kinds = pool.token_traits[tokens[openers]]
    is_content, is_figure = (
        kinds & (traits.STOP | traits.NUMBER) != traits.STOP,
        kinds & traits.NUMBER > 0,
    )
    weights = np.log((pool.size + 1) / (counts + 1)) + 1
    weights[is_sense] *= settings.synonym_weight
    features = np.arange(len(firsts)).repeat(counts)
    return Vectors(
        sentences[distinct], features, firsts, counts, weights**2, is_content, is_sense, is_figure
    )


def shared_senses(pool: Pool, tokens: Ints, depth: int) -> tuple[Ints, Ints]:
    """The senses that join different stems among these tokens, in order, each with a token.

    A sense that only one stem has would say no more than the stem. A hypernym counts only when
    some word has it as its own sense: "poodle" then meets "dog", but not "cat" through "animal".
    """
    senses = pool.tokens["sense"][tokens]
    marked = np.zeros(sense_count(), bool)
    marked[senses] = True
    marked[0] = False
    levels = [senses]
    for _ in range(depth):
        levels.append(hypernyms_of(levels[-1]))
    senses = np.concatenate(levels)
    present = marked[senses].nonzero()[0]
    senses, tokens = sort_pairs(senses[present], tokens[present % len(tokens)], 31)
    joining = run_starts(pool.stems[tokens]) & ~run_starts(senses)
    marked[:] = False
    marked[senses[joining]] = True
    shared = marked[senses].nonzero()[0]
    return senses[shared], tokens[shared]
