"""Hits with only some of their sentences."""

import numpy as np

from summarizer.arrays import Floats, Mask, best_first, run_starts, sums
from summarizer.hits.sentences import Sentences
from summarizer.text import traits
from summarizer.text.analysis import TOKEN, Analysed, Analysis

# With a query, a digest reads at most this many words, shared evenly among its hits, though
# never fewer than the second figure of one hit.
MOST_WORDS, FEWEST_WORDS_OF_A_HIT = 150_000, 2000


def within_budget(whole: Sentences, kept: Mask, priority: Floats) -> Mask:
    """As many of the kept sentences as a digest reads."""
    hits = len(np.unique(whole.hit_of[kept])) if whole.lengths.sum() > MOST_WORDS else 1
    return first_within(
        whole, kept, priority, max(MOST_WORDS // max(hits, 1), FEWEST_WORDS_OF_A_HIT)
    )


def first_within(whole: Sentences, kept: Mask, priority: Floats, budget: int) -> Mask:
    """Each hit's kept sentences, by priority and then from its start, up to so many words."""
    lengths = whole.lengths * kept
    totals = sums(whole.hit_of, lengths, len(whole.hits))
    if totals.max(initial=0) <= budget:
        return kept
    order = best_first(priority, whole.hit_of)
    spent = lengths[order].cumsum() - (totals.cumsum() - totals)[whole.hit_of]
    fits = np.empty_like(kept)
    fits[order] = spent <= budget
    return kept & fits


def cut(whole: Sentences, kept: Mask) -> list[Analysed]:
    """The hits with only these sentences and their tokens. Offsets stay those of the documents."""
    if kept.all():
        return list(whole.hits)
    rows = kept.nonzero()[0]
    owners = whole.hit_of[rows]
    opens = run_starts(rows - np.arange(len(rows))) | run_starts(owners)
    sentences = whole.sentences.take(rows)
    sentences["traits"][opens] |= traits.OPENS_PASSAGE
    starts = opens.nonzero()[0]
    tokens = whole.first_tokens[rows[starts]]
    tokens -= whole.first_tokens[whole.first_sentences[owners[starts]]]
    sizes = np.add.reduceat(whole.lengths[rows], starts)
    pieces: list[list[bytes]] = [[] for _ in whole.hits]
    stretches = (TOKEN.itemsize * tokens).tolist(), (TOKEN.itemsize * (tokens + sizes)).tolist()
    for hit, start, end in zip(owners[starts].tolist(), *stretches, strict=True):
        pieces[hit].append(whole.hits[hit].analysis.token_bytes[start:end])
    edges: list[int] = owners.searchsorted(np.arange(len(pieces) + 1)).tolist()
    return [
        Analysed(
            hit.document,
            Analysis(
                hit.analysis.language,
                hit.analysis.title_bytes,
                b"".join(pieces[number]),
                sentences[edges[number] : edges[number + 1]].tobytes(),
            ),
        )
        for number, hit in enumerate(whole.hits)
    ]
