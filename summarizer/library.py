"""Hitgist from Python. The `summarizer` package exports what is here."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from summarizer import engine
from summarizer.answers import Answers, answer
from summarizer.backends.location import Location
from summarizer.backends.protocols import Search
from summarizer.backends.solr.options import SolrOptions, split_login
from summarizer.digest.results import Digest
from summarizer.search.hit_list import listed
from summarizer.search.posted import posted_hits
from summarizer.settings import DEFAULTS, Settings, changed
from summarizer.settings.store import SettingsStore
from summarizer.text.query import parse_query
from summarizer.topics.finding import Topic

if TYPE_CHECKING:
    from summarizer.indexing import Report


def summarize(
    documents: Iterable[Mapping[str, object]], query: str = "", **settings: object
) -> Digest:
    """Digest records that have a "text", and perhaps an id, title, url, date and source."""
    chosen = changed(DEFAULTS, settings)
    hits = listed(posted_hits(list(documents), chosen))
    return engine.digest_of(hits, parse_query(query, chosen.max_query_words), chosen)


class Collection:
    """A data folder, or Solr nodes with that folder's settings. Keywords override settings."""

    def __init__(self, data: str | os.PathLike[str], solr: Sequence[str] = ()) -> None:
        options = SolrOptions(*split_login(tuple(solr))) if solr else None
        self._location = Location(Path(data), options)
        self._backend = self._location.open()
        self._store = SettingsStore(Path(data))

    def index(self, *paths: str | os.PathLike[str]) -> "Report":
        from summarizer.indexing import index_paths

        return index_paths(self._backend, paths, leave_out=self._location.own_files(paths))

    def search(self, query: str, page: int = 1, **settings: object) -> engine.SearchReply:
        search, chosen = self._prepare(query, settings)
        hits = engine.hits_of(self._backend, search, chosen, page)
        return engine.search_reply(hits, search.query, chosen)

    def digest(self, query: str, **settings: object) -> Digest:
        search, chosen = self._prepare(query, settings)
        return engine.digest_of(engine.hits_of(self._backend, search, chosen), search.query, chosen)

    def topics(self, query: str, **settings: object) -> list[Topic]:
        return engine.topics_of(self._backend, *self._prepare(query, settings)).topics

    def ask(self, question: str, **settings: object) -> Answers:
        return answer(self._backend, *self._prepare(question, settings))

    def _prepare(self, query: str, overrides: Mapping[str, object]) -> tuple[Search, Settings]:
        settings = changed(self._store.current(), overrides)
        return Search(parse_query(query, settings.max_query_words)), settings
