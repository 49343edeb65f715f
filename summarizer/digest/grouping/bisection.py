"""Step 4: bisecting k-means with cosine distance (Steinbach, Karypis and Kumar, 2000).

The likeness of two sentences stands for the dot product of their unit vectors, so the centroids
are never built. It works inside connected groups, as most sentences have no close neighbour.
The groups are small, so plain Python is faster here than arrays.
"""

from collections.abc import Collection, Iterable
from math import sqrt

from msgspec import Struct

from summarizer.arrays import Mask
from summarizer.digest.linking.scoring import Graph
from summarizer.settings import Settings

# A cluster that is still loose this far down is given up: consolidation starts from its sentences.
_MAX_DEPTH = 16


class Cluster(Struct):
    sentences: list[int]
    # The mean likeness of its pairs of sentences.
    cohesion: float
    halves: tuple["Cluster", ...] = ()

    def leaves(self) -> list["Cluster"]:
        return [leaf for half in self.halves for leaf in half.leaves()] or [self]


def cluster(graph: Graph, selected: Mask, settings: Settings) -> list[Cluster]:
    """A bisection tree for each connected group of selected sentences."""
    threshold, rounds = settings.split_threshold, settings.clustering_rounds
    chosen = graph.keys() & selected.nonzero()[0].tolist()
    return [
        _bisect(_dot_products(group, group, graph), graph, threshold, rounds)
        for group in _connected_groups(graph, chosen)
        if len(group) > 1
    ]


def _connected_groups(graph: Graph, chosen: set[int]) -> list[list[int]]:
    groups, seen = [], set()
    for start in sorted(chosen):
        if start not in seen:
            seen.add(start)
            group = [start]
            for sentence in group:
                near = (graph[sentence].keys() & chosen) - seen
                seen.update(near)
                group += near
            groups.append(sorted(group))
    return groups


def _bisect(
    dots: dict[int, float], graph: Graph, threshold: float, rounds: int, depth: int = 0
) -> Cluster:
    """Split until every leaf's cohesion reaches the threshold. `dots` has each sentence of the
    group, with its dot product with the sum of them all."""
    group, size = list(dots), len(dots)
    cohesion = (sum(dots.values()) - size) / (size * (size - 1)) if size > 1 else 1.0
    if cohesion >= threshold - 1e-9:
        return Cluster(group, cohesion)
    if depth == _MAX_DEPTH or not _has_close_pair(dots, graph, threshold):
        return Cluster(group, cohesion, tuple([Cluster([sentence], 1.0) for sentence in group]))
    parts = _two_means(dots, graph, rounds)
    halves = [_bisect(part, graph, threshold, rounds, depth + 1) for part in parts]
    return Cluster(group, cohesion, tuple(halves))


def _has_close_pair(group: Collection[int], graph: Graph, threshold: float) -> bool:
    """Without one, no part of the group is cohesive, however it is cut."""
    return any(
        likeness >= threshold and neighbour in group
        for sentence in group
        for neighbour, likeness in graph[sentence].items()
    )


def _two_means(dots: dict[int, float], graph: Graph, rounds: int) -> list[dict[int, float]]:
    """The two halves, each with its own dot products."""
    # Fixed seeds, so that one query always gives one digest: the most central sentence, and
    # the most central of those least like it.
    centre = max(dots, key=dots.__getitem__)
    near = _dot_products(dots, [centre], graph)
    _, _, rival = min([(near[s], -dots[s], s) for s in dots if s != centre])
    far = _dot_products(dots, [rival], graph)
    right = {sentence for sentence in dots if far[sentence] > near[sentence]} | {rival}
    for remaining in reversed(range(rounds)):
        # What is not in one half is in the other, so only one half's links are added up.
        to_right = _dot_products(dots, sorted(right), graph)
        halves = [
            {s: dots[s] - to_right[s] for s in dots if s not in right},
            {s: to_right[s] for s in dots if s in right},
        ]
        left_length, right_length = [sqrt(sum(half.values())) for half in halves]
        moved = {
            sentence
            for sentence, dot in to_right.items()
            if dot / right_length > (dots[sentence] - dot) / left_length
        }
        if not remaining or moved == right or not 0 < len(moved) < len(dots):
            break
        right = moved
    return halves


def _dot_products(group: Iterable[int], members: list[int], graph: Graph) -> dict[int, float]:
    """The dot product of each sentence of the group with the sum of the members."""
    dots = dict.fromkeys(group, 0.0)
    for member in members:
        dots[member] += 1
        for neighbour, likeness in graph[member].items():
            if neighbour in dots:
                dots[neighbour] += likeness
    return dots
