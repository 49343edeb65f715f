"""Where whole hits have the query's terms. Snippets and passages are both chosen from this."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Ints, Mask, run_starts
from summarizer.hits import word_lists
from summarizer.hits.sentences import Sentences
from summarizer.hits.terms import find_terms, phrase_of, query_terms
from summarizer.lazy import lazy
from summarizer.settings import DEFAULTS, Settings
from summarizer.text import traits
from summarizer.text.analysis import TOKEN, Analysed
from summarizer.text.query import Query


class Matches(Sentences):
    """A match is a token that belongs to one of the query's terms. They are in reading order."""

    def __init__(
        self, hits: Sequence[Analysed], query: Query, settings: Settings = DEFAULTS
    ) -> None:
        super().__init__(hits)
        synonyms = word_lists.synonyms_in(settings, self.languages)
        self.terms = query_terms(query, hits, synonyms)
        # The sentences with one of the admin's boilerplate phrases, which are never shown.
        self.is_listed = np.zeros(self.size, bool)
        self.phrase = phrase_of(query)
        found = []
        for offset, tokens in self.token_batches():
            places, terms = self._find(tokens)
            phrases = self.phrase.starts_in(tokens) if self.phrase else places[:0]
            found.append((places + offset, terms, tokens.take(places), phrases + offset))
            if settings.boilerplate_phrases:
                listed = word_lists.boilerplate_tokens(tokens, settings) + offset
                self.is_listed[self.of_tokens(listed)] = True
                self.traits[self.is_listed] |= traits.BOILERPLATE
        columns = [
            np.concatenate(parts) if parts[1:] else parts[0] for parts in zip(*found, strict=True)
        ]
        # For each match, its place, its term, its token and its sentence.
        self.places, self.term_of, self.tokens, phrases = columns
        self.sentence_of = self.of_tokens(self.places)
        # The sentences that have the whole query as a phrase.
        self.with_phrase = self.of_tokens(phrases)

    @lazy
    def term_counts(self) -> Ints:
        """How many different terms each sentence has."""
        keys = np.sort(self.sentence_of * len(self.terms) + self.term_of)
        return np.bincount(keys[run_starts(keys)] // max(len(self.terms), 1), minlength=self.size)

    @lazy
    def in_titles(self) -> NDArray[np.bool_]:
        """For each term and hit, whether the title has it."""
        titles = [hit.analysis.title_bytes for hit in self.hits]
        places, terms = self._find(np.frombuffer(b"".join(titles), TOKEN))
        ends = np.cumsum([len(title) // TOKEN.itemsize for title in titles])
        found = np.zeros((len(self.terms), len(titles)), bool)
        found[terms, ends.searchsorted(places, side="right")] = True
        return found

    @lazy
    def is_titled(self) -> Mask:
        """For each hit, whether its title has every term."""
        return np.asarray(self.in_titles.all(axis=0))

    def _find(self, tokens: NDArray[Any]) -> tuple[Ints, Ints]:
        return find_terms(tokens["stem"].copy(), self.terms)
