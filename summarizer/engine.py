"""The one object that pages, API, command line and library call."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import Struct, field, structs

from summarizer.backends.location import Location
from summarizer.backends.protocols import HitSource, Search, Store, TermStatistics
from summarizer.caches import SizedCache
from summarizer.digest.results import Digest
from summarizer.digest.steps import Workings, make_digest
from summarizer.documents import Document
from summarizer.errors import BackendError, NotFoundError
from summarizer.hits.lookups import Lookup, Retrieved
from summarizer.hits.matches import Matches
from summarizer.hits.results import Hit, Reprint
from summarizer.hits.snippets import describe_hits
from summarizer.models import Models, installed_models
from summarizer.queues import QueuesBySize, WorkQueue
from summarizer.search import hit_list
from summarizer.search.lookups import look_up
from summarizer.search.paging import HitList
from summarizer.settings import DEFAULTS, Settings
from summarizer.settings.store import SettingsStore
from summarizer.text.analysis import Analysed
from summarizer.text.cache import AnalysisCache
from summarizer.text.languages import ENGLISH
from summarizer.text.query import Query
from summarizer.topics.finding import Topic, find_topics

if TYPE_CHECKING:
    from summarizer.answers import Answers
    from summarizer.indexing.uploads.originals import Original

_CACHED_CHARS = 3_000_000
_CHARS_PER_HIT = 1000


class SearchReply(Struct):
    # Matching documents, reprints included, and how many of them have every query word.
    total: int
    complete: int
    hits: list[Hit]
    # There is a next page.
    more: bool
    # Part of the index did not answer.
    partial: bool
    # Reprints that rank on this page, of hits on earlier pages.
    repeats: list[Reprint]


class TopicsReply(Struct):
    topics: list[Topic]


class Queues(Struct):
    """Where a server's costly work waits its turn, or is refused with a BusyError."""

    close_reading: WorkQueue | None = None
    # By the characters of the hits.
    digests: QueuesBySize = field(default_factory=QueuesBySize)


