"""What differs between a core made from our configset and a foreign one."""

import re
from typing import Protocol

from summarizer.backends.solr.connection import Params, Reply
from summarizer.documents import Document
from summarizer.text.analysis import Analysed
from summarizer.text.cache import AnalysisCache
from summarizer.text.query import Phrase, Plan, Query


class Core(Protocol):
    writable: bool
    # Which field holds each part of a document.
    fields: dict[str, str]
    # The unique key, which breaks ties and drives cursors.
    key: str
    # A field of whole source names, or empty.
    source_field: str
    # The field whose terms are the collection's words.
    terms_field: str

    def plans(self, query: Query) -> dict[Plan, str]:
        """Each reading of the query, with a filter for the documents that it is for, or none."""

    def phrase(self, phrase: Phrase) -> str:
        """A query for a phrase of a plan."""

    def word(self, word: str) -> str:
        """A query for an English word."""

    def our_terms(self, counts: list[tuple[str, int]]) -> list[tuple[str, int]]:
        """Terms of `terms_field` as the stems that Hitgist would have indexed."""

    def date_field(self) -> str: ...

    def date_range(self, since: str, until: str) -> str: ...

    def can_be_id(self, key: str) -> bool:
        """False for what Solr would refuse to look for."""

    def probe(self) -> Params:
        """Parameters that make a search also report what `updated` needs."""

    def updated(self, reply: Reply) -> "Core":
        """Itself, unless the reply shows that `plans` was out of date."""

    def field_list(self, with_analysis: bool) -> str: ...

    def documents(self, rows: list[Reply]) -> list[Document]: ...

    def analysed(self, rows: list[Reply], cache: AnalysisCache) -> list[Analysed]: ...


def quoted(text: str) -> str:
    """Text in which Solr's standard parser sees no syntax, and which UTF-8 can carry."""
    text = text.encode(errors="replace").decode()
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def escaped(field: str) -> str:
    return re.sub(r"[^\w.]", r"\\\g<0>", field)


def any_of(field: str, values: list[str] | tuple[str, ...]) -> str:
    return f"{escaped(field)}:({' '.join(map(quoted, values))})"
