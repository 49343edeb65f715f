"""What a question wants searched for, and what it gets back."""

from msgspec import Struct

from summarizer.text.analysis import Analysed
from summarizer.text.query import Query


class Lookup(Struct, frozen=True):
    query: Query
    # English words with weights, which raise the score of a match.
    related: tuple[tuple[str, float], ...] = ()
    # The words whose document frequencies are wanted.
    counted: tuple[str, ...] = ()


class Retrieved(Struct):
    hits: list[Analysed]
    # The search's scores, or None for hits that a caller chose.
    scores: list[float] | None = None
    # The number of documents and how many have each counted word, where the source knows.
    frequencies: tuple[int, list[int]] | None = None
