"""The most frequent WordNet sense of an English word form, by word class, and its hypernyms."""

from bisect import bisect_left
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.text.words import fold, key_of

NO_SENSE = 0
MOSTLY_VERB, ONLY_VERB = 1, 2


@cache
def _table(name: str) -> NDArray[np.uint32]:
    # Mapped, not read: workers share the pages, and a search touches few of them.
    path = files("summarizer.text") / "data" / f"{name}.npy"
    return np.asarray(np.load(str(path), mmap_mode="r"))


def senses_of(keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """For each word's key, its sense with no context, after a determiner, and as a verb."""
    forms = _table("forms")
    rows = forms.searchsorted(keys)
    # Row 0 is empty, and stands for every word that WordNet lacks.
    rows[forms.take(rows, mode="clip") != keys] = 0
    return _table("senses").take(rows, axis=0)


def common_words() -> list[str]:
    """English word forms, commonest first."""
    return (files("summarizer.text") / "data" / "common_words.txt").read_text("utf-8").split()


def in_dictionary(written: str) -> bool:
    return _row(key_of(fold(written))) > 0


def verb_use(key: int) -> int:
    """MOSTLY_VERB, ONLY_VERB or 0."""
    return int(_table("verbs")[_row(key)])


def _row(key: int) -> int:
    forms = _table("forms").data
    row = bisect_left(forms, key)
    return row if row < len(forms) and forms[row] == key else 0


def hypernyms_of(senses: NDArray[Any]) -> NDArray[np.uint32]:
    """The next broader sense, or NO_SENSE where that would be too general to mean much."""
    return _table("hypernyms").take(senses)


def sense_count() -> int:
    """Senses are numbered below this."""
    return len(_table("hypernyms"))
