"""A document's analysis: its words and sentences as arrays, and the terms that find it.

Nothing here depends on a setting, so an analysis is made once, at index time, and stored.
"""

import struct
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.arrays import batched_by_size
from summarizer.documents import Document
from summarizer.text import traits
from summarizer.text.languages import language_of
from summarizer.text.sentences.splitting import split_sentences
from summarizer.text.sentences.table import SENTENCE, mark_blocks, sentence_table
from summarizer.text.terms import Terms
from summarizer.text.vocabulary import SENSES, STEM, TRAITS, WORD, Entries, vocabulary
from summarizer.text.words import split_words

# Raise it with any change to analyses or terms. Indexing then renews the documents that it reads.
ANALYSIS_VERSION = 3
# Raise this too when the layout or a table changes. Older analyses are then redone when read.
OLDEST_USABLE = 3

# `word` and `stem` are `key_of` the folded word and its stem; `start` is an offset in the text.
TOKEN = np.dtype(
    [
        ("word", "<u4"),
        ("stem", "<u4"),
        ("sense", "<u4"),
        ("start", "<u4"),
        ("length", "<u2"),
        ("traits", "<u2"),
    ]
)

_HEADER = struct.Struct("<H6sIII")
_OVERHEAD_BYTES = 1000
# The work takes about fifty bytes for each character of a batch.
_BATCH_CHARS = 500_000


class Analysis(Struct, gc=False):
    """Arrays are kept as bytes, which makes joining those of many hits one call."""

    language: str
    title_bytes: bytes
    token_bytes: bytes
    sentence_bytes: bytes

    @property
    def title_tokens(self) -> NDArray[Any]:
        return np.frombuffer(self.title_bytes, TOKEN)

    @property
    def tokens(self) -> NDArray[Any]:
        return np.frombuffer(self.token_bytes, TOKEN)

    @property
    def sentences(self) -> NDArray[Any]:
        return np.frombuffer(self.sentence_bytes, SENTENCE)

    def pack(self) -> bytes:
        parts = self.title_bytes, self.token_bytes, self.sentence_bytes
        header = _HEADER.pack(ANALYSIS_VERSION, self.language.encode(), *map(len, parts))
        return b"".join((header, *parts))


class Analysed(Struct, gc=False):
    document: Document
    analysis: Analysis

    @property
    def size(self) -> int:
        """About how many bytes of memory it holds."""
        parts = self.analysis.title_bytes, self.analysis.token_bytes, self.analysis.sentence_bytes
        texts = self.document.title, self.document.text
        return _OVERHEAD_BYTES + sum(map(len, parts)) + sum(map(str.__sizeof__, texts))


def unpack(stored: bytes) -> Analysis | None:
    """The stored analysis, or None if it is too old, too new or cut short."""
    if len(stored) < _HEADER.size:
        return None
    version, language, title, tokens, sentences = _HEADER.unpack_from(stored)
    a, b, c = _HEADER.size, _HEADER.size + title, _HEADER.size + title + tokens
    if not OLDEST_USABLE <= version <= ANALYSIS_VERSION or len(stored) != c + sentences:
        return None
    return Analysis(language.rstrip(b"\0").decode(), stored[a:b], stored[b:c], stored[c:])


def analyse(documents: Sequence[Document]) -> list[Analysed]:
    """Give many documents at once: the array work is shared among them."""
    return [hit for some in _batches(documents) for hit in _Batch(some, spelled=False).analysed()]


def analyse_with_terms(documents: Sequence[Document]) -> list[tuple[Analysed, str]]:
    """Also give each document's index terms, separated by spaces."""
    batches = (_Batch(some, spelled=True) for some in _batches(documents))
    return [pair for batch in batches for pair in zip(batch.analysed(), batch.terms(), strict=True)]


def _batches(documents: Sequence[Document]) -> Iterator[Sequence[Document]]:
    sizes = [len(document.text) for document in documents]
    return (documents[part] for part in batched_by_size(sizes, _BATCH_CHARS))


class _Batch:
    """Documents as one text of parts: the first one's title, its text, the next title, ..."""

    def __init__(self, documents: Sequence[Document], spelled: bool) -> None:
        self.documents = documents
        parts = [part for document in documents for part in (document.title, document.text)]
        self.part_offsets = np.array([0, *accumulate(len(part) + 1 for part in parts)])
        self.words = split_words("\n".join(parts))
        self.part_edges = self.words.starts.searchsorted(self.part_offsets)
        self.edges: list[int] = self.part_edges.tolist()
        self.languages = [language_of(d.language, d.title, d.text) for d in documents]
        self.entries, self.stems = self._look_up(spelled)

    def analysed(self) -> list[Analysed]:
        tokens = self._tokens()
        sentences, sentence_edges = self._sentences()
        parts = [tokens[first:last].tobytes() for first, last in pairwise(self.edges)]
        return [
            Analysed(document, Analysis(language, title, text, sentences[first:last].tobytes()))
            for document, language, title, text, (first, last) in zip(
                self.documents, self.languages, parts[::2], parts[1::2], pairwise(sentence_edges),
                strict=True,
            )
        ]  # fmt: skip

    def terms(self) -> list[str]:
        terms = Terms(self.words, self.entries, self.stems, self.part_edges, self.languages)
        return terms.by_document()

    def _look_up(self, spelled: bool) -> tuple[Entries, list[str]]:
        known, runs, first = vocabulary(spelled=spelled), [], 0
        for number, (language, following) in enumerate(pairwise([*self.languages, ""]), 1):
            if language != following:
                last = self.edges[2 * number]
                runs.append(known.look_up(self.words, language, slice(first, last)))
                first = last
        entries, stems = zip(*runs, strict=True)
        return runs[0] if len(runs) == 1 else (np.concatenate(entries), [*chain(*stems)])

    def _tokens(self) -> NDArray[Any]:
        entries, words = self.entries, self.words
        tokens = np.empty(len(entries), TOKEN)
        tokens["word"], tokens["stem"] = entries[:, WORD], entries[:, STEM]
        tokens["start"] = words.starts - self.part_offsets[:-1].repeat(
            self.part_edges[1:] - self.part_edges[:-1]
        )
        tokens["length"] = np.minimum(words.ends - words.starts, 0xFFFF)
        tokens["traits"] = entries[:, TRAITS]
        # The word before tells the class: "the report" is a noun, "to report" a verb.
        before = np.zeros(len(entries), np.uint32)
        before[1:] = entries[:-1, TRAITS] * (words.followers[:-1] == ord(" "))
        column = (before & traits.BEFORE_NOUN + traits.BEFORE_VERB) // traits.BEFORE_NOUN
        tokens["sense"] = entries.take(np.arange(SENSES, entries.size, entries.shape[1]) + column)
        return tokens

    def _sentences(self) -> tuple[NDArray[Any], list[int]]:
        """All sentences, and where those of each document start among them."""
        found = list(map(split_sentences, (d.text for d in self.documents), self.languages))
        places = np.fromiter(chain.from_iterable(chain.from_iterable(found)), np.intp)
        offsets = self.part_offsets[1::2].repeat(list(map(len, found)))
        table, offsets = sentence_table(self.words, self.entries, places.reshape(-1, 2), offsets)
        edges: list[int] = offsets.searchsorted(self.part_offsets[::2]).tolist()
        for document, (first, last) in zip(self.documents, pairwise(edges), strict=True):
            if document.blocks:
                mark_blocks(table[first:last], document.blocks)
        return table, edges
