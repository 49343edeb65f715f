"""Searches, digests and topics of a collection. Pages, API and command line all call these."""

from collections.abc import Sequence
from contextlib import nullcontext
from threading import Lock

from cachetools import LRUCache
from msgspec import Struct, structs

from summarizer.backends.protocols import Backend, Results, Search
from summarizer.digest.results import Digest
from summarizer.digest.steps import make_digest
from summarizer.documents import Document
from summarizer.errors import NotFoundError
from summarizer.hits.pool import Pool
from summarizer.hits.results import Hit
from summarizer.hits.snippets import describe_hits
from summarizer.hits.word_lists import apply_word_lists
from summarizer.search.hit_list import HitList, find_hits, listed, paged
from summarizer.search.posted import check_count
from summarizer.settings import Settings
from summarizer.text.query import Query
from summarizer.topics.finding import Topic, find_topics

_CACHED_CHARS = 3_000_000
_CHARS_PER_HIT = 1000

_Key = tuple[Query, Settings, tuple[Document, ...]]
# Keyed by the hits' content and the settings, so that no entry can ever be stale.
_digests: LRUCache[_Key, tuple[Digest, int]] = LRUCache(_CACHED_CHARS, lambda entry: entry[1])
_lock = Lock()
# Threads that all run many short array operations spend their time passing the GIL around, so
# brief digests take turns. Long ones run beside them and hold up nobody.
_turn = Lock()
_BRIEF_CHARS = 100_000


class SearchReply(Struct):
    # Matching documents, reprints included, and how many of them have every query word.
    total: int
    complete: int
    hits: list[Hit]
    # There is a next page.
    more: bool
    # Part of the index did not answer.
    partial: bool


class TopicsReply(Struct):
    topics: list[Topic]


def search_reply(hits: HitList, query: Query, settings: Settings) -> SearchReply:
    pool = Pool(hits.analysed, query)
    apply_word_lists(pool, settings)
    described = hits.ranked(describe_hits(pool))
    return SearchReply(hits.total, hits.complete, described, hits.more, hits.partial)


def digest_of(hits: HitList, query: Query, settings: Settings) -> Digest:
    analysed = hits.analysed
    key = query, settings, tuple([hit.document for hit in analysed])
    with _lock:
        entry = _digests.get(key)
    if entry is None:
        size = _CHARS_PER_HIT + sum([len(document.text) + _CHARS_PER_HIT for document in key[2]])
        with _turn if size <= _BRIEF_CHARS else nullcontext():
            entry = make_digest(analysed, query, settings, hits.independent).digest, size
        if size <= _CACHED_CHARS:
            with _lock:
                _digests[key] = entry
    return structs.replace(entry[0], hits=hits.ranked(entry[0].hits), partial=hits.partial)


def by_date(digest: Digest) -> Digest:
    """The points in the order in which they were first reported, the undated last."""
    dates = {hit.id: hit.date or "~" for hit in digest.hits}
    points = sorted(digest.points, key=lambda point: min(dates[s.id] for s in point.sources))
    return structs.replace(digest, points=points)


def hits_of(
    backend: Backend,
    search: Search,
    settings: Settings,
    page: int = 1,
    rows: int = 0,
    topic: str = "",
) -> HitList:
    """A page of the search's hits, or of those in one of its topics."""
    rows = rows or settings.hits
    if not topic:
        return find_hits(backend, search, page, rows, settings)
    results, topics = _topics(backend, search, settings)
    ids = next((set(found.ids) for found in topics if found.label == topic), None)
    if ids is None:
        raise NotFoundError(f"These hits have no topic named “{topic[:100]}” any more.")
    ranks = [n for n, match in enumerate(results.matches) if match.analysed.document.id in ids]
    complete = sum(rank < results.complete for rank in ranks)
    inside = Results([results.matches[n] for n in ranks], len(ranks), complete, results.partial)
    return paged(lambda _: inside, min(page, len(ranks) + 1), rows, settings)


def chosen_hits(backend: Backend, ids: Sequence[str], settings: Settings) -> HitList:
    check_count(len(ids), settings)
    unique = list(dict.fromkeys(ids))
    found = backend.fetch(unique)
    if missing := set(unique) - {hit.document.id for hit in found}:
        raise NotFoundError(f"There is no document with the id {min(missing)[:100]!r}.")
    return listed(found)


def topics_of(backend: Backend, search: Search, settings: Settings) -> TopicsReply:
    return TopicsReply(_topics(backend, search, settings)[1])


def _topics(backend: Backend, search: Search, settings: Settings) -> tuple[Results, list[Topic]]:
    results = backend.search(search, 0, settings.topic_hits)
    return results, find_topics([m.analysed for m in results.matches], search.query, settings)
