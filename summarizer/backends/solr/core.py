"""What differs between a core made from our configset and a foreign one."""

from typing import Protocol

from summarizer.backends.protocols import Abilities, Mapped
from summarizer.backends.remote.nodes import Params, Reply
from summarizer.backends.solr.handler import Handler
from summarizer.documents import Document
from summarizer.text.analysis import Analysed
from summarizer.text.cache import AnalysisCache
from summarizer.text.query import Phrase, Plan, Query


class Core(Protocol):
    # How a foreign core is read. One of ours has none.
    mapped: Mapped | None
    abilities: Abilities
    handler: Handler
    # The handler says what to search, so it gets the typed words and ranks the hits.
    ranks_itself: bool
    # The unique key, which breaks ties and drives cursors. Empty if it cannot be sorted by.
    key: str
    # The field whose terms are the collection's words.
    terms_field: str

    def plans(self, query: Query) -> dict[Plan, str]:
        """Each reading of the query, with a filter for the documents that it is for, or none."""

    def phrase(self, phrase: Phrase) -> str:
        """A query for a phrase of a plan."""

    def word(self, word: str) -> str:
        """A query for an English word."""

    def with_ids(self, ids: list[str]) -> str:
        """A query for these documents."""

    def source_field(self) -> str:
        """A field of whole source names."""

    def date_filter(self, since: str, until: str) -> str: ...

    def date_order(self) -> tuple[str, str]:
        """The field that a dated document has, and what to sort by."""

    def probe(self) -> Params:
        """Parameters that make a search also report what `updated` needs."""

    def updated(self, reply: Reply) -> "Core":
        """Itself, unless the reply shows that `plans` was out of date."""

    def field_list(self) -> str: ...

    def documents(self, rows: list[Reply]) -> list[Document]: ...

    def analysed(self, rows: list[Reply], cache: AnalysisCache) -> list[Analysed]: ...
