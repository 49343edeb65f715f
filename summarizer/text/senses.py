"""The most frequent WordNet sense of an English word form, by word class, and its hypernyms."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

NO_SENSE = 0
MOSTLY_VERB, ONLY_VERB = 1, 2


@cache
def _table(name: str) -> NDArray[np.uint32]:
    # Mapped, not read: workers share the pages, and a search touches few of them.
    path = files("summarizer.text") / "data" / f"{name}.npy"
    return np.asarray(np.load(str(path), mmap_mode="r"))


def senses_of(keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """For each word's key, its sense with no context, after a determiner, and as a verb."""
    return _table("senses").take(_rows(keys), axis=0)


def verb_use(key: int) -> int:
    """MOSTLY_VERB, ONLY_VERB or 0."""
    return int(_table("verbs")[_rows(np.array([key], np.uint32))[0]])


def _rows(keys: NDArray[np.uint32]) -> NDArray[np.intp]:
    """Row 0 is empty, and stands for every word that WordNet lacks."""
    forms = _table("forms")
    rows: NDArray[np.intp] = forms.searchsorted(keys)
    rows[forms.take(rows, mode="clip") != keys] = 0
    return rows


def hypernyms_of(senses: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """The next broader sense, or NO_SENSE where that would be too general to mean much."""
    return _table("hypernyms").take(senses)


def sense_count() -> int:
    """Senses are numbered below this."""
    return len(_table("hypernyms"))
