"""Which sentences are not prose that states something, told by their form."""

import re
import unicodedata
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.arrays import Ints, Mask
from summarizer.text import traits
from summarizer.text.languages import ENGLISH, stop_words
from summarizer.text.sentences import tags
from summarizer.text.sentences.batch import SentenceBatch
from summarizer.text.wordnet.forms import READ_AS_VERB, classes_of, row_of, senses_of
from summarizer.text.words import fold, key_of

# Code, markup, formulas and garbled text have this many symbols or lone letters to a word.
_SYMBOLS_PER_WORD, _FEWEST_SYMBOLS = 0.25, 3
# What has the grammar and the full stop of a sentence needs more of them.
_SYMBOLS_IN_SENTENCE = 0.75
_NOTATION = 2
_SYMBOLS = "{}=<>|\\`^~*@#"
_LAST_SYMBOL = 0x2BFF
# A citation is names and figures, with at most this share of other words, such as "pages".
_OTHER_WORDS = 0.1
# With so many citations among the sentences this near it, a sentence is a title in their list.
_CITATIONS_AROUND, _NEAR = 3, 3
# The lines that may be a headline, which states something though it has no full stop.
_HEADLINES = 3
_LONGEST_HEADING = 12
_MOSTLY_COMPLETE = 0.4
# Where more of a document's sentences give orders, it is a manual, and they are its content.
_FEW_ORDERS = 0.15
# By tag.
_MAY_BE_VERB = ~np.isin(np.arange(128), list(b"9xfthHipdTbjkoa"))
_OPENS_OBJECT = np.isin(np.arange(128), list(b"tad"))
_INFLECTED = re.compile(r"(?:ed|ing|[^s]s|[vk]en)$")


class Forms(Struct):
    """Masks over sentences."""

    not_prose: Mask
    heading: Mask
    # Prose with symbols that only its document explains.
    notation: Mask


def forms_of(batch: SentenceBatch, known: NDArray[np.uint32], opens_paragraph: Mask) -> Forms:
    """`known` are the traits found so far."""
    is_complete = known & (traits.COMPLETE | traits.QUESTION) > 0
    has_verb = batch.count_words(batch.tags == ord(tags.AUXILIARY)) > 0
    is_names = _names_and_figures(batch) & ~has_verb
    is_short = batch.lengths <= _LONGEST_HEADING
    is_headline = ~is_complete & (batch.positions < _HEADLINES)
    # Search snippets, slides and notes have few full stops, and are all that there is to read.
    is_label = ~is_complete & is_short & ~has_verb & ~is_headline
    is_label &= batch.share_in_document(is_complete) > _MOSTLY_COMPLETE
    introduces = is_short & (batch.words.codes[batch.spans[:, 1] - 1] == ord(":"))
    symbols = _symbol_counts(batch)
    is_worded = is_complete & (batch.count_words(batch.of_words & traits.FUNCTION > 0) > 1)
    most_symbols = np.where(is_worded, _SYMBOLS_IN_SENTENCE, _SYMBOLS_PER_WORD)
    found = (
        (symbols >= np.maximum(most_symbols * batch.lengths, _FEWEST_SYMBOLS))
        | _garbled_or_linking(batch)
        | (is_names & ~(is_headline & batch.opens_document))
        | _among_citations(batch, is_names & is_complete)
        | is_label
        | introduces
        | _fragments(batch, is_complete)
        | _orders(batch)
    )
    is_heading = found & opens_paragraph & is_short & ~is_complete & ~introduces
    # Names in code and bracketed citations are normal in prose, but a pile of them reads badly.
    symbols += batch.count_marks((batch.marks == ord("_")) | (batch.marks == ord("[")))
    return Forms(found, is_heading, symbols >= _NOTATION)


def _symbol_counts(batch: SentenceBatch) -> Ints:
    """How many symbols and lone letters each sentence has."""
    symbols = batch.count_marks(_symbols().take(batch.marks, mode="clip"))
    return symbols + batch.count_words(batch.tags == ord(tags.LETTER))


