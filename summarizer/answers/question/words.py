"""The words of a question, each with what WordNet and the lists below know of it."""

from functools import cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.text.english import PREPOSITIONS
from summarizer.text.languages import ENGLISH, index_terms
from summarizer.text.vocabulary import SENSES, STEM, WORD, vocabulary
from summarizer.text.wordnet.forms import COMMON, classes_of, rows_of
from summarizer.text.words import fold, keys_of, listed, split_words


def among(keys: NDArray[np.uint32], words: str) -> NDArray[np.bool_]:
    """Which word keys are those of the words listed."""
    return np.isin(keys, _keys(words))


@cache
def _keys(words: str) -> NDArray[np.uint32]:
    return np.array(keys_of(words.split()), np.uint32)


ASKING = listed("what which who whom whose when where why how")
BE = listed("is are was were s re am be been being")
DO = listed("do does did")
AUXILIARIES = BE | DO | listed("has have had can cannot could will would should may might must")
DETERMINERS = listed("a an the this that these those some any each every another all both no")
POSSESSIVES = listed("his her its their our my your")
PRONOUNS = listed("i you he she it we they me him them there one someone something itself himself")
CONJUNCTIONS = listed("and or but nor if because while although though so whether unless")
FILLERS = listed(
    """not t don didn doesn isn wasn ll ve also ever never once now then here just only very too
    many much more most such other said says mr mrs however yet still even often"""
)
FUNCTION_WORDS = (
    ASKING | AUXILIARIES | DETERMINERS | POSSESSIVES | PRONOUNS | PREPOSITIONS | CONJUNCTIONS
) | FILLERS


class Word(Struct, gc=False):
    written: str
    plain: str
    stem: str
    start: int
    # What stands between the word before and this one.
    gap: str
    # A capital that means something: not in the first word, nor in a question all in capitals.
    capital: bool
    key: int
    stem_key: int
    # As in a document's tokens, so that synonyms match.
    sense: int
    row: int
    classes: int

    @property
    def end(self) -> int:
        return self.start + len(self.written)

    @property
    def is_function(self) -> bool:
        """False in "vitamin A", "the US" and "in May"."""
        if self.plain not in FUNCTION_WORDS:
            return False
        return not (self.capital and (self.written.isupper() or self.plain in ("may", "will")))

    @property
    def is_name(self) -> bool:
        """Also without its capital, if it is a figure or no common word."""
        is_rare = not self.classes & COMMON and not self.is_function
        return self.capital or is_rare or self.plain.isdecimal()

    @property
    def is_possessive(self) -> bool:
        return self.plain == "s" and self.gap.endswith("'")


def words_of(text: str) -> list[Word]:
    split = split_words(text)
    entries, _ = vocabulary(spelled=False).look_up(split, ENGLISH)
    stems = index_terms(split.written, ENGLISH)
    rows = rows_of(entries[:, WORD])
    numbers = np.column_stack([entries[:, [WORD, STEM, SENSES]], rows, classes_of(rows)])
    cased = any(word.islower() for word in split.written)
    words, end = [], 0
    for written, stem, start, known in zip(
        split.written, stems, split.starts.tolist(), numbers.tolist(), strict=True
    ):
        capital = cased and end > 0 and written[0].isupper() and written != "I"
        words.append(Word(written, fold(written), stem, start, text[end:start], capital, *known))
        end = start + len(written)
    return words
