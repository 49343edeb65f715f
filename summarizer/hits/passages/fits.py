"""How each hit stands to the query: it is about it, touches on it, or misses it."""

import numpy as np

from summarizer.arrays import Floats, Mask, highest
from summarizer.hits.matches import Matches
from summarizer.hits.passages.coverage import Coverage

# Hits of up to so many sentences are a few lines.
TINY_HIT = 5
# A hit misses the query with less than this share of what the best hit has of it.
_MISSING = 0.5
# Unless it is about the query, it needs this share in one paragraph and its title.
_TOGETHER = 0.55
# A short hit is about the query if its title and opening have this share of it, and a long one if
# its title has the second.
_IN_OPENING, _IN_TITLE = 0.55, 0.75
# A hit only touches on the query with so few mentions of each term, if others have many.
_FEW_MENTIONS, _MANY_MENTIONS = 2, 5


class Fits:
    """Masks over the hits."""

    def __init__(self, matches: Matches, coverage: Coverage) -> None:
        most = coverage.of_hits.max() or 1
        self.is_short = ~matches.is_long
        self.is_about: Mask = np.where(
            self.is_short,
            coverage.of_openings >= _IN_OPENING * most,
            coverage.of_titles >= _IN_TITLE * most,
        )
        if coverage.is_pair:
            best = highest(matches.hit_of, coverage.of_sentences, len(matches.hits))
            self.is_about &= (best >= _TOGETHER * best.max()) | (coverage.of_titles >= most)
        self.misses: Mask = (coverage.of_hits < _MISSING * most) | ~coverage.has_key_term
        # A long document may have every word, each in another chapter.
        together = highest(coverage.owners, coverage.with_titles, len(matches.hits))
        self.misses |= ~self.is_about & (together < _TOGETHER * together.max())
        self.is_about &= ~self.misses
        self.shares: Floats = np.maximum(coverage.of_hits / most, _MISSING)

        is_unmatched = (
            np.bincount(matches.hit_of[matches.sentence_of], minlength=len(matches.hits)) == 0
        )
        is_unmatched &= coverage.of_hits == 0
        self.is_doubtful: Mask = self.misses & (
            (is_unmatched & self.is_short) | (matches.sentence_counts <= TINY_HIT)
        )
        mentions = coverage.mentions
        are_others_about = mentions.max() >= _MANY_MENTIONS or self.is_about[mentions.argmax()]
        self.is_passing: Mask = ~self.is_about & (mentions <= _FEW_MENTIONS) & are_others_about
        if 2 * np.count_nonzero(is_unmatched) > len(matches.hits):
            # Words are not what these hits were chosen by.
            self._take_as_about(is_unmatched)

    def admit(self, tells_same_story: Mask) -> None:
        self._take_as_about(self.misses & self.is_short & tells_same_story)

    def _take_as_about(self, hits: Mask) -> None:
        self.is_about |= hits
        self.misses &= ~hits
        self.is_passing &= ~hits
