"""Why two sentences were merged or not, and which pairs came closest to going the other way."""

from collections.abc import Iterable, Iterator
from itertools import repeat

import numpy as np
from msgspec import Struct

from summarizer.digest.linking.links import link
from summarizer.digest.steps import Workings
from summarizer.documents import Span
from summarizer.hits.shared_words import SharedWords, content_words, shared_words
from summarizer.settings import Settings

# Pairs less alike than this share nothing worth showing.
FLOOR = 0.05
PAIRS_LISTED = 12
_BINS = 40

# Two sentences and their similarity.
_Link = tuple[int, int, float]


class Pair(Struct):
    first: Span
    second: Span
    similarity: float
    # That the second says what the first says. None where the digest never asked.
    certainty: float | None
    # What kept them apart. Empty for a merged pair.
    obstacle: str
    shared: SharedWords


class Bin(Struct):
    low: float
    high: float
    merged: int
    apart: int


class Explanation:
    def __init__(self, workings: Workings, settings: Settings) -> None:
        self.workings, self.settings = workings, settings
        self.pool = pool = workings.grouping.pool
        self.links = links = link(pool, workings.grouping.vectors, FLOOR)
        # Each sentence's point, counted from 1, or 0.
        self.point_of = np.zeros(pool.size, np.intp)
        for number, group in enumerate(workings.groups, 1):
            self.point_of[group.sentences] = number
        points = self.point_of[links.first]
        self._merged = (points > 0) & (points == self.point_of[links.second])
        support = workings.support
        asked = zip(support.leads.tolist(), support.sources.tolist(), strict=True)
        self._certainty = dict(zip(asked, support.certainty.tolist(), strict=True))

    def histogram(self) -> list[Bin]:
        bins = np.minimum(self.links.similarity * _BINS, _BINS - 1).astype(np.intp)
        merged, apart = (
            np.bincount(bins[kept], minlength=_BINS).tolist()
            for kept in (self._merged, ~self._merged)
        )
        return [Bin(n / _BINS, (n + 1) / _BINS, merged[n], apart[n]) for n in range(_BINS)]

    def weakest_merged(self, count: int) -> list[Pair]:
        """Only a point's lead and one of its sources: those are the pairs that it claims."""
        leads = {group.sentences[0] for group in self.workings.groups}
        at = self._merged.nonzero()[0]
        ordered = self._linked(at[np.argsort(self.links.similarity[at], kind="stable")].tolist())
        claimed = (pair for pair in ordered if leads.intersection(pair[:2]))
        return [self._pair(*pair, merged=True) for pair in self._varied(claimed, count)]

    def closest_apart(self, count: int) -> list[Pair]:
        at = (~self._merged).nonzero()[0]
        ordered = self._linked(at[np.argsort(-self.links.similarity[at], kind="stable")].tolist())
        return [self._pair(*pair, merged=False) for pair in self._varied(ordered, count)]

    def _linked(self, order: list[int]) -> Iterator[_Link]:
        """No threshold makes a point of a reprint and its original, so those are passed over."""
        links, pool, copies = self.links, self.pool, self.workings.digest.copies
        original_of = [copies.get(document.id, document.id) for document in pool.documents]
        for at in order:
            first, second = links.first.item(at), links.second.item(at)
            if original_of[pool.hit_of.item(first)] != original_of[pool.hit_of.item(second)]:
                yield first, second, links.similarity.item(at)

    def _varied(self, pairs: Iterable[_Link], count: int) -> list[_Link]:
        """The first pair of each group or two groups. One large point would fill the list."""
        labels = self.workings.grouping.labels
        found: dict[frozenset[int], _Link] = {}
        for pair in pairs:
            found.setdefault(
                frozenset(-self.point_of.item(s) or labels.item(s) for s in pair[:2]), pair
            )
            if len(found) == count:
                break
        return list(found.values())

    def _pair(self, first: int, second: int, similarity: float, merged: bool) -> Pair:
        if (second, first) in self._certainty:
            first, second = second, first
        certainty = self._certainty.get((first, second))
        obstacle = "" if merged else self._obstacle(first, second, similarity, certainty)
        spans = self.pool.span(first), self.pool.span(second)
        hits = (self.pool.hits[hit] for hit in self.pool.hit_of[[first, second]].tolist())
        ours, theirs = map(content_words, hits, spans, repeat(self.settings))
        return Pair(*spans, similarity, certainty, obstacle, shared_words(ours, theirs))

    def _obstacle(self, first: int, second: int, similarity: float, certainty: float | None) -> str:
        labels, points = self.workings.grouping.labels, self.point_of[[first, second]].tolist()
        if similarity < self.settings.merge_threshold:
            return "Less alike than the merge threshold."
        if all(points):
            return f"They went to different points, {min(points)} and {max(points)}."
        if certainty is not None and certainty < self.settings.agreement_threshold:
            return "Too little proof of agreement."
        if labels[first] != labels[second]:
            return "Their groups are too unlike on average for the merge threshold."
        if certainty is None:
            return "In one group, but they do not both back its lead sentence."
        return "Left out later: too few sources, a doubtful figure, boilerplate or another subject."
