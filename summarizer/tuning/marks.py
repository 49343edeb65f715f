"""An admin's verdicts on pairs of sentences: the same, or different."""

from collections.abc import Callable, Collection, Iterable
from hashlib import sha256
from pathlib import Path
from typing import Literal

from msgspec import Struct

from summarizer.backends.protocols import Search
from summarizer.engine import Engine
from summarizer.errors import InputError
from summarizer.search.hit_list import top_matches
from summarizer.search.request import make_search
from summarizer.settings import Settings, changed, declared, stored_files
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query
from summarizer.tuning.cases import Case, Quote, locate, locate_pair

# Fitting makes some seventy digests for each query.
MAX_QUERIES = 50
MAX_MARKS = 2000
# A sentence is searched for by its opening words.
_PHRASE_WORDS, _PHRASE_HITS = 20, 50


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

    @property
    def fingerprint(self) -> str:
        """Names the sentences together with their verdict, briefly enough for a form."""
        return sha256(ascii((sorted(self.key), self.same)).encode()).hexdigest()[:12]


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
            keys = [other.key for other in marks]
            # A changed verdict keeps its place, so that the list does not move under the mouse.
            place = keys.index(mark.key) if mark.key in keys else len(marks)
            marks = [other for other in marks if other.key != mark.key]
            if mark.same is None:
                return marks
            if len(marks) >= MAX_MARKS or len({m.query for m in [*marks, mark]}) > MAX_QUERIES:
                raise InputError(
                    f"The limit is {MAX_MARKS:,} marks from {MAX_QUERIES} queries. Remove some."
                )
            return [*marks[:place], mark, *marks[place:]]

        self._change(with_mark)

    def remove(self, fingerprints: Collection[str]) -> None:
        self._change(lambda marks: [mark for mark in marks if mark.fingerprint not in fingerprints])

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
    """The marks among the hits that readers get today, and the others, which do not count."""
    cases, uncounted = [], []
    for text, group in by_query(marks).items():
        case = Case(*hits_for(text, engine, settings), [])
        for mark in group:
            if places := locate_pair(mark.first, mark.second, case.hits):
                case.pairs.append((*places, bool(mark.same)))
            else:
                uncounted.append(mark)
        cases += [case] if case.pairs else []
    return cases, uncounted


def hits_for(text: str, engine: Engine, settings: Settings) -> tuple[Query, list[Analysed]]:
    search = _search(text, settings)
    return search.query, engine.search(search, settings).analysed


def is_in_collection(quote: Quote, engine: Engine, settings: Settings) -> bool:
    """Whether any document has these words, under its old id or a new one."""
    if quote.doc and locate(quote, engine.source.fetch([quote.doc])):
        return True
    if not (phrase := " ".join(quote.text.replace('"', " ").split()[:_PHRASE_WORDS])):
        return False
    search = _search(f'"{phrase}"', settings)
    return bool(locate(quote, top_matches(engine.source, search, _PHRASE_HITS).analysed))


def _search(text: str, settings: Settings) -> Search:
    longest = changed(settings, {"max_query_words": declared()["max_query_words"].high})
    return make_search(text, longest)
