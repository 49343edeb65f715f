"""Asks the models about pairs of texts, and remembers what they said."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from functools import cache
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar
from zipfile import BadZipFile

import numpy as np
from cachetools import LRUCache

from summarizer.errors import ModelError
from summarizer.models.catalog import ENTAILMENT_MODEL, READER_MODEL, RELEVANCE_MODEL, PinnedModel
from summarizer.models.results import Reading
from summarizer.models.spans import reading_of
from summarizer.queues import WorkQueue

if TYPE_CHECKING:
    from summarizer.models.encoder import Encoder

# A remembered reading takes about 2 kB, and any other result about 0.4 kB.
CACHED_PAIRS = 20_000

Pair = tuple[str, str]
T = TypeVar("T")


class Models:
    """The three models of close reading, for English. Any number of threads may share them.

    A pair's result does not depend on what else is asked, with it or before it.
    """

    def __init__(self, folder: Path, threads: int = 1) -> None:
        self.folder = folder
        tokenizers: dict[str, Any] = {}
        self._entailment = _Runner(folder, ENTAILMENT_MODEL, tokenizers, threads)
        self._reader = _Runner(folder, READER_MODEL, tokenizers, threads)
        self._relevance = _Runner(folder, RELEVANCE_MODEL, tokenizers, threads)
        self._await_turn: Callable[[], None] = _at_once

    @contextmanager
    def queued(self, queue: WorkQueue) -> Iterator["Models"]:
        """These models for one job, which joins the queue only if it asks about a new pair, and
        then keeps its turn to the end."""
        job = copy(self)
        with ExitStack() as turn:
            job._await_turn = cache(lambda: turn.enter_context(queue.turn()))
            try:
                yield job
            finally:
                job._await_turn = _at_once

    def load(self) -> None:
        """Loads now what would otherwise be loaded at its first use."""
        for runner in (self._entailment, self._reader, self._relevance):
            runner.loaded()

    @property
    def tokens_read(self) -> int:
        """How many tokens have gone through the models, which is what their time depends on."""
        return sum(run.tokens_read for run in (self._entailment, self._reader, self._relevance))

    def entailment(self, pairs: Iterable[Pair]) -> np.ndarray:
        """For each (premise, hypothesis), the probabilities of CONTRADICTION, ENTAILMENT and
        NEUTRAL, in the columns of those names."""
        logits = self._entailment.results(pairs, _logits, self._await_turn)
        odds = np.exp(np.array(logits, float).reshape(-1, 3))
        probabilities: np.ndarray = odds / odds.sum(axis=1, keepdims=True)
        return probabilities

    def read(self, pairs: Iterable[Pair]) -> list[Reading]:
        """For each (question, passage), the spans of the passage that may answer it."""
        return self._reader.results(pairs, reading_of, self._await_turn)

    def relevance(self, pairs: Iterable[Pair]) -> np.ndarray:
        """For each (question, passage), the log-odds that the passage answers the question."""
        logits = self._relevance.results(pairs, _logits, self._await_turn)
        return np.array(logits, float).reshape(-1)


def _at_once() -> None:
    """Outside a queue there is no turn to wait for."""


def _logits(passage: str, tokens: list[str], logits: np.ndarray) -> np.ndarray:
    return logits


class _Runner:
    """One model, loaded when first needed, behind a cache of its results."""

    def __init__(
        self, folder: Path, model: PinnedModel, tokenizers: dict[str, Any], threads: int
    ) -> None:
        """`tokenizers` has those that any runner has loaded, by vocabulary."""
        self._tokenizers, self._vocabulary = tokenizers, model.vocabulary
        self._folder, self._threads = folder / model.folder_name, threads
        self._encoder: Encoder | None = None
        self._cache: LRUCache[bytes, Any] = LRUCache(CACHED_PAIRS)
        self._loading, self._caching = Lock(), Lock()
        self.tokens_read = 0

    def results(
        self,
        pairs: Iterable[Pair],
        interpret: Callable[[str, list[str], np.ndarray], T],
        await_turn: Callable[[], None],
    ) -> list[T]:
        keyed = [(_key(pair), pair) for pair in pairs]
        known = self._cached(keyed)
        if any(key not in known for key, _ in keyed):
            await_turn()
            # Those ahead in the queue may have asked the same.
            known |= self._cached(keyed)
        if new := {key: pair for key, pair in keyed if key not in known}:
            encoder = self.loaded()
            encodings = [encoder.encode(pair) for pair in new.values()]
            outputs = zip(new.items(), encodings, encoder.logits(encodings), strict=True)
            for (key, (_, passage)), encoding, logits in outputs:
                known[key] = interpret(passage, encoder.tokenizer.decode_tokens(encoding), logits)
            with self._caching:
                self._cache.update({key: known[key] for key in new})
                self.tokens_read += sum(map(len, encodings))
        return [known[key] for key, _ in keyed]

    def _cached(self, keyed: list[tuple[bytes, Pair]]) -> dict[bytes, Any]:
        with self._caching:
            return {key: self._cache[key] for key, _ in keyed if key in self._cache}

    def loaded(self) -> "Encoder":
        from summarizer.models.encoder import Encoder, load_tokenizer

        with self._loading:
            if self._encoder is None:
                try:
                    if self._vocabulary not in self._tokenizers:
                        self._tokenizers[self._vocabulary] = load_tokenizer(self._folder)
                    tokenizer = self._tokenizers[self._vocabulary]
                    self._encoder = Encoder(self._folder, tokenizer, self._threads)
                except (OSError, RuntimeError, ValueError, EOFError, BadZipFile) as error:
                    raise ModelError(
                        f"The model {self._folder.name} cannot be loaded. "
                        "Run `hitgist models remove`, then `hitgist models fetch`."
                    ) from error
            return self._encoder


def _key(pair: Pair) -> bytes:
    """A digest, so that the cache's size does not depend on the length of the texts."""
    return blake2b(ascii(tuple(map(str, pair))).encode(), digest_size=16).digest()
