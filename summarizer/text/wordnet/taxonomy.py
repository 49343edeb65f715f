"""Senses: what each is a kind of. The top of the nouns, "entity", says nothing and is NO_SENSE."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Ints, Mask
from summarizer.text.wordnet.forms import (
    COMMON,
    GIVEN_NAME,
    MOSTLY_NOUN,
    NO_SENSE,
    classes_of,
    row_of,
)
from summarizer.text.wordnet.tables import list_at, lists_at, table

_PERSON_FIELD = 15


def sense_count() -> int:
    """Senses are numbered below this."""
    return len(table("near_hypernyms"))


def hypernyms_of(senses: NDArray[Any]) -> NDArray[np.uint32]:
    """The next broader sense, or NO_SENSE where that would be too general to mean much."""
    return table("near_hypernyms").take(senses)


def noun_senses(row: int) -> list[int]:
    """A form's noun senses, the most frequent first."""
    return list_at("noun_senses", row)


def noun_sense_counts(rows: Ints) -> NDArray[np.uint32]:
    starts = table("noun_senses_starts")
    counts: NDArray[np.uint32] = starts[rows + 1] - starts[rows]
    return counts


def first_noun_senses(rows: Ints, most: int) -> NDArray[np.uint32]:
    """`most` noun senses for each row, filled up with NO_SENSE."""
    starts = table("noun_senses_starts")
    places = starts[rows, None] + np.arange(most)
    senses = table("noun_senses").take(places, mode="clip")
    found: NDArray[np.uint32] = senses * (places < starts[rows + 1, None])
    return found


def sense_named(name: str) -> int:
    """A noun sense by name: "state" is the word's first, "state.4" its fourth."""
    phrase, _, number = name.partition(".")
    return noun_senses(row_of(phrase.split("_")))[int(number or 1) - 1]


def is_named(senses: Any) -> Any:
    """Whether noun senses are written with a capital, as those of "Paris" and "Buddhism" are."""
    return table("named")[senses]


def field_of(senses: Any) -> Any:
    """The number of a noun sense's broad field, such as animals, food or time."""
    return table("fields")[senses]


def is_role(rows: Ints) -> Mask:
    """Whether words are, above all, common nouns for a person: "painter", "president"."""
    senses = first_noun_senses(rows.ravel(), 1).reshape(rows.shape)
    classes = classes_of(rows) & (COMMON | MOSTLY_NOUN | GIVEN_NAME)
    found: Mask = (field_of(senses) == _PERSON_FIELD) & (classes == COMMON | MOSTLY_NOUN)
    return found


@lru_cache(4096)
def ancestors_of(start: int) -> dict[int, int]:
    """Every sense above a noun sense, with how many levels up it is."""
    levels: dict[int, int] = {}
    for parent in list_at("parents", start):
        for above, level in [(parent, 0), *ancestors_of(parent).items()]:
            levels[above] = min(level + 1, levels.get(above, level + 1))
    return levels


def under(tops: Iterable[int]) -> Mask:
    """For every sense, whether it is one of `tops` or a kind or instance of one."""
    inside = np.zeros(sense_count(), bool)
    level = np.array([top for top in tops if top != NO_SENSE], np.intp)
    while len(level):
        inside[level] = True
        level = lists_at("children", level)
    return inside


@cache
def bits_under(*classes: str) -> NDArray[np.unsignedinteger[Any]]:
    """For every sense, a bit for each class that it is in. A class lists its top senses by name."""
    bits = np.zeros(sense_count(), np.min_scalar_type((1 << len(classes)) - 1))
    for bit, tops in enumerate(classes):
        bits[under(map(sense_named, tops.split()))] |= 1 << bit
    return bits
