"""Labelled groups of hits, for a query with several meanings."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query
from summarizer.topics.groups import compare_hits, group_hits
from summarizer.topics.labels import Label, label_groups
from summarizer.topics.words import read_words

# With fewer hits, a topic is either one hit or all of them.
_FEWEST_HITS = 3
_REPRINT = 0.8


class Topic(Struct):
    label: str
    ids: list[str]


def find_topics(hits: Sequence[Analysed], query: Query, settings: Settings) -> list[Topic]:
    """Largest first, with ids in hit order and distinct labels. Some hits may be in none."""
    if len(hits) < _FEWEST_HITS:
        return []
    words = read_words(hits, query, settings)
    cosines = compare_hits(words, len(hits))
    groups = group_hits(cosines)
    if (groups == groups[0]).all():
        return []
    # Reprints share one weight, or their common headline would name the whole topic.
    hit_weights = 1 / (1 + (cosines > _REPRINT).sum(axis=1))
    labels = label_groups(words, groups, hit_weights, hits)
    topics = []
    for group, label in labels.items():
        members = _members((groups == group).nonzero()[0], label, cosines)
        topics.append(Topic(label.text, [hits[hit].document.id for hit in members]))
    return sorted(topics, key=lambda topic: -len(topic.ids))


def _members(group: Ints, label: Label, cosines: Floats) -> list[int]:
    """The group, less as many of the hits that lack its label as it takes for most to have it."""
    having = sorted(label.holds_for)
    others = np.array([hit for hit in group.tolist() if hit not in label.holds_for], np.intp)
    nearest = others[(-cosines[others][:, having].sum(axis=1)).argsort(kind="stable")]
    return sorted([*having, *nearest[: len(having) - 1].tolist()])
