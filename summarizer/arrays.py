"""Array idioms for data that is sorted into runs."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


def run_starts(values: NDArray[Any]) -> Mask:
    """True where a value differs from the one before it."""
    starts = np.empty(len(values), bool)
    starts[:1] = True
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


def run_lengths(firsts: Ints, total: int) -> Ints:
    """The length of each run, given where the runs start."""
    lengths = np.empty_like(firsts)
    lengths[:-1] = firsts[1:]
    lengths[-1:] = total
    lengths -= firsts
    return lengths


def run_numbers(starts: Mask) -> Ints:
    """For each place, the number of its run. Much faster than `repeat` where runs are short."""
    numbers = starts.astype(np.intp)
    numbers[:1] = 0
    return np.add.accumulate(numbers, out=numbers)


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """All of `range(start, start + length)`, one after another."""
    found: Ints = (starts - lengths.cumsum() + lengths).repeat(lengths)
    found += np.arange(len(found))
    return found


def sort_pairs(major: NDArray[Any], minor: NDArray[Any], minor_bits: int) -> tuple[Ints, Ints]:
    """Both arrays, ordered by the first and then the second. Much faster than argsort."""
    packed = major.astype(np.intp)
    packed <<= minor_bits
    packed |= minor
    packed.sort()
    return packed >> minor_bits, packed & (1 << minor_bits) - 1


def highest(groups: Ints, values: Floats, count: int) -> Floats:
    """The highest value in each of `count` groups, or 0."""
    found = np.zeros(count)
    np.maximum.at(found, groups, values)
    return found


def sums(groups: Ints, values: NDArray[Any], count: int = 0) -> Floats:
    """The sum of the values in each group, for at least `count` groups."""
    # bincount gives integers when there are no values.
    return np.bincount(groups, values, count).astype(float, copy=False)


def count_in(marked: Mask, firsts: Ints, lasts: Ints) -> Ints:
    """How many marked places each span has, its last included."""
    so_far = marked.cumsum()
    counts: Ints = so_far[lasts] - so_far[firsts] + marked[firsts]
    return counts


def phrase_starts(keys: NDArray[Any], phrase: Sequence[int]) -> Ints:
    """Where these keys stand in a row."""
    starts: Ints = (keys[: max(len(keys) - len(phrase) + 1, 0)] == phrase[0]).nonzero()[0]
    for offset in range(1, len(phrase)):
        starts = starts[keys[starts + offset] == phrase[offset]]
    return starts


def best_first(values: Floats, groups: Ints | None = None) -> Ints:
    """The order by group and then by falling value. Ties keep their order."""
    return np.lexsort((-values,) if groups is None else (-values, groups))


def batched_by_size(sizes: Sequence[int], most: int) -> Iterator[slice]:
    """Runs of items whose sizes add up to at most `most`. A larger item is a run of its own."""
    first = total = 0
    for number, size in enumerate(sizes):
        if number > first and total + size > most:
            yield slice(first, number)
            first, total = number, 0
        total += size
    if sizes:
        yield slice(first, len(sizes))


def hash_runs(keys: NDArray[np.uint32], length: int) -> NDArray[np.uint32]:
    """A hash of each `length` keys in a row."""
    runs = keys[: max(len(keys) - length + 1, 0)]
    for step in range(1, length):
        runs = runs * np.uint32(0x9E3779B1) + keys[step : step + len(runs)]
    return runs
