"""From sentences of the pool to answers with their sources."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple

from summarizer.answers.results import Answer, Source
from summarizer.documents import span_of
from summarizer.hits.copies import find_copies
from summarizer.hits.pool import Pool
from summarizer.settings import Settings

MAX_SOURCES = 10


class Finding(Struct):
    """An answer in the pool's terms."""

    # The sentences that give it, its own first.
    sentences: list[int]
    # Offsets in the document of the first.
    start: int
    end: int
    confidence: float


def answers_of(pool: Pool, findings: Sequence[Finding], settings: Settings) -> list[Answer]:
    """Reprints of one document count as one source."""
    agreeing = [_first_of_each(f.sentences, pool.hit_of[f.sentences].tolist()) for f in findings]
    hits = sorted({hit for found in agreeing if len(found) > 1 for hit in found})
    originals = {}
    if hits:
        copies = find_copies([pool.hits[hit] for hit in hits], settings.copy_threshold)
        originals = {hit: hits[n] for hit, n in zip(hits, copies.originals, strict=True)}
    answers = []
    for finding, found in zip(findings, agreeing, strict=True):
        independent = _first_of_each(list(found.values()), [originals.get(h, h) for h in found])
        answers.append(_answer(pool, finding, list(independent.values())))
    return answers


def _first_of_each(sentences: list[int], owners: list[int]) -> dict[int, int]:
    found: dict[int, int] = {}
    for sentence, owner in zip(sentences, owners, strict=True):
        if len(found) < MAX_SOURCES:
            found.setdefault(owner, sentence)
    return found


def _answer(pool: Pool, finding: Finding, sentences: list[int]) -> Answer:
    own = sentences[0]
    hit, position = pool.hit_of.item(own), pool.positions.item(own)
    before, after = own - (position > 0), own + (position + 1 < pool.sentence_counts.item(hit))
    document = pool.documents[hit]
    return Answer(
        *astuple(span_of(document, finding.start, finding.end)),
        confidence=round(finding.confidence, 3),
        sentence=pool.span(own),
        passage=span_of(document, pool.sentences.item(before)[0], pool.sentences.item(after)[1]),
        sources=[_source(pool, sentence) for sentence in sentences],
    )


def _source(pool: Pool, sentence: int) -> Source:
    document = pool.documents[pool.hit_of.item(sentence)]
    span = astuple(pool.span(sentence))
    return Source(*span, title=document.title, source=document.source, date=document.date)
