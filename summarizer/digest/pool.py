"""The hits' sentences and words as flat arrays, which every step of a digest reads."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from summarizer.digest.arrays import Ints, Mask, run_starts
from summarizer.documents import Span, span_of
from summarizer.text import traits
from summarizer.text.analysis import SENTENCE, TOKEN, Analysed
from summarizer.text.query import Query, stem_keys

_TOKEN_BITS = 31
_TOKEN_MASK = (1 << _TOKEN_BITS) - 1


class Pool:
    """Hits, sentences and tokens are each numbered from 0 across the whole pool."""

    def __init__(self, hits: Sequence[Analysed], query: Query) -> None:
        self.hits, self.query = hits, query
        self.documents = [hit.document for hit in hits]
        self.languages = sorted({hit.analysis.language for hit in hits})
        self.tokens = np.frombuffer(b"".join([hit.analysis.token_bytes for hit in hits]), TOKEN)
        self.stems = self.tokens["stem"].copy()
        self.token_traits = self.tokens["traits"].copy()

        parts = [hit.analysis.sentence_bytes for hit in hits]
        self.sentences = np.frombuffer(b"".join(parts), SENTENCE)
        self.size = len(self.sentences)
        self.traits = self.sentences["traits"].copy()
        self.lengths = self.sentences["tokens"].astype(np.intp)
        self.first_tokens = self.lengths.cumsum() - self.lengths
        self.sentence_of = np.arange(self.size).repeat(self.lengths)

        self.sentence_counts = np.array([len(p) // SENTENCE.itemsize for p in parts], np.intp)
        self.first_sentences = self.sentence_counts.cumsum() - self.sentence_counts
        self.hit_of = np.arange(len(hits)).repeat(self.sentence_counts)
        self.positions = np.arange(self.size) - self.first_sentences[self.hit_of]
        self.query_keys = sorted({k for name in self.languages for k in stem_keys(query, name)})

    @cached_property
    def _stem_index(self) -> Ints:
        index = self.stems.astype(np.intp) << _TOKEN_BITS
        index |= np.arange(len(index))
        index.sort()
        return index

    @cached_property
    def by_stem(self) -> tuple[Ints, Ints]:
        """All stems in order, and the token that has each."""
        return self._stem_index >> _TOKEN_BITS, self._stem_index & _TOKEN_MASK

    def find_stems(self, tokens: Ints, sentences: Ints) -> tuple[Ints, Mask]:
        """For each token, the first one with its stem in the sentence given, and whether it is."""
        wanted = self.stems[tokens].astype(np.intp) << _TOKEN_BITS | self.first_tokens[sentences]
        nearest = self._stem_index.take(self._stem_index.searchsorted(wanted), mode="clip")
        return nearest & _TOKEN_MASK, (nearest >= wanted) & (
            nearest < wanted + self.lengths[sentences]
        )

    @cached_property
    def query_tokens(self) -> Ints:
        """The tokens that are query words, in reading order."""
        found = np.zeros(len(self.stems), bool)
        for key in self.query_keys:
            found |= self.stems == key
        return found.nonzero()[0]

    @cached_property
    def query_counts(self) -> Ints:
        """How many different query words each sentence has."""
        return self._distinct_query_words(self.sentence_of[self.query_tokens], self.size)

    @cached_property
    def query_hits(self) -> Ints:
        """The hit of each of `query_tokens`."""
        return self.hit_of[self.sentence_of[self.query_tokens]]

    @cached_property
    def hit_query_counts(self) -> Ints:
        return self._distinct_query_words(self.query_hits, len(self.hits))

    def having(self, trait: int) -> Mask:
        """Which sentences have a trait."""
        return np.asarray(self.traits & trait, bool)

    def tokens_in(self, sentence: int) -> slice:
        first = self.first_tokens.item(sentence)
        return slice(first, first + self.lengths.item(sentence))

    def tokens_of_hit(self, hit: int) -> slice:
        first = self.first_sentences.item(hit)
        last = first + self.sentence_counts.item(hit) - 1
        return slice(self.tokens_in(first).start, self.tokens_in(last).stop)

    def span(self, sentence: int) -> Span:
        start, end, *_ = self.sentences.item(sentence)
        return span_of(self.documents[self.hit_of.item(sentence)], start, end)

    def content_stems(self, sentence: int) -> set[int]:
        tokens = self.tokens_in(sentence)
        pairs = zip(self.stems[tokens].tolist(), self.token_traits[tokens].tolist(), strict=True)
        return {stem for stem, trait in pairs if not trait & traits.STOP}

    def _distinct_query_words(self, owners: Ints, count: int) -> Ints:
        keys = owners << 32 | self.stems[self.query_tokens]
        keys.sort()
        return np.bincount(keys[run_starts(keys)] >> 32, minlength=count)
