"""What a digest needs to know of each hit alone, whatever the query and the other hits.

A server works this out ahead for the documents that it keeps in memory.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask, run_starts
from summarizer.digest.linking.concordance import Concordance, concordance
from summarizer.digest.selecting.luhn import luhn_scores
from summarizer.digest.selecting.standalone import lists_of_names, standalone
from summarizer.hits.pool import Pool
from summarizer.text import traits
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query

_FEWEST_WORDS = 5
# A short piece with a full stop is a sentence; without one it is a heading or a label.
_FEWEST_WORDS_IF_COMPLETE = 4
_ROW = np.dtype(
    [("luhn", float), ("fitness", float), ("usable", bool), ("is_list", bool)], align=True
)
_PREPARED_AT_ONCE = 20


class Outline(Struct):
    luhn: Floats
    # How well each sentence reads away from its document, from 0 to 1.
    fitness: Floats
    # Fit to be shown at all: a statement, and not boilerplate or a fragment.
    usable: Mask
    # Little but names.
    is_list: Mask
    # The first token of each stem in each usable sentence.
    postings: Concordance


def outline_of(pool: Pool) -> Outline:
    prepared = [hit.outline for hit in pool.hits if hit.outline]
    if pool.is_edited or len(prepared) < len(pool.hits) or not prepared:
        return _worked_out(pool)
    sentences, tokens = map(b"".join, zip(*prepared, strict=True))
    rows = np.frombuffer(sentences, _ROW)
    postings = concordance(pool, np.frombuffer(tokens, bool))
    return Outline(rows["luhn"], rows["fitness"], rows["usable"], rows["is_list"], postings)


def prepare(hits: Sequence[Analysed]) -> None:
    """Keep each hit's part of the outline with it."""
    for start in range(0, len(hits), _PREPARED_AT_ONCE):
        pool = Pool(hits[start : start + _PREPARED_AT_ONCE], Query("", ()))
        outline = _worked_out(pool)
        rows = np.zeros(pool.size, _ROW)
        rows["luhn"], rows["fitness"] = outline.luhn, outline.fitness
        rows["usable"], rows["is_list"] = outline.usable, outline.is_list
        posted = np.zeros(len(pool.stems), bool)
        posted[outline.postings.tokens] = True
        sentences = pairwise([*pool.first_sentences, pool.size])
        for hit, (a, b), (c, d) in zip(pool.hits, sentences, pool.token_stretches, strict=True):
            hit.outline = rows[a:b].tobytes(), posted[c:d].tobytes()


def _worked_out(pool: Pool) -> Outline:
    words = concordance(pool, pool.token_traits & traits.FUNCTION == 0)
    fewest = np.where(pool.having(traits.COMPLETE), _FEWEST_WORDS_IF_COMPLETE, _FEWEST_WORDS)
    usable = (pool.lengths >= fewest) & ~pool.having(traits.BOILERPLATE | traits.QUESTION)
    is_first = words.opens_stem | run_starts(words.sentences)
    postings = Concordance(pool, words.keys.compress(is_first & usable[words.sentences]))
    return Outline(
        luhn_scores(pool, words), standalone(pool), usable, lists_of_names(pool), postings
    )
