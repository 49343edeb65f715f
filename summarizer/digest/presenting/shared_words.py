"""The words that a point's sources share, for marking on the page."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping

from summarizer.digest.results import Point
from summarizer.text import traits
from summarizer.text.analysis import Analysed


def shared_words(point: Point, hits: Mapping[str, Analysed]) -> list[list[tuple[int, int]]]:
    """For each source, the offsets in its text of words that another hit has, or a synonym of."""
    stem_users: dict[int, set[str]] = defaultdict(set)
    sense_users: dict[int, set[str]] = defaultdict(set)
    sentences = []
    for span in point.sources:
        tokens = hits[span.id].analysis.tokens
        # searchsorted would first copy the column, which is as long as the document.
        starts = tokens["start"].data
        first, last = bisect_left(starts, span.start), bisect_left(starts, span.end)
        words = [
            (stem, sense, start - span.start, length)
            for _, stem, sense, start, length, kind in tokens[first:last].tolist()
            if traits.is_telling(kind)
        ]
        for stem, sense, _, _ in words:
            stem_users[stem].add(span.id)
            sense_users[sense].add(span.id)
        sentences.append(words)
    return [
        [
            (start, start + length)
            for stem, sense, start, length in words
            if len(stem_users[stem]) > 1 or (sense and len(sense_users[sense]) > 1)
        ]
        for words in sentences
    ]
