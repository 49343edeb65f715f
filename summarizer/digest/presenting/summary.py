"""The summary: central sentences that stand alone, without repeats, in an order that reads."""

import numpy as np

from summarizer.arrays import Floats, Ints, best_first, highest
from summarizer.digest.linking.links import Links
from summarizer.digest.presenting.points import Group
from summarizer.digest.selecting.subject import Subject
from summarizer.hits.pool import Pool
from summarizer.text import traits

# A sentence with more than this share of its words in the summary already is a repeat.
_MOST_REPEATED = 0.65
_CANDIDATES_PER_WORD = 0.3
_OVERSHOOT = 1.2
_FULL_SENTENCE = 35


def appeal_of(
    pool: Pool, links: Links, subject: Subject, scores: Floats, fitness: Floats
) -> Floats:
    """How much a reader of this hit list would want each sentence."""
    early = 1 + 1 / np.sqrt(1 + pool.positions)
    substance = ((1 + scores) * np.minimum(pool.lengths, _FULL_SENTENCE)) ** 0.15
    relevance = np.square(subject.relevance)[pool.hit_of]
    echoes = links.total_by_sentence(links.similarity)
    asked = subject.nearness**2
    appeal: Floats = (
        (subject.centrality + 0.02)
        * (1 + 2 * echoes)
        * early
        * substance
        * fitness
        * relevance
        * asked
    )
    return appeal


def summarise(
    pool: Pool, groups: list[Group], labels: Ints, appeal: Floats, fit: Floats, words: int
) -> list[int]:
    """`fit` is 0 for sentences that may not be shown, and else how well they stand alone."""
    worth = appeal * (fit > 0)
    group_of = {sentence: group for group in groups for sentence in group.sentences}
    if group_of:
        members, labels = np.array(list(group_of)), labels.copy()
        worth[members] *= [len(group.independent) for group in group_of.values()]
        labels[members] = [labels.item(group.sentences[0]) for group in group_of.values()]
    for clash in (clash for group in groups for clash in group.clashes):
        # The summary must not pass on what most sources contradict.
        worth[[sentence for side in clash.sides[1:] for sentence in side.sentences]] = 0
    standing = worth * ~pool.having(traits.OPENS_DANGLING)
    # Where every sentence leans on another, only a document's first has nothing to lean on.
    worth = standing if np.count_nonzero(standing) else worth * (pool.positions == 0)
    # One sentence speaks for each cluster and each point.
    worth[worth < highest(labels, worth, pool.size)[labels]] = 0
    chosen = _chosen(pool, worth, words)
    return _in_reading_order(pool, chosen, group_of, fit)


def _chosen(pool: Pool, worth: Floats, words: int) -> list[int]:
    candidates = min(int(words * _CANDIDATES_PER_WORD) + 10, np.count_nonzero(worth))
    chosen: list[int] = []
    said: set[int] = set()
    length = 0
    for sentence in best_first(worth)[:candidates].tolist():
        stems = pool.content_stems(sentence)
        if len(stems & said) > _MOST_REPEATED * len(stems):
            continue
        # Scripts without spaces have about two characters to a word.
        size = max(len(pool.text(sentence).split()), pool.lengths.item(sentence) // 2)
        if chosen and length + size > _OVERSHOOT * words:
            continue
        chosen.append(sentence)
        said |= stems
        length += size
        if length >= 0.97 * words:
            break
    return chosen


def _in_reading_order(
    pool: Pool, chosen: list[int], group_of: dict[int, Group], fitness: Floats
) -> list[int]:
    """Hit by hit, or, when the hits tell one story, by where they place each sentence in it."""
    widespread = max(2, len(pool.hits) // 4 + 1)
    told = [s for s in chosen if s in group_of and len(group_of[s].independent) >= widespread]
    order = sorted(chosen)
    if 2 * len(told) > len(chosen):
        depth = pool.positions / pool.sentence_counts[pool.hit_of]

        def place(sentence: int) -> float:
            peers = group_of[sentence].sentences if sentence in group_of else [sentence]
            depths: list[float] = sorted(map(depth.item, peers))
            return depths[len(peers) // 2] if depth.item(sentence) else 0

        order.sort(key=place)
    # The first sentence has nothing before it for "he" or "the move" to point at.
    opener = max(order, key=lambda s: fitness.item(s) if pool.positions.item(s) else 1, default=0)
    return sorted(order, key=lambda sentence: sentence != opener)
