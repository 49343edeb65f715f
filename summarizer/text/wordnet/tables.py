"""The shipped tables."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Ints, ranges

DATA = Path(__file__).with_name("data")


@cache
def table(name: str) -> NDArray[Any]:
    # Mapped, not read: workers share the pages, and a search touches few of them.
    return np.asarray(np.load(DATA / f"{name}.npy", mmap_mode="r"))


def list_at(name: str, number: int) -> list[int]:
    """One list from a table of lists, which are stored end to end beside their starts."""
    start, end = table(f"{name}_starts")[number : number + 2].tolist()
    found: list[int] = table(name)[start:end].tolist()
    return found


def lists_at(name: str, numbers: Ints) -> Ints:
    """Several lists from a table of lists, joined."""
    starts, ends = table(f"{name}_starts")[[numbers, numbers + 1]].astype(np.intp)
    found: Ints = table(name)[ranges(starts, ends - starts)].astype(np.intp)
    return found
