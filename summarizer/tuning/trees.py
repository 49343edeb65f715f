"""How the largest groups of sentences came about, as trees over a scale of similarity.

Each tree of bisection is shown with the sentences that consolidation then added to its leaves.
"""

from collections import Counter
from typing import Literal

import numpy as np
from msgspec import Struct

from summarizer.arrays import Mask
from summarizer.digest.grouping.bisection import Cluster
from summarizer.documents import Span
from summarizer.tuning.pairs import Explanation


class Node(Struct):
    # "cut" and "kept" are bisection's clusters, and "key" is a sentence in one. "added" is a
    # sentence that consolidation brought in, and "gathered" is all of those together.
    kind: Literal["gathered", "cut", "kept", "key", "added"]
    # Of a cluster, the mean over its pairs. Of an added sentence, that of its closest partner.
    similarity: float
    children: list["Node"] = []
    span: Span | None = None
    # The point that a sentence ended in, counted from 1, or 0.
    point: int = 0


def largest_trees(explanation: Explanation, count: int) -> list[Node]:
    """Those with the most cuts first, since they show the most of the split threshold."""
    findings = explanation.workings.findings
    labels: list[int] = findings.labels.tolist()
    # Clusters that share a bisection tree are drawn together, as one family.
    family_of = np.array(labels, np.intp)
    for tree in findings.trees:
        family_of[np.isin(family_of, family_of[tree.sentences])] = family_of[tree.sentences[0]]
    trees: dict[int, list[Cluster]] = {}
    for tree in findings.trees:
        trees.setdefault(family_of.item(tree.sentences[0]), []).append(tree)
    sizes = Counter(family_of.tolist())

    def interest(family: int) -> tuple[int, int]:
        return sum(len(tree.leaves()) - 1 for tree in trees.get(family, ())), sizes[family]

    families = sorted((family for family in sizes if sizes[family] > 1), key=interest, reverse=True)
    return [_family(explanation, family_of == f, trees.get(f, [])) for f in families[:count]]


def _family(explanation: Explanation, members: Mask, trees: list[Cluster]) -> Node:
    links, labels = explanation.links, explanation.workings.findings.labels
    inside = links.where(members[links.first] & members[links.second])
    joined = inside.where(labels[inside.first] == labels[inside.second])
    closest = np.zeros(len(members))
    for side in (joined.first, joined.second):
        np.maximum.at(closest, side, joined.similarity)
    sentences = members.nonzero()[0].tolist()
    added = set(sentences).difference(*(tree.sentences for tree in trees))
    children = [_node(explanation, tree) for tree in trees] + [
        _sentence(explanation, "added", closest.item(sentence), sentence)
        for sentence in sorted(sorted(added), key=closest.item, reverse=True)
    ]
    if len(children) == 1:
        return children[0]
    pairs = len(sentences) * (len(sentences) - 1) / 2
    return Node("gathered", float(inside.similarity.sum()) / pairs, children)


def _node(explanation: Explanation, cluster: Cluster) -> Node:
    if cluster.halves:
        return Node("cut", cluster.cohesion, [_node(explanation, half) for half in cluster.halves])
    keys = [_sentence(explanation, "key", 1.0, sentence) for sentence in cluster.sentences]
    return Node("kept", cluster.cohesion, keys) if len(keys) > 1 else keys[0]


def _sentence(
    explanation: Explanation, kind: Literal["key", "added"], similarity: float, sentence: int
) -> Node:
    span = explanation.pool.span(sentence)
    return Node(kind, similarity, [], span, explanation.point_of.item(sentence))
