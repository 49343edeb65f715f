"""The uncommon words of whole hits, by which a subject is followed past the query's own words."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Floats, Ints, Mask, sums
from summarizer.hits.sentences import Sentences
from summarizer.text import traits
from summarizer.text.wordnet.forms import common_words
from summarizer.text.words import keys_of

# So many English word forms are too common to tell one subject from another.
_EVERYDAY_FORMS = 5000
# Words are looked up in tables of at most this size, by the remainder of their keys.
_SLOTS = 1 << 20
# A word belongs wholly to a subject if this share of its uses do.
_TYPICAL = 1 / 3


class Vocabulary:
    def __init__(self, sentences: Sentences) -> None:
        slots, owners = [], []
        for offset, tokens in sentences.token_batches():
            places = (tokens["traits"] & (traits.STOP | traits.CALENDAR) == 0).nonzero()[0]
            places = places[~is_everyday(tokens["word"][places])]
            slots.append(tokens["stem"][places])
            owners.append(sentences.of_tokens(places + offset))
        self._sentences = np.concatenate(owners)
        # Few words need only a small table, which is much quicker to clear.
        self._slots = np.concatenate(slots) % min(_SLOTS, 8 * len(self._sentences) + 1)
        self._size = sentences.size

    def counts(self) -> Ints:
        """How many uncommon words each sentence has."""
        return np.bincount(self._sentences, minlength=self._size)

    def shared_with(self, subject: Mask) -> Floats:
        """How many words each sentence has that are typical of the `subject` sentences."""
        uses = np.bincount(self._slots)[self._slots]
        in_subject = np.bincount(self._slots, subject[self._sentences])[self._slots]
        return sums(self._sentences, np.minimum(in_subject / uses / _TYPICAL, 1), self._size)


def is_everyday(words: NDArray[np.uint32]) -> Mask:
    """By their keys. A few rare words pass too, as they share a slot with a common one."""
    return _everyday_slots().take(_slots_of(words))


@cache
def _everyday_slots() -> Mask:
    found = np.zeros(_SLOTS, bool)
    found[_slots_of(np.array(keys_of(common_words()[:_EVERYDAY_FORMS]), np.uint32))] = True
    return found


def _slots_of(words: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """The remainders, without a division: `_SLOTS` is a power of two."""
    return words & np.uint32(_SLOTS - 1)
