"""Why two sentences were merged or not, and which pairs came closest to going the other way."""

from collections.abc import Iterable, Iterator

import numpy as np
from msgspec import Struct, structs

from summarizer.digest.grouping.verdicts import Verdict
from summarizer.digest.steps import Workings
from summarizer.documents import Span
from summarizer.hits.shared_words import SharedWords, shared_words
from summarizer.settings import Settings

PAIRS_LISTED = 12
_BINS = 40
_CONTRASTS = {
    "opposite": "They say opposite things",
    "denial": "One denies what the other says",
    "swapped": "The parties have changed places",
    "actor": "They are about different people or things",
    "forecast": "One only foresees what the other reports",
}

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
        findings = workings.findings
        self.pool = pool = findings.pool
        # On the scale of the thresholds, which is not the plain cosine.
        self.links = links = structs.replace(
            findings.links, similarity=findings.likeness.all_scores
        )
        # Each sentence's point, counted from 1, or 0.
        self.point_of = np.zeros(pool.size, np.intp)
        for number, group in enumerate(workings.groups, 1):
            self.point_of[group.sentences] = number
        points = self.point_of[links.first]
        self._merged = (points > 0) & (points == self.point_of[links.second])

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
        labels = self.workings.findings.labels
        found: dict[frozenset[int], _Link] = {}
        for pair in pairs:
            found.setdefault(
                frozenset(-self.point_of.item(s) or labels.item(s) for s in pair[:2]), pair
            )
            if len(found) == count:
                break
        return list(found.values())

    def _pair(self, first: int, second: int, similarity: float, merged: bool) -> Pair:
        verdicts = self.workings.support.verdicts
        if (second, first) in verdicts:
            first, second = second, first
        verdict = verdicts.get((first, second))
        certainty = verdict.certainty if verdict else None
        obstacle = "" if merged else self._obstacle(first, second, similarity, verdict)
        spans = self.pool.span(first), self.pool.span(second)
        statements = self.workings.support.statements
        shared = shared_words(statements[first], statements[second])
        return Pair(*spans, similarity, certainty, obstacle, shared)

    def _obstacle(self, first: int, second: int, similarity: float, verdict: Verdict | None) -> str:
        labels, points = self.workings.findings.labels, self.point_of[[first, second]].tolist()
        if similarity < self.settings.merge_threshold:
            return "Less alike than the merge threshold."
        if verdict and (found := verdict.contrast):
            sides = (verdict.pair.ours, found.ours), (verdict.pair.theirs, found.theirs)
            words = [" ".join(map(side.written, places)) for side, places in sides]
            return f"{_CONTRASTS[found.kind]}: “{words[0]}” and “{words[1]}”."
        if verdict and verdict.certainty < self.workings.support.threshold:
            judged = "as the model read them" if verdict.is_read else "by their words"
            return f"Too little proof of agreement, {judged}."
        if all(points):
            return f"They went to different points, {min(points)} and {max(points)}."
        if labels[first] != labels[second]:
            return "Their groups are too unlike on average for the split threshold."
        if not verdict:
            return "In one group, but they do not both back its lead sentence."
        return (
            "Left out later: another part of the lead, too few sources, a doubtful figure, "
            "boilerplate or another subject."
        )
