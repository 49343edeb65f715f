"""The summary: central sentences without repeats, story by story, in an order that reads.

Sentences from different places come to stand side by side, so none is taken that would seem to
speak of its new neighbour. One that leans on the sentence before it brings that sentence along.
"""

import numpy as np

from summarizer.arrays import Floats, Ints, best_first, highest
from summarizer.digest.linking.links import Links
from summarizer.digest.presenting.points import Group
from summarizer.digest.presenting.stories import stories_of
from summarizer.digest.selecting.standalone import (
    context_start,
    is_unnamed,
    leaves_quotation_open,
)
from summarizer.hits.pool import Pool
from summarizer.text import traits

# A sentence repeats the summary if more than this share of its words are there already, or if it
# is this like one of its sentences.
_MOST_REPEATED, _ECHO = 0.55, 0.4
_CANDIDATES_PER_WORD = 0.3
_OVERSHOOT = 1.2
_LEANING = traits.REFERS_BACK | traits.OPENS_DANGLING

# Sentences that follow each other in their document, and do so in the summary.
Run = list[int]


def summarise(
    pool: Pool,
    links: Links,
    groups: list[Group],
    labels: Ints,
    worth: Floats,
    words: int,
    opener: int | None,
) -> list[list[int]]:
    """The paragraphs. `worth` is 0 for sentences that may not be shown."""
    worth = worth.copy()
    barred = pool.having(traits.QUESTION)
    group_of = {sentence: group for group in groups for sentence in group.sentences}
    if group_of:
        members, labels = np.array(list(group_of)), labels.copy()
        worth[members] *= [len(group.independent) for group in group_of.values()]
        labels[members] = [labels.item(group.sentences[0]) for group in group_of.values()]
    for clash in (clash for group in groups for clash in group.clashes):
        # The summary must not pass on what most sources contradict.
        barred[[sentence for side in clash.sides[1:] for sentence in side.sentences]] = True
    worth[barred] = 0
    # One sentence speaks for each cluster and each point, and one that stands alone if any does.
    standing = highest(labels, worth * ~pool.having(_LEANING), pool.size)
    worth[(standing[labels] > 0) & pool.having(_LEANING)] = 0
    count = min(int(words * _CANDIDATES_PER_WORD) + 10, np.count_nonzero(worth))
    candidates = [opener] * (opener is not None) + best_first(worth)[:count].tolist()

    draft = _Draft(pool, links, labels, barred.nonzero()[0].tolist())
    for sentence in candidates:
        draft.offer(sentence, _OVERSHOOT * words)
        if draft.length >= 0.97 * words:
            break
    # Alone, a sentence has no neighbour to be misread with.
    runs = draft.runs or [[sentence] for sentence in candidates[:1]]
    return _paragraphs(pool, links, runs, group_of, opener)


class _Draft:
    """The runs chosen so far, best first."""

    def __init__(self, pool: Pool, links: Links, labels: Ints, barred: list[int]) -> None:
        self._pool, self._labels = pool, labels
        self._echoes = links.where(links.similarity >= _ECHO)
        self._barred, self._clusters, self._stems = set(barred), set[int](), set[int]()
        self.runs: list[Run] = []
        self.length = 0

    def offer(self, sentence: int, most_words: float) -> None:
        pool = self._pool
        if self._repeats(sentence) or (first := context_start(pool, sentence, _LEANING)) is None:
            return
        run = next((run for run in self.runs if first <= run[-1] < sentence), [])
        new = list(range(run[-1] + 1 if run else first, sentence + 1))
        text = " ".join(map(pool.text, new))
        # Scripts without spaces have about two characters to a word.
        size = max(len(text.split()), sum(map(pool.lengths.item, new)) // 2)
        is_too_long = self.runs and self.length + size > most_words
        if is_too_long or leaves_quotation_open(text) or any(map(self._repeats, new[:-1])):
            return
        if not run:
            self.runs.append(run)
        run += new
        self.length += size
        echoes = self._echoes
        for added in new:
            self._stems |= pool.content_stems(added)
            self._clusters.add(self._labels.item(added))
            pairs = (echoes.first == added) | (echoes.second == added)
            self._barred.update((echoes.first[pairs] + echoes.second[pairs] - added).tolist())

    def _repeats(self, sentence: int) -> bool:
        if sentence in self._barred or self._labels.item(sentence) in self._clusters:
            return True
        stems = self._pool.content_stems(sentence)
        return len(stems & self._stems) > _MOST_REPEATED * len(stems)


def _paragraphs(
    pool: Pool, links: Links, runs: list[Run], group_of: dict[int, Group], opener: int | None
) -> list[list[int]]:
    """A paragraph for each story, the story of the best run first."""
    hits = [pool.hit_of.item(run[0]) for run in runs]
    story_of = stories_of(pool, links, list(dict.fromkeys(hits)))
    stories: dict[int, list[Run]] = {}
    for run, hit in zip(runs, hits, strict=True):
        stories.setdefault(story_of[hit], []).append(run)
    unnamed, paragraphs = is_unnamed(pool), []
    for story in stories.values():
        # A paragraph's first sentence has nothing before it to say which "the film" is.
        first = min(
            story,
            key=lambda run: (opener not in run, unnamed.item(run[0]), pool.positions[run[0]] > 0),
        )
        order = _in_reading_order(pool, story, group_of, pool.hit_of.item(first[0]))
        paragraphs.append(first + [s for run in order if run is not first for s in run])
    return paragraphs


def _in_reading_order(
    pool: Pool, runs: list[Run], group_of: dict[int, Group], first_hit: int
) -> list[Run]:
    """Hit by hit or, if most are told by many hits, by where those place them in the story."""
    widespread = max(2, int(np.count_nonzero(pool.sentence_counts)) // 4 + 1)
    groups = [group_of[run[-1]] for run in runs if run[-1] in group_of]
    if 2 * sum(len(group.independent) >= widespread for group in groups) <= len(runs):
        return sorted(runs, key=lambda run: (pool.hit_of.item(run[0]) != first_hit, run))

    def depth(sentence: int) -> float:
        hit = pool.hit_of.item(sentence)
        return float(pool.positions.item(sentence) / pool.sentence_counts.item(hit))

    def place(run: Run) -> float:
        peers = group_of[run[-1]].sentences if run[-1] in group_of else run[-1:]
        return sorted(map(depth, peers))[len(peers) // 2] if depth(run[0]) else 0

    return sorted(sorted(runs), key=place)
