"""What a back end can do. Each is safe to share between threads, and raises BackendError."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Literal, Protocol, runtime_checkable

from msgspec import Struct

from summarizer.documents import Document
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query

# With fewer complete matches than this, partial matches are listed too.
FEW_HITS = 10
# What a pair of query words side by side adds, as a share of its clause's score.
PAIR_WEIGHT = 0.2

Order = Literal["relevance", "newest", "oldest"]


class Search(Struct, frozen=True):
    query: Query
    # Empty for any source.
    sources: tuple[str, ...] = ()
    # Inclusive ISO dates of any precision: until="2009" takes in all of 2009.
    since: str = ""
    until: str = ""
    # A date order goes by date alone, with undated documents last. Ties go by id in any order.
    order: Order = "relevance"
    # Rank by score alone, with no regard to which matches are complete, as questions need.
    loose: bool = False
    # English words with weights. They raise the score of a match, and never make one.
    related: tuple[tuple[str, float], ...] = ()


class Match(Struct, gc=False):
    analysed: Analysed
    score: float
    # It has every query word.
    complete: bool = True


class Results(Struct):
    matches: list[Match]
    total: int
    # How many of `total` have every query word. In a loose search, `total`.
    complete: int
    # Part of the index, such as a shard, did not answer.
    partial: bool = False


class Record(Struct, gc=False):
    """A document ready to store."""

    document: Document
    language: str
    # From `Analysis.pack` and `analyse_with_terms`.
    analysis: bytes
    terms: str
    # The indexer's note of where the document came from, of any length. See `Store.entries`.
    entry: str


class Mapped(Struct):
    """How an index that is not Hitgist's own is read."""

    # For each role, such as "text" or "search", the names of its fields.
    fields: dict[str, str]
    # What its owner should know, such as a role left empty and the option that sets it.
    notes: list[str]
    example: Document | None


class Status(Struct):
    name: str
    # A folder, or URLs without passwords.
    location: str
    documents: int
    writable: bool
    mapped: Mapped | None = None
    # Part of the index, such as a shard, did not answer.
    partial: bool = False


class Abilities(Struct, frozen=True):
    """Which parts of a `Search` a source can serve. Someone else's index may lack the fields."""

    source_filter: bool = True
    date_filter: bool = True
    date_order: bool = True


class Writer(Protocol):
    def add(self, records: Sequence[Record]) -> dict[str, str]:
        """Add or replace by id. Returns the reason for each id that the index refused."""

    def remove(self, ids: Sequence[str]) -> None: ...

    def commit(self) -> None:
        """Make the changes so far durable and visible."""

    def documents(self, ids: Sequence[str]) -> Iterator[Document]:
        """These documents as last committed, in any order, whatever a reader may see."""


class Searchable(Protocol):
    def search(self, search: Search, start: int, rows: int) -> Results: ...

    def sources(self, search: Search, limit: int, containing: str = "") -> list[tuple[str, int]]:
        """The commonest sources among the matches, with counts. `containing` ignores case."""

    def abilities(self) -> Abilities: ...


class Fetchable(Protocol):
    def fetch(self, ids: Sequence[str]) -> list[Analysed]:
        """The documents that exist, in the order asked."""

    def documents(self) -> Iterator[Document]:
        """Every document, in bounded memory."""

    def status(self) -> Status: ...


class HitSource(Searchable, Fetchable, Protocol):
    """The least that an engine needs."""

    def warm(self) -> None:
        """Do now what would slow a server's first searches."""


@runtime_checkable
class TermStatistics(Searchable, Protocol):
    """What spelling, suggestions and relevance feedback need."""

    def frequencies(self, words: Sequence[str]) -> tuple[int, list[int]]:
        """The number of documents, and about how many have each English word in any form."""

    def terms(self, prefix: str, limit: int) -> list[tuple[str, int]]:
        """The commonest index terms that start so, with their document counts."""


@runtime_checkable
class Store(Fetchable, Protocol):
    """What indexing needs."""

    def entries(self) -> Iterator[str]:
        """The `Record.entry` of every document, without reading the documents."""

    def entry(self, id: str) -> str:
        """The `Record.entry` of one document, or nothing."""

    def check(self) -> None:
        """Read the whole index, and raise if it is damaged."""

    def writing(self) -> AbstractContextManager[Writer]:
        """A writer. What is not committed when the block ends may be lost."""


class Backend(HitSource, TermStatistics, Store, Protocol):
    """A back end that does all of the above."""


def date_number(date: str, fill: str = "0") -> int:
    """An ISO date as YYYYMMDDhhmm. Filled with 9, it is the end of the period named."""
    return int(re.sub(r"\D", "", date)[:12].ljust(12, fill))
