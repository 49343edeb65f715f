"""The most frequent WordNet sense of an English word form, by word class, and its hypernyms."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

NO_SENSE = 0


@cache
def _table(name: str) -> NDArray[np.uint32]:
    # Mapped, not read: workers share the pages, and a search touches few of them.
    path = files("summarizer.text") / "data" / f"{name}.npy"
    return np.asarray(np.load(str(path), mmap_mode="r"))


def senses_of(keys: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """For each word's key, its sense with no context, after a determiner, and as a verb."""
    forms = _table("forms")
    rows = np.minimum(forms.searchsorted(keys), len(forms) - 1)
    return np.where((forms[rows] == keys)[:, None], _table("senses")[rows], np.uint32(NO_SENSE))


def hypernyms_of(senses: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """The next broader sense, or NO_SENSE where that would be too general to mean much."""
    return _table("hypernyms").take(senses)


def sense_count() -> int:
    """Senses are numbered below this."""
    return len(_table("hypernyms"))
