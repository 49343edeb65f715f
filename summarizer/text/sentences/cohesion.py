"""How sentences hang together: paragraphs, and words that point outside their own sentence.

The patterns are written in the letters of `tags.py`.
"""

import re

import numpy as np
from numpy.typing import NDArray

from summarizer.arrays import Mask
from summarizer.lazy import lazy_pattern
from summarizer.text import traits
from summarizer.text.sentences.batch import SentenceBatch

# The look-aheads only spare a slow scan to the sentences that lack the pronoun.
_REFERS_BACK = lazy_pattern(
    r"""
      [hip] | [dT] (?![yDok])                       # He, Its, That; not "This year", "Those who"
    | (?=[^h]*+h) (?: N (?=[fot]) )?                # "Beaten at Leipzig, he": a place is no "he"
      (?: [fo]t?N++ | [^Nh] )*+ h
    | [^h]*+ hr                                     # "..., he said"
    | (?=[^H]*+H) [^HkrT]*+ H                       # "Wellington defeated him"
    | [^Nwgep]*+ p                                  # "In 1799 his army"
    | (?=[^i]*+i) (?: [^wgejkri]*+ [wge] ){0,2}     # "Napoleon lost it"; not "Ford said it"
      [^wgejkri]*+ i
    | [^d]{0,14}+ d (?![yDok])                      # "Many systems use this approach"
    | [^y]{0,5}+ yl                                 # "A year later"
    | [^9Tn]{0,14}+ (?: T | (?<=t)n ) y             # "that year", "the next day"
    | [^l]{0,2}+ l (?!d)                            # "Napoleon later"; not "Earlier this month"
    | [^c]{0,6}+ c                                  # "Prices, however,"
    | f? t [wsn]? [geD] (?![oTN9])                  # "The claim was"; not "The claim that"
    | [^g]{0,12}+ (?<=t) g (?![oTwN9f])             # "Blair welcomed the move"
    | [^Ne]{0,12}+ (?<=t) e (?![oTN9])              # "Shares in the firm fell"
    """,
    re.VERBOSE,
)
# Before a comma, words that tie a sentence to the last: "Second", "For example", "As a result".
_CONNECTIVE = re.compile(r"[fsojkatTbcln]+[wg]?")
_LONGEST_CONNECTIVE = 4
# "See", "Section 5", "this chapter", "the next section".
_SIGNPOST = re.compile(r"v | [^D]*+ D (?: [9x] | (?<=[dn]D) )", re.VERBOSE)


def paragraph_starts(batch: SentenceBatch) -> Mask:
    """Sentences after a blank line or, in a document without any, after a line break."""
    before = batch.marks_before(batch.marks == ord("\n"))
    breaks = np.zeros(len(before), np.intp)
    breaks[1:] = before[1:, 0] - before[:-1, 1]
    breaks[batch.opens_document] = 0
    found: Mask = breaks > (batch.share_in_document(breaks > 1) > 0)
    return found | batch.opens_document


def referring_back(batch: SentenceBatch, known: NDArray[np.uint32], opens_paragraph: Mask) -> Mask:
    """Sentences that need the one before them. `known` are their traits.

    So does one that begins inside a quotation, or that is a quotation with no speaker.
    """
    quotes, by_end = batch.marks_before(_is_quote(batch.marks)).T
    opens_with_quote, ends_in_quote = _is_quote(batch.words.codes[batch.spans - (0, 1)]).T
    is_inside = (quotes - np.maximum.accumulate(quotes * opens_paragraph)) % 2 == 1
    is_inside |= ends_in_quote & ((by_end - quotes) % 2 == 1)
    lacks_speaker = opens_with_quote & (known & traits.REPORTING == 0)
    lacks_speaker &= ends_in_quote | (known & traits.PERSONAL > 0)
    found: Mask = (is_inside | lacks_speaker) & ~batch.opens_document
    return found | batch.matching(_REFERS_BACK, among=~(found | batch.opens_document))


def _is_quote(codes: NDArray[np.uint32]) -> Mask:
    found: Mask = (codes == ord('"')) | (codes == ord("“")) | (codes == ord("”"))
    return found


def opening_dangling(batch: SentenceBatch) -> Mask:
    """Sentences whose first words carry on from the one before, though they need no word of it."""
    found: Mask = batch.of_words[batch.bounds[:, 0]] & traits.DANGLING > 0
    openings = batch.tags_before_comma(_LONGEST_CONNECTIVE)
    found[[row for row, opening in openings if _CONNECTIVE.fullmatch(opening)]] = True
    return found


def signposts(batch: SentenceBatch) -> Mask:
    """Sentences that speak of a part of their document."""
    is_telling = (batch.tags == ord("v")) | (batch.tags == ord("D"))
    return batch.matching(_SIGNPOST, among=batch.count_words(is_telling) > 0)
