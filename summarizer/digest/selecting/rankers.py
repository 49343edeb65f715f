"""sumy's LexRank, TextRank and LSA, run on our tokens in place of Luhn."""

import warnings
from math import isqrt
from typing import Any

import numpy as np
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer

from summarizer.arrays import Floats
from summarizer.hits.pool import Pool

_SUMMARIZERS = {"lexrank": LexRankSummarizer, "textrank": TextRankSummarizer, "lsa": LsaSummarizer}
# They compare every pair of sentences in Python, so they rank only those that Luhn puts first.
_MAX_SENTENCES = 60
_MAX_PAIRS = 40_000

warnings.filterwarnings("ignore", "Number of words", module="sumy")


class _Stems:
    """A sumy tokenizer for sentences spelled as their number, then their stems."""

    @staticmethod
    def to_words(text: str) -> list[str]:
        return text.split()[1:]


def sumy_scores(pool: Pool, ranker: str, luhn: Floats) -> Floats:
    """Each hit's Luhn scores, dealt out again in the ranker's order, so the scale holds."""
    scores = luhn.copy()
    limit = min(_MAX_SENTENCES, isqrt(_MAX_PAIRS // max(len(pool.hits), 1)))
    for first, count in zip(pool.first_sentences, pool.sentence_counts, strict=True):
        best = first + np.argsort(-luhn[first : first + count], kind="stable")[:limit]
        stems = {number: pool.content_stems(number) for number in sorted(best.tolist())}
        order = _ranked(ranker, {number: found for number, found in stems.items() if found})
        # A little is added so that the order also holds where Luhn's scores tie.
        scores[order] = np.sort(luhn[order])[::-1] + np.linspace(0.1, 0.01, len(order))
    return scores


def _ranked(ranker: str, stems: dict[int, set[int]]) -> list[int]:
    texts = [" ".join(map(str, [number, *sorted(found)])) for number, found in stems.items()]
    model = ObjectDocumentModel([Paragraph([Sentence(text, _Stems) for text in texts])])
    order: list[int] = []

    def record(rated: list[Any]) -> list[Any]:
        order.extend(int(str(item.sentence).split()[0]) for item in rated)
        return []

    if texts:
        # sumy calls a callable count with all sentences, best first.
        with np.errstate(all="ignore"):
            _SUMMARIZERS[ranker]()(model, record)
    return order
