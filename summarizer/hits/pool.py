"""The hits' sentences and words as flat arrays, which every step of a digest reads."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from summarizer.arrays import Ints, run_starts
from summarizer.documents import Span, span_of
from summarizer.hits import word_lists
from summarizer.hits.sentences import Sentences
from summarizer.hits.terms import Term, find_terms, query_terms
from summarizer.lazy import lazy
from summarizer.settings import DEFAULTS, Settings
from summarizer.text import traits
from summarizer.text.analysis import TOKEN, Analysed
from summarizer.text.query import Query


class Pool(Sentences):
    """Hits, sentences and tokens are each numbered from 0 across the whole pool.

    The word lists of the settings are applied as it is made, and nothing changes it afterwards.
    """

    def __init__(
        self, hits: Sequence[Analysed], query: Query, settings: Settings = DEFAULTS
    ) -> None:
        super().__init__(hits)
        self.query = query
        self.tokens = np.frombuffer(b"".join([hit.analysis.token_bytes for hit in hits]), TOKEN)
        self._synonyms = word_lists.synonyms_in(settings, self.languages)
        self.stems = word_lists.stems_of(self.tokens, self._synonyms)
        self.token_traits = word_lists.traits_of(self.tokens, settings, self.languages)
        self.sentence_of = np.arange(self.size).repeat(self.lengths)
        if settings.boilerplate_phrases:
            listed = word_lists.boilerplate_tokens(self.tokens, settings)
            self.traits[self.sentence_of[listed]] |= traits.BOILERPLATE

    @lazy
    def terms(self) -> list[Term]:
        return query_terms(self.query, self.hits, self._synonyms)

    @lazy
    def query_keys(self) -> set[int]:
        return {key for term in self.terms for phrase in term for key in phrase}

    @lazy
    def query_tokens(self) -> Ints:
        """The tokens that are query words, in reading order."""
        places, _ = find_terms(self.tokens["stem"].copy(), self.terms)
        return places[run_starts(places)]

    @lazy
    def query_hits(self) -> Ints:
        """The hit of each of `query_tokens`."""
        return self.hit_of[self.sentence_of[self.query_tokens]]

    @lazy
    def query_counts(self) -> Ints:
        """How many different query words each sentence has."""
        return self._distinct_query_words(self.sentence_of[self.query_tokens], self.size)

    @lazy
    def hit_query_counts(self) -> Ints:
        return self._distinct_query_words(self.query_hits, len(self.hits))

    @lazy
    def query_size(self) -> int:
        """The most query words that any hit has, and at least 1."""
        return int(max([1, *self.hit_query_counts.tolist()]))

    def follows_prose(self, sentence: int) -> bool:
        """Whether the sentence before it in the pool is the one before it in its document, and
        is prose."""
        return bool(
            self.positions.item(sentence)
            and not self.traits.item(sentence) & traits.OPENS_PASSAGE
            and not self.traits.item(sentence - 1) & traits.UNREAD
        )

    def tokens_in(self, sentence: int) -> slice:
        first = self.first_tokens.item(sentence)
        return slice(first, first + self.lengths.item(sentence))

    @property
    def token_stretches(self) -> list[tuple[int, int]]:
        """Where each hit's tokens start and end."""
        sizes = (len(hit.analysis.token_bytes) // TOKEN.itemsize for hit in self.hits)
        return list(pairwise([0, *accumulate(sizes)]))

    def text(self, sentence: int) -> str:
        start, end, _, _, _ = self.sentences.item(sentence)
        return self.documents[self.hit_of.item(sentence)].text[start:end]

    def span(self, sentence: int, last: int | None = None) -> Span:
        """A sentence, or all from it to the `last`."""
        start, end, _, _, _ = self.sentences.item(sentence)
        end = end if last is None else self.sentences.item(last)[1]
        return span_of(self.documents[self.hit_of.item(sentence)], start, end)

    def are_verbatim(self, sentences: list[int]) -> bool:
        if len(set(map(self.lengths.item, sentences))) > 1:
            return False
        return len({self.stems[self.tokens_in(sentence)].tobytes() for sentence in sentences}) == 1

    def content_stems(self, sentence: int) -> set[int]:
        stems = set(self._content_stems[self.tokens_in(sentence)].tolist())
        stems.discard(0)
        return stems

    @lazy
    def _content_stems(self) -> Ints:
        """Stems, with 0 for stop words."""
        found: Ints = self.stems * (self.token_traits & traits.STOP == 0)
        return found

    def _distinct_query_words(self, owners: Ints, count: int) -> Ints:
        keys = owners << 32 | self.stems[self.query_tokens]
        keys.sort()
        return np.bincount(keys[run_starts(keys).nonzero()[0]] >> 32, minlength=count)
