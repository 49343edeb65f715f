"""WordNet's words with their classes, and its nouns as a taxonomy.

Senses are numbered depth first, so those under one sense are a range of numbers.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.text.sentence_table import hash_runs
from summarizer.text.words import fold, key_of

DATA = Path(__file__).with_name("data")
MAX_PHRASE_WORDS = 4

# What a form can be, and what it most often is.
NOUN, VERB, ADJECTIVE, ADVERB = 1, 2, 4, 8
MOSTLY_NOUN, MOSTLY_VERB, MOSTLY_ADJECTIVE, MOSTLY_ADVERB = 16, 32, 64, 128
# Written in lower case in at least one sense, and with a capital in its first.
COMMON, PROPER = 256, 512
ENDS_IN_S, PAST, GERUND, SUPERLATIVE = 1024, 2048, 4096, 8192
GIVEN_NAME, SURNAME = 16384, 32768

ROOT = 0
_PERSON_FIELD = 15


@cache
def table(name: str) -> NDArray[Any]:
    # Mapped, not read: workers share the pages, and a question touches few of them.
    return np.asarray(np.load(DATA / f"{name}.npy", mmap_mode="r"))


def phrase_key(words: Sequence[str]) -> int:
    keys = np.array([key_of(fold(word)) for word in words], np.uint32)
    return int(hash_runs(keys, len(keys))[0])


def rows_of(keys: NDArray[np.uint32]) -> NDArray[np.intp]:
    """The row of each word or phrase. Row 0 has no classes or senses, and stands for unknown."""
    forms = table("forms")
    rows = np.minimum(forms.searchsorted(keys), len(forms) - 1)
    found: NDArray[np.intp] = rows * (forms[rows] == keys)
    return found


def row_of(words: Sequence[str]) -> int:
    return int(rows_of(np.array([phrase_key(words)], np.uint32))[0])


def classes_of(rows: NDArray[np.intp]) -> NDArray[np.uint16]:
    return table("classes")[rows]


def senses_of(row: int) -> list[int]:
    """A form's noun senses, the most frequent first."""
    first, last = table("first_senses")[row : row + 2].tolist()
    found: list[int] = table("senses")[first:last].tolist()
    return found


def sense_counts(rows: NDArray[np.intp]) -> NDArray[np.uint32]:
    counts: NDArray[np.uint32] = table("first_senses")[rows + 1] - table("first_senses")[rows]
    return counts


def senses_of_all(rows: NDArray[np.intp], most: int) -> NDArray[np.uint32]:
    """`most` senses for each row, filled up with ROOT."""
    edges = table("first_senses")
    places = edges[rows, None] + np.arange(most)
    senses = table("senses").take(places, mode="clip")
    found: NDArray[np.uint32] = senses * (places < edges[rows + 1, None])
    return found


def sense(name: str) -> int:
    """A sense by name: "state" is the word's first, "state.4" its fourth."""
    phrase, _, number = name.partition(".")
    return senses_of(row_of(phrase.split("_")))[int(number or 1) - 1]


def is_named(senses: Any) -> Any:
    """Whether senses are written with a capital, as those of "Paris" and "Buddhism" are."""
    return table("named")[senses]


def field_of(senses: Any) -> Any:
    """The number of WordNet's broad field, such as animals, food or time."""
    return table("fields")[senses]


def is_role(rows: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Whether words are, above all, common nouns for a person: "painter", "president"."""
    senses = senses_of_all(rows.ravel(), 1).reshape(rows.shape)
    classes = classes_of(rows) & (COMMON | MOSTLY_NOUN | GIVEN_NAME)
    found: NDArray[np.bool_] = (field_of(senses) == _PERSON_FIELD) & (
        classes == COMMON | MOSTLY_NOUN
    )
    return found


@lru_cache(4096)
def hypernyms_of(start: int) -> dict[int, int]:
    """Every sense above one, with how many levels up it is."""
    if start == ROOT:
        return {}
    levels: dict[int, int] = {}
    for parent in (int(table("parents")[start]), *_other_parents().get(start, ())):
        for above, level in [(parent, 0), *hypernyms_of(parent).items()]:
            levels[above] = min(level + 1, levels.get(above, level + 1))
    return levels


def under(tops: Iterable[int]) -> NDArray[np.bool_]:
    """For every sense, whether it is one of `tops` or a kind or instance of one."""
    ends, (children, parents) = table("ends"), table("other_parents")
    inside = np.zeros(len(ends), bool)
    pending = [top for top in tops if top != ROOT]
    while pending:
        for top in pending:
            inside[top : ends[top]] = True
        pending = children[inside[parents] & ~inside[children]].tolist()
    return inside


@cache
def bits_under(*classes: str) -> NDArray[np.unsignedinteger[Any]]:
    """For every sense, a bit for each class that it is in. A class lists its top senses by name."""
    bits = np.zeros(len(table("ends")), np.min_scalar_type((1 << len(classes)) - 1))
    for bit, tops in enumerate(classes):
        bits[under(map(sense, tops.split()))] |= 1 << bit
    return bits


def relatives_of(stem_key: int) -> list[str]:
    """Words of one family that stemming misses: "death" for "die", "written" for "wrote"."""
    first, last = table("relative_keys").searchsorted(
        np.array([stem_key, min(stem_key + 1, 0xFFFFFFFF)], np.uint32)
    )
    return [word.decode() for word in table("relatives")[first:last].tolist()]


@cache
def _other_parents() -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for child, parent in table("other_parents").T.tolist():
        found.setdefault(child, []).append(parent)
    return found
