"""Hitgist from Python. The `summarizer` package exports what is here."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from summarizer.backends.location import Location
from summarizer.backends.protocols import Search
from summarizer.backends.remote.options import remote_options
from summarizer.digest.results import Digest
from summarizer.engine import Engine, SearchReply
from summarizer.models import installed_models
from summarizer.settings import DEFAULTS, Settings, changed
from summarizer.text.query import parse_query
from summarizer.topics.finding import Topic

if TYPE_CHECKING:
    from summarizer.answers import Answers
    from summarizer.indexing import Report


def summarize(
    documents: Iterable[Mapping[str, object]], query: str = "", **settings: object
) -> Digest:
    """Digest records that have a "text", and perhaps an id, title, url, date and source."""
    engine, chosen = _engine_without_collection(), changed(DEFAULTS, settings)
    hits = engine.posted(list(documents), chosen)
    return _own_copy(engine.digest(hits, parse_query(query, chosen.max_query_words), chosen))


def ask(documents: Iterable[Mapping[str, object]], question: str, **settings: object) -> "Answers":
    """Answer an English question from records such as `summarize` takes."""
    engine, chosen = _engine_without_collection(), changed(DEFAULTS, settings)
    hits = engine.posted(list(documents), chosen)
    return engine.answer_in(hits, parse_query(question, chosen.max_query_words), chosen)


class Collection:
    """A data folder, or a search server with that folder's settings.

    `fields`, `filters` and `all_public` are the command line's --solr-field, --solr-filter and
    --all-public. The keywords of a method override settings.
    """

    def __init__(
        self,
        data: str | os.PathLike[str],
        solr: str | Sequence[str] = (),
        *,
        opensearch: str | Sequence[str] = (),
        fields: Mapping[str, str] | None = None,
        filters: str | Sequence[str] = (),
        all_public: bool = False,
    ) -> None:
        remote = remote_options(
            _listed(solr), _listed(opensearch), (fields or {}).items(), _listed(filters), all_public
        )
        self._location = Location(Path(data), remote)
        self._engine = Engine.at(self._location)

    def index(self, *paths: str | os.PathLike[str], full_articles: bool = False) -> "Report":
        """Add files, folders and URLs. `full_articles` fetches the pages that a feed links to."""
        from summarizer.indexing import index_paths

        store, own_files = self._engine.store, self._location.own_files(paths)
        return index_paths(store, paths, full_articles=full_articles, leave_out=own_files)

    def search(self, query: str, page: int = 1, **settings: object) -> SearchReply:
        search, chosen = self._prepare(query, settings)
        return self._engine.describe(
            self._engine.search(search, chosen, page), search.query, chosen
        )

    def digest(self, query: str, **settings: object) -> Digest:
        search, chosen = self._prepare(query, settings)
        hits = self._engine.search(search, chosen)
        return _own_copy(self._engine.digest(hits, search.query, chosen))

    def topics(self, query: str, **settings: object) -> list[Topic]:
        return self._engine.topics(*self._prepare(query, settings)).topics

    def ask(self, question: str, **settings: object) -> "Answers":
        return self._engine.answer(*self._prepare(question, settings))

    def _prepare(self, query: str, overrides: Mapping[str, object]) -> tuple[Search, Settings]:
        settings = changed(self._engine.settings(), overrides)
        return Search(parse_query(query, settings.max_query_words)), settings


def _listed(texts: str | Sequence[str]) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts


@cache
def _engine_without_collection() -> Engine:
    return Engine(models=installed_models())


def _own_copy(digest: Digest) -> Digest:
    """The engine's cache keeps the original, which a caller's changes must not reach."""
    return msgspec.convert(msgspec.to_builtins(digest), Digest)
