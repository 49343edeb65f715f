"""Step 4: bisecting k-means with cosine distance (Steinbach, Karypis and Kumar, 2000).

It works on the links alone, inside connected groups: most sentences have no close neighbour.
The groups are small, so plain Python is faster here than arrays.
"""

from collections.abc import Iterator
from math import sqrt

from msgspec import Struct

from summarizer.arrays import Mask
from summarizer.digest.linking.scoring import Graph
from summarizer.settings import Settings

# A cluster that is still loose this far down is given up: consolidation starts from its sentences.
_MAX_DEPTH = 16


class Cluster(Struct):
    sentences: list[int]
    # The mean similarity of its pairs of sentences.
    cohesion: float
    halves: tuple["Cluster", ...] = ()

    def leaves(self) -> Iterator["Cluster"]:
        if not self.halves:
            yield self
        for half in self.halves:
            yield from half.leaves()


def cluster(graph: Graph, selected: Mask, settings: Settings) -> list[Cluster]:
    """A bisection tree for each connected group of selected sentences."""
    chosen = {sentence for sentence in graph if selected.item(sentence)}
    return [
        _bisect(group, graph, settings.split_threshold, settings.clustering_rounds)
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
    group: list[int], graph: Graph, threshold: float, rounds: int, depth: int = 0
) -> Cluster:
    """Split until every leaf's cohesion reaches the threshold."""
    if len(group) == 1:
        return Cluster(group, 1.0)
    products = _dot_products(group, group, graph)
    cohesion = (sum(products) - len(group)) / (len(group) * (len(group) - 1))
    if cohesion >= threshold - 1e-9:
        return Cluster(group, cohesion)
    parts = (
        _two_means(group, products, graph, rounds) if depth < _MAX_DEPTH else [[s] for s in group]
    )
    halves = tuple(_bisect(part, graph, threshold, rounds, depth + 1) for part in parts)
    return Cluster(group, cohesion, halves)


def _two_means(
    group: list[int], products: list[float], graph: Graph, rounds: int
) -> list[list[int]]:
    # Fixed seeds, so that one query always gives one digest: the most central sentence, and
    # the most central of those least like it.
    centre = group[products.index(max(products))]
    rivals = [(graph[centre].get(s, 0), -p, s) for s, p in zip(group, products, strict=True)]
    rival = min(option for option in rivals if option[2] != centre)[2]
    halves = [[s for s in group if s != rival], [rival]]
    centres = [[centre], [rival]]
    for _ in range(rounds):
        left, right = (_cosines(group, members, graph) for members in centres)
        moved: list[list[int]] = [[], []]
        for sentence, to_left, to_right in zip(group, left, right, strict=True):
            moved[to_right > to_left].append(sentence)
        if moved == centres or not all(moved):
            break
        halves = centres = moved
    return halves


def _cosines(group: list[int], members: list[int], graph: Graph) -> list[float]:
    """The cosine of each sentence of the group with the centroid of the members."""
    length = sqrt(sum(_dot_products(members, members, graph)))
    return [product / length for product in _dot_products(group, members, graph)]


def _dot_products(group: list[int], members: list[int], graph: Graph) -> list[float]:
    """The dot product of each sentence of the group with the sum of the members."""
    inside = set(members)
    return [
        (sentence in inside) + sum([s for n, s in graph[sentence].items() if n in inside])
        for sentence in group
    ]