def _garbled_or_linking(batch: SentenceBatch) -> Mask:
    """Sentences with a web address, or with a character that their file did not name."""
    is_marked = batch.marks == ord("\ufffd")
    for colon in (batch.marks == ord(":")).nonzero()[0].tolist():
        is_marked[colon] = batch.text.startswith("://", batch.words.marks[colon])
    return batch.count_marks(is_marked) > 0


def _names_and_figures(batch: SentenceBatch) -> Mask:
    """Sentences such as author lines, citations and table rows."""
    is_other = batch.of_words & (traits.CAPITAL | traits.NUMBER | traits.FUNCTION) == 0
    is_other &= batch.tags != ord(tags.LETTER)
    others = batch.count_words(is_other)
    has_figures = batch.count_words(batch.of_words & traits.NUMBER > 0) > 1
    found: Mask = others <= np.minimum(_OTHER_WORDS * batch.lengths, 2) * has_figures
    for sentence in (found & (batch.lengths > _NEAR)).nonzero()[0].tolist():
        # Capitals throughout say nothing of which words are names.
        text = batch.written(sentence)
        found[sentence] = not (text.isupper() and text.endswith(".") and "," not in text)
    return found


def _among_citations(batch: SentenceBatch, is_citation: Mask) -> Mask:
    opens_with_label = batch.words.codes[batch.spans[:, 0]] == ord("[")
    opens_with_label &= batch.tags[batch.bounds[:, 0]] == ord(tags.NUMBER)
    cited = (is_citation | opens_with_label).nonzero()[0]
    rows = np.arange(len(is_citation))
    firsts = np.maximum(rows - _NEAR, rows - batch.positions)
    earlier = cited.searchsorted(rows) - cited.searchsorted(firsts)
    around = cited.searchsorted(rows + _NEAR, side="right") - cited.searchsorted(firsts)
    found: Mask = opens_with_label | ((around >= _CITATIONS_AROUND) & (earlier > 0))
    return found


def _fragments(batch: SentenceBatch, is_complete: Mask) -> Mask:
    """Both halves of a sentence that a formula, a figure or a page's end has cut in two."""
    first = batch.of_words[batch.bounds[:, 0]]
    is_capital = first & (traits.CAPITAL | traits.NUMBER) > 0
    is_lower = ~is_capital & (batch.share_in_document(is_capital) > 0.5)
    is_cut = ~is_complete & (batch.positions >= _HEADLINES)
    is_cut[:-1] &= is_lower[1:] & ~batch.opens_document[1:]
    is_cut[-1] = False
    # "eBay" and "sys.path" may open a sentence, but "which" may not.
    found: Mask = is_cut | (is_lower & (first & traits.STOP > 0))
    found[1:] |= is_cut[:-1]
    return found


def _orders(batch: SentenceBatch) -> Mask:
    """Exercises and pointers: "Describe the stages", "Watch this video"."""
    firsts = batch.bounds[:, 0]
    found: Mask = _MAY_BE_VERB[batch.tags[firsts]] & (batch.words.followers[firsts] == ord(" "))
    found &= _OPENS_OBJECT[batch.tags.take(firsts + 1, mode="clip")] & (batch.lengths > 1)
    found[found] = list(map(_is_plain_verb, batch.words.at(firsts[found])))
    return found & (batch.share_in_document(found) < _FEW_ORDERS) if found.any() else found


@lru_cache(1024)
def _is_plain_verb(written: str) -> bool:
    word = fold(written)
    _, as_noun, as_verb = senses_of(np.array([key_of(word)], np.uint32))[0]
    is_mostly_verb = classes_of(row_of([word])) & READ_AS_VERB
    is_verb = is_mostly_verb or (as_noun != as_verb and word not in stop_words(ENGLISH))
    return bool(is_verb) and not _INFLECTED.search(word)


@cache
def _symbols() -> Mask:
    """By code point: signs of code and mathematics, and characters that no text should have."""
    chars = map(chr, range(_LAST_SYMBOL))
    kinds = ("Sm", "Cc", "Sk")
    found = [c in _SYMBOLS or (unicodedata.category(c) in kinds and not c.isspace()) for c in chars]
    return np.array([*found, False])
