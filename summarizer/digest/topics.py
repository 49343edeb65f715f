"""Labelled groups of hits, for a query with several meanings."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from summarizer.digest.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query


class Topic(Struct):
    label: str
    ids: list[str]


def find_topics(hits: Sequence[Analysed], query: Query, settings: Settings) -> list[Topic]:
    """Largest first, with ids in hit order and distinct labels. Some hits may be in none."""
    asked = set(Pool(hits, query).query_keys)
    words = [
        {
            stem: hit.document.text[start : start + length]
            for _, stem, _, start, length, trait in hit.analysis.tokens[:60].tolist()
            if not trait & (traits.STOP | traits.NUMBER) and stem not in asked
        }
        for hit in hits
    ]
    counts = Counter(stem for own in words for stem in own)
    topics: dict[int, Topic] = {}
    for hit, own in zip(hits, words, strict=True):
        if own:
            stem = max(own, key=counts.__getitem__)
            topics.setdefault(stem, Topic(own[stem], [])).ids.append(hit.document.id)
    return sorted((t for t in topics.values() if len(t.ids) > 1), key=lambda t: -len(t.ids))
