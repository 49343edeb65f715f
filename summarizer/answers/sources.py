"""From sentences of the pool to answers with their sources."""

from collections.abc import Iterable

from msgspec.structs import astuple

from summarizer.answers.results import Answer, Source
from summarizer.documents import span_of
from summarizer.hits.copies import find_copies
from summarizer.hits.pool import Pool
from summarizer.settings import Settings

MAX_SOURCES = 10


class Provenance:
    """Which independent source each of some sentences is from. Reprints are one source."""

    def __init__(self, pool: Pool, sentences: Iterable[int], settings: Settings) -> None:
        self.pool = pool
        hits = sorted(set(map(pool.hit_of.item, sentences)))
        copies = find_copies([pool.hits[hit] for hit in hits], settings.copy_threshold)
        self._originals = dict(zip(hits, copies.originals, strict=True))

    def source_of(self, sentence: int) -> int:
        return self._originals[self.pool.hit_of.item(sentence)]

    def answer(
        self,
        sentences: list[int],
        start: int,
        end: int,
        confidence: float,
        passage: range | None = None,
    ) -> Answer:
        """`sentences` give the answer. The offsets and the passage belong to the first."""
        pool, own = self.pool, sentences[0]
        hit, position = pool.hit_of.item(own), pool.positions.item(own)
        has_next = position + 1 < pool.sentence_counts.item(hit)
        passage = passage or range(own - (position > 0), own + 1 + has_next)
        document, firsts = pool.documents[hit], dict[int, int]()
        for sentence in sentences:
            firsts.setdefault(self.source_of(sentence), sentence)
        return Answer(
            *astuple(span_of(document, start, end)),
            confidence=round(confidence, 3),
            sentence=pool.span(own),
            passage=span_of(document, pool.span(passage[0]).start, pool.span(passage[-1]).end),
            sources=[self._source(sentence) for sentence in firsts.values()][:MAX_SOURCES],
        )

    def _source(self, sentence: int) -> Source:
        document = self.pool.documents[self.pool.hit_of.item(sentence)]
        span = astuple(self.pool.span(sentence))
        return Source(*span, title=document.title, source=document.source, date=document.date)
