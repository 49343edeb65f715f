"""An admin's verdicts on pairs of sentences: the same, or different."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from summarizer.engine import Engine
from summarizer.errors import InputError
from summarizer.search.request import make_search
from summarizer.settings import Settings, changed, declared, stored_files
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query
from summarizer.tuning.cases import Case, Quote, locate_pair

# Fitting makes some seventy digests for each query.
MAX_QUERIES = 50
MAX_MARKS = 2000


class Mark(Struct, frozen=True):
    query: str
    first: Quote
    second: Quote
    # None takes a mark back.
    same: bool | None = None

    @property
    def key(self) -> frozenset[str]:
        """Two sentences have one verdict, whichever query or document they turn up in."""
        return frozenset(" ".join(quote.text.split()) for quote in (self.first, self.second))


class _File(Struct):
    format: Literal[1]
    marks: list[Mark]


class MarkStore:
    def __init__(self, data: Path) -> None:
        self.path = data / stored_files.FOLDER / "marks.json"

    def read(self) -> list[Mark]:
        content = stored_files.read(self.path)
        return [] if content is None else stored_files.decode(content, _File, str(self.path)).marks

    def put(self, mark: Mark) -> None:
        def with_mark(marks: list[Mark]) -> list[Mark]:
            marks = [other for other in marks if other.key != mark.key]
            if mark.same is None:
                return marks
            if len(marks) >= MAX_MARKS or len({m.query for m in [*marks, mark]}) > MAX_QUERIES:
                raise InputError(
                    f"The limit is {MAX_MARKS:,} marks from {MAX_QUERIES} queries. Remove some."
                )
            return [*marks, mark]

        self._change(with_mark)

    def remove_query(self, query: str) -> None:
        self._change(lambda marks: [mark for mark in marks if mark.query != query])

    def _change(self, change: Callable[[list[Mark]], list[Mark]]) -> None:
        with stored_files.changing(self.path.parent):
            try:
                marks = self.read()
            except stored_files.NewerFormatError:
                raise
            except InputError:
                stored_files.keep_damaged(self.path)
                marks = []
            stored_files.replace(self.path, stored_files.encode(_File(1, change(marks))))


def by_query(marks: Iterable[Mark]) -> dict[str, list[Mark]]:
    grouped: dict[str, list[Mark]] = {}
    for mark in marks:
        grouped.setdefault(mark.query, []).append(mark)
    return grouped


def cases_of(
    marks: Iterable[Mark], engine: Engine, settings: Settings
) -> tuple[list[Case], list[Mark]]:
    """The marks in today's collection, and those whose sentences it no longer has."""
    cases, lost = [], []
    for text, group in by_query(marks).items():
        quotes = [quote for mark in group for quote in (mark.first, mark.second)]
        case = Case(*hits_with(quotes, text, engine, settings), [])
        for mark in group:
            if places := locate_pair(mark.first, mark.second, case.hits):
                case.pairs.append((*places, bool(mark.same)))
            else:
                lost.append(mark)
        cases += [case] if case.pairs else []
    return cases, lost


def hits_with(
    quotes: Sequence[Quote], text: str, engine: Engine, settings: Settings
) -> tuple[Query, list[Analysed]]:
    """The query's top hits, and the quoted documents that have since dropped out of them."""
    longest = changed(settings, {"max_query_words": declared()["max_query_words"].high})
    search = make_search(text, longest)
    hits = engine.search(search, settings).analysed
    dropped = {quote.doc for quote in quotes} - {"", *(hit.document.id for hit in hits)}
    return search.query, hits + (engine.source.fetch(sorted(dropped)) if dropped else [])
