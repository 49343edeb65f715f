"""One loaded model: its tokenizer, its encoder on CTranslate2, and the head above that."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from tokenizers import Encoding, Tokenizer, Truncation

# As many as the models have positions for. The longer text of a longer pair loses its end.
MOST_TOKENS = 512
# No token is this long on average, so a text cut here still fills the model.
MOST_CHARACTERS = MOST_TOKENS * 16


def load_tokenizer(folder: Path) -> Any:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.padding, tokenizer.truncation = None, Truncation(MOST_TOKENS)
    return tokenizer.compile()


class Encoder:
    def __init__(self, folder: Path, tokenizer: Any, threads: int) -> None:
        self.tokenizer = tokenizer
        with np.load(folder / "head.npz") as head:
            self._head = dict(head)
        self._threads = threads
        # A second thread gains little on one pair, so each thread takes pairs of its own.
        self._model = ctranslate2.Encoder(
            str(folder), compute_type="int8", inter_threads=threads, intra_threads=1
        )

    def encode(self, pair: tuple[str, str]) -> Encoding:
        """The pair's tokens. A text that spells out a special token, such as </s>, stays text."""
        first, second = (text[:MOST_CHARACTERS].encode(errors="replace").decode() for text in pair)
        encoding: Encoding = self.tokenizer.encode((first, second), encode_special_tokens=True)
        return encoding

    def logits(self, encodings: Sequence[Encoding]) -> list[np.ndarray]:
        """For each pair, one row if the model is a classifier, or else a row for each token."""
        with ThreadPoolExecutor(self._threads) as pool:
            return list(pool.map(self._forward, encodings))

    def _forward(self, encoding: Encoding) -> np.ndarray:
        # Alone, as padding to another pair's length would change how its sums are rounded.
        output = self._model.forward_batch([encoding.ids], token_type_ids=[encoding.type_ids])
        return self._apply_head(np.asarray(output.last_hidden_state)[0])

    def _apply_head(self, states: np.ndarray) -> np.ndarray:
        if "pooler.weight" in self._head:
            states = np.tanh(self._dense("pooler", states[0]))
        return self._dense("output", states)

    def _dense(self, layer: str, states: np.ndarray) -> np.ndarray:
        # With `@`, BLAS would start threads that spin on the cores that the encoder needs.
        products = np.einsum("...j,ij->...i", states, self._head[f"{layer}.weight"])
        found: np.ndarray = products + self._head[f"{layer}.bias"]
        return found