class Engine:
    """Owns a source of hits, the models and the caches.

    Without a source it reads only posted hits, and without models it reads quickly.
    It is safe to share between threads. A method that few requests need imports its own code,
    which keeps a command's start short.
    """

    def __init__(
        self,
        source: HitSource | None = None,
        saved: SettingsStore | None = None,
        models: Models | None = None,
        queues: Queues | None = None,
    ) -> None:
        self._queues = queues or Queues()
        self._source, self._saved, self.models = source, saved, models
        self._statistics = source if isinstance(source, TermStatistics) else None
        self._analyses = AnalysisCache()
        # Keyed by the hits' content and the settings, so that no entry can be stale.
        self._digests = SizedCache[tuple[Query, Settings, tuple[Document, ...]], Digest](
            _CACHED_CHARS
        )

    @classmethod
    def at(cls, location: Location, queues: Queues | None = None) -> Self:
        return cls(location.open(), SettingsStore(location.data), installed_models(), queues)

    @property
    def source(self) -> HitSource:
        if self._source is None:
            raise BackendError("There is no collection to search.")
        return self._source

    @property
    def store(self) -> Store:
        if not isinstance(self._source, Store):
            raise BackendError("Hitgist only reads this collection, and cannot write to it.")
        return self._source

    def settings(self) -> Settings:
        """The saved settings as they are now."""
        return self._saved.current() if self._saved else DEFAULTS

    def search(
        self, search: Search, settings: Settings, page: int = 1, rows: int = 0, topic: str = ""
    ) -> HitList:
        """A page of the search's hits, or of those in the topic with this label."""
        rows = rows or settings.hits
        if not topic:
            return hit_list.find_hits(self.source, self._statistics, search, page, rows, settings)
        # A topic that was chosen before a filter is one of the unfiltered hits.
        for wider in dict.fromkeys([search, Search(search.query, order=search.order)]):
            best = hit_list.top_matches(self.source, wider, settings.topic_hits)
            for found in find_topics(best.analysed, search.query, settings):
                if found.label == topic:
                    if wider != search:
                        best = hit_list.top_matches(self.source, search, settings.topic_hits)
                    return hit_list.among(best, found.ids, search.order, page, rows, settings)
        raise NotFoundError(f"These hits have no topic named “{topic[:100]}” any more.")

    def including(self, hits: HitList, ids: Sequence[str], settings: Settings) -> HitList:
        return hit_list.including(self.source, hits, ids, settings)

    def fetch(self, ids: Sequence[str], settings: Settings) -> HitList:
        return hit_list.fetched(self.source, ids, settings)

    def original(self, id: str, data: Path) -> "Original | None":
        """The file that a document was read from, which may be an upload in the `data` folder."""
        from summarizer.indexing.uploads.originals import original_of

        return original_of(self._source, id, data) if isinstance(self._source, Store) else None

    def posted(self, records: Sequence[Mapping[str, object]], settings: Settings) -> HitList:
        """A caller's own hits, from any engine."""
        from summarizer.search.posted import posted_documents

        return hit_list.listed(self._analyses.analysed(posted_documents(records, settings)))

    def describe(self, hits: HitList, query: Query, settings: Settings) -> SearchReply:
        """The hits with their snippets."""
        described = hits.ranked(describe_hits(Matches(hits.analysed, query, settings)))
        return SearchReply(
            hits.total, hits.complete, described, hits.more, hits.partial, hits.repeats
        )

    def digest(
        self, hits: HitList, query: Query, settings: Settings, described: Sequence[Hit] = ()
    ) -> Digest:
        """A caller that has `described` these hits already spares the work of their snippets.

        Callers share the parts of a cached digest, so they must not change it.
        """
        documents = tuple([hit.document for hit in hits.analysed])
        key = query, settings, documents
        if (digest := self._digests.get(key)) is None:
            digest = self.workings(hits, query, settings, described).digest
            size = sum([len(document.text) + _CHARS_PER_HIT for document in documents])
            self._digests.put(key, digest, size + _CHARS_PER_HIT)
        return structs.replace(digest, hits=hits.ranked(digest.hits), partial=hits.partial)

    def workings(
        self, hits: HitList, query: Query, settings: Settings, described: Sequence[Hit] = ()
    ) -> Workings:
        """A digest with what each of its steps found."""
        size = sum([len(hit.document.text) for hit in hits.analysed])
        models = self.models_for(hits.analysed, settings)
        with self._queues.digests.turn(size), self._in_turn(models) as queued:
            return make_digest(hits.analysed, query, settings, hits.independent, queued, described)

    def _in_turn(self, models: Models | None) -> AbstractContextManager[Models | None]:
        queue = self._queues.close_reading
        return models.queued(queue) if models and queue else nullcontext(models)

    def models_for(self, hits: Sequence[Analysed], settings: Settings) -> Models | None:
        """The models, if they are wanted and most of these hits are in their language."""
        english = sum([hit.analysis.language == ENGLISH for hit in hits])
        return self.models if settings.reading == "close" and 2 * english >= len(hits) else None

    def topics(self, search: Search, settings: Settings) -> TopicsReply:
        hits = hit_list.top_matches(self.source, search, settings.topic_hits)
        return TopicsReply(find_topics(hits.analysed, search.query, settings))

    def topics_in(self, hits: HitList, query: Query, settings: Settings) -> TopicsReply:
        return TopicsReply(find_topics(hits.analysed, query, settings))

    def answer(self, search: Search, settings: Settings) -> "Answers":
        """The search's filters and exclusions hold for the answers too."""
        retrieve = partial(look_up, self.source, self._statistics, search)
        return self._answer(search.query, retrieve, settings)

    def answer_in(self, hits: HitList, query: Query, settings: Settings) -> "Answers":
        """Answers from these hits alone."""
        return self._answer(query, lambda _: Retrieved(hits.analysed), settings)

    def _answer(
        self, query: Query, retrieve: Callable[[Lookup], Retrieved], settings: Settings
    ) -> "Answers":
        from summarizer.answers import best_answers, interpret

        with self._in_turn(self.models if settings.reading == "close" else None) as models:
            question, interpretations = interpret(query, settings, models)
            tries = ((each, retrieve(each.lookup)) for each in interpretations)
            return best_answers(question, tries, settings, "close" if models else "quick")

    def did_you_mean(self, text: str) -> str | None:
        from summarizer.search.spelling import did_you_mean

        return did_you_mean(self._statistics, text) if self._statistics else None

    def suggestions(self, typed: str) -> list[str]:
        from summarizer.search.spelling import suggestions

        return suggestions(self._statistics, typed) if self._statistics else []
