"""Word forms: their classes, likeliest senses, families and antonyms."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Ints, hash_runs
from summarizer.text.wordnet.tables import DATA, table
from summarizer.text.words import fold, key_of

Keys = NDArray[np.uint32]

NO_SENSE = 0
MAX_PHRASE_WORDS = 4

# What a form can be, and what it most often is.
NOUN, VERB, ADJECTIVE, ADVERB = 1, 2, 4, 8
MOSTLY_NOUN, MOSTLY_VERB, MOSTLY_ADJECTIVE, MOSTLY_ADVERB = 16, 32, 64, 128
# Written in lower case in at least one sense, and with a capital in its first.
COMMON, PROPER = 256, 512
ENDS_IN_S, PAST, GERUND, SUPERLATIVE = 1024, 2048, 4096, 8192
GIVEN_NAME, SURNAME = 16384, 32768
# Its sense with no context is a verb's.
READ_AS_VERB = 65536


def phrase_key(words: Sequence[str]) -> int:
    keys = np.array([key_of(fold(word)) for word in words], np.uint32)
    return int(hash_runs(keys, len(keys))[0])


def rows_of(keys: Keys) -> Ints:
    """The row of each word or phrase. Row 0 is empty, and stands for all that WordNet lacks."""
    forms = table("forms")
    rows = forms.searchsorted(keys)
    rows[forms.take(rows, mode="clip") != keys] = 0
    return rows


def row_of(words: Sequence[str]) -> int:
    key = key_of(fold(words[0])) if len(words) == 1 else phrase_key(words)
    forms = table("forms").data
    row = bisect_left(forms, key)
    return row if row < len(forms) and forms[row] == key else 0


def classes_of(rows: Ints | int) -> Any:
    """The word classes of each row, as bits."""
    return table("classes")[rows]


def senses_of(keys: Keys) -> NDArray[np.uint32]:
    """For each word, its likeliest sense with no context, after a determiner, and as a verb."""
    return table("likeliest_senses").take(rows_of(keys), axis=0)


def in_dictionary(written: str) -> bool:
    return bool(table("likeliest_senses").item(row_of([written]), 0))


def common_words() -> list[str]:
    """English word forms, commonest first."""
    return (DATA / "common_words.txt").read_text("utf-8").split()


def relatives_of(stem_key: int) -> list[str]:
    """Words of one family that stemming misses: "death" for "die", "written" for "wrote"."""
    keys, key = table("relative_keys"), np.uint32(stem_key)
    found = table("relatives")[keys.searchsorted(key) : keys.searchsorted(key, "right")]
    return [word.decode() for word in found.tolist()]


def antonyms_of(key: int) -> list[int]:
    """The keys of a word's opposites, in any inflection: "falls" is among those of "rose"."""
    # Each entry holds a word's key, and in its lower half that of one opposite.
    pairs = table("antonyms").data
    start = bisect_left(pairs, key << 32)
    return [pair & 0xFFFFFFFF for pair in pairs[start : bisect_left(pairs, key + 1 << 32, start)]]
