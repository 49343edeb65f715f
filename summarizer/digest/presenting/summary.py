"""The summary: central sentences without repeats, story by story, in an order that reads.

Sentences from different places come to stand side by side, so none is taken that would seem to
speak of its new neighbour. One that leans on the sentence before it brings that sentence along.
"""

import numpy as np

from summarizer.arrays import Floats, Ints, best_first, highest
from summarizer.digest.findings import Findings
from summarizer.digest.linking.links import Links
from summarizer.digest.presenting.order import Run, paragraphs_of
from summarizer.digest.presenting.points import Group
from summarizer.digest.selecting.standalone import (
    context_start,
    leaves_quotation_open,
)
from summarizer.hits.pool import Pool
from summarizer.text import traits

# A sentence repeats the summary if more than this share of its words are there already, or if it
# is this like one of its sentences.
_MOST_REPEATED, _ECHO = 0.55, 0.4
_CANDIDATES_PER_WORD = 0.3
_OVERSHOOT = 1.2
_LAST_RESORT = 1e-9


def summarise(
    found: Findings,
    groups: list[Group],
    worth: Floats,
    words: int,
    opener: int | None,
    outvoted: list[int],
) -> list[list[int]]:
    """The paragraphs. `worth` is 0 for sentences that may not be shown."""
    pool, links, labels, worth = found.pool, found.links, found.labels, worth.copy()
    group_of = {sentence: group for group in groups for sentence in group.sentences}
    if group_of:
        members, labels = np.array(list(group_of)), labels.copy()
        worth[members] *= [len(group.independent) for group in group_of.values()]
        labels[members] = [labels.item(group.sentences[0]) for group in group_of.values()]
    if outvoted:
        worth[outvoted] = 0
    # One sentence speaks for each cluster and each point, and one that stands alone if any does.
    merit = np.where(pool.having(traits.LEANING), worth * _LAST_RESORT, worth)
    worth[merit < highest(labels, merit, pool.size)[labels]] = 0
    count = min(int(words * _CANDIDATES_PER_WORD) + 10, np.count_nonzero(worth))
    candidates = [opener] * (opener is not None) + best_first(worth)[:count].tolist()

    draft = _Draft(pool, links, labels, outvoted)
    for sentence in candidates:
        draft.offer(sentence, _OVERSHOOT * words)
        if draft.length >= 0.97 * words:
            break
    # Alone, a sentence has no neighbour to be misread with.
    runs = draft.runs or [[sentence] for sentence in candidates[:1]]
    return paragraphs_of(pool, links, runs, group_of, opener)


class _Draft:
    """The runs chosen so far, best first."""

    def __init__(self, pool: Pool, links: Links, labels: Ints, barred: list[int]) -> None:
        self._pool, self._labels = pool, labels
        self._echoes: dict[int, list[int]] = {}
        at = (links.similarity >= _ECHO).nonzero()[0]
        for one, other in zip(links.first[at].tolist(), links.second[at].tolist(), strict=True):
            self._echoes.setdefault(one, []).append(other)
            self._echoes.setdefault(other, []).append(one)
        self._barred, self._clusters, self._stems = set(barred), set[int](), set[int]()
        self.runs: list[Run] = []
        self.length = 0

    def offer(self, sentence: int, most_words: float) -> None:
        pool = self._pool
        if (stems := self._stems_if_new(sentence)) is None:
            return
        run, first, text, tokens = Run(), sentence, pool.text(sentence), pool.lengths.item(sentence)
        if pool.traits.item(sentence) & traits.LEANING:
            if (start := context_start(pool, sentence, traits.LEANING)) is None:
                return
            run = next((run for run in self.runs if start <= run[-1] < sentence), run)
            first = run[-1] + 1 if run else start
        for needed in range(first, sentence):
            more = self._stems_if_new(needed)
            if more is None or pool.traits.item(needed) & traits.QUESTION:
                return
            stems |= more
            text, tokens = f"{text} {pool.text(needed)}", tokens + pool.lengths.item(needed)
        # Scripts without spaces have about two characters to a word.
        size = max(len(text.split()), tokens // 2)
        if (self.runs and self.length + size > most_words) or leaves_quotation_open(text):
            return
        if not run:
            self.runs.append(run)
        self.length += size
        self._stems |= stems
        for added in range(first, sentence + 1):
            run.append(added)
            self._clusters.add(self._labels.item(added))
            if added in self._echoes:
                self._barred.update(self._echoes[added])

    def _stems_if_new(self, sentence: int) -> set[int] | None:
        """None for a sentence that repeats the draft."""
        if sentence in self._barred or self._labels.item(sentence) in self._clusters:
            return None
        stems = self._pool.content_stems(sentence)
        return None if len(stems & self._stems) > _MOST_REPEATED * len(stems) else stems
