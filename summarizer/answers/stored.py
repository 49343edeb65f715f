"""What the scripts in training/ have fitted for answers."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.linear import Weights, stored_weights

DATA = Path(__file__).with_name("data")


@cache
def table(name: str) -> NDArray[Any]:
    return np.asarray(np.load(DATA / f"{name}.npy", mmap_mode="r"))


def weights_of(name: str) -> dict[str, Weights]:
    return stored_weights(DATA / f"{name}.json")
