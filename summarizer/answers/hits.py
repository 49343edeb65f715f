"""The hits that a question reads."""

import numpy as np

from summarizer.arrays import Floats
from summarizer.hits.lookups import Retrieved
from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text.languages import ENGLISH
from summarizer.text.query import Query


def english_pool(retrieved: Retrieved, settings: Settings) -> tuple[Pool, Floats]:
    """The English hits, and each one's score as a share of the best."""
    kept = [n for n, hit in enumerate(retrieved.hits) if hit.analysis.language == ENGLISH]
    # The other word lists would change the stems that the question's words are matched with.
    word_lists = Settings(boilerplate_phrases=settings.boilerplate_phrases)
    pool = Pool([retrieved.hits[n] for n in kept], Query("", ()), word_lists)
    scores = np.array(retrieved.scores)[kept] if retrieved.scores else np.ones(len(kept))
    return pool, scores / scores.max(initial=1e-9)
