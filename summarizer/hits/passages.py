"""Each hit cut down to its prose on the query, so that cost follows the passages, not the files."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask, highest, run_numbers, run_starts, sums
from summarizer.hits.coverage import Coverage, coverage_of
from summarizer.hits.cutting import cut, within_budget
from summarizer.hits.matches import Matches
from summarizer.hits.vocabulary import Vocabulary
from summarizer.text import traits
from summarizer.text.analysis import Analysed

# A sentence with less relevance than this is off the query.
ON_QUERY = 0.25

# Hits of up to so many sentences are a few lines, or an article with one subject.
_TINY_HIT, _SHORT_HIT = 5, 50
# A hit misses the query with less than this share of what the best hit has of it.
_MISSING = 0.5
# A short one tells the same story all the same, if this share of its uncommon words are those of
# the other hits' passages.
_SAME_STORY = 0.4
# A passage starts at a paragraph with this share of what its hit's best one has of the query.
_SEED = 0.75
# It goes on through paragraphs with this share of the hit's query words, or with this share of
# their uncommon words in passages, and over gaps of so many sentences.
_CARRIES_ON, _FAMILIAR, _LONGEST_GAP = 0.3, 0.27, 6
# A short hit is about the query if its title and opening have this share of it, a long one if its
# title has the second, and any hit if its passages are the third share of it.
_IN_OPENING, _IN_TITLE, _MOSTLY = 0.5, 0.75, 0.5
# A hit only touches on the query with so few mentions of each term, if others have many.
_FEW_MENTIONS, _MANY_MENTIONS = 2, 5
# The relevance of a sentence far from the query's words, by where it stands.
_IN_SHORT_HIT, _IN_PASSAGE, _ELSEWHERE = 0.6, 0.3, 0.15
_LEANING = traits.REFERS_BACK | traits.OPENS_DANGLING


class Passages(Struct):
    # All hits, with only the sentences to read.
    hits: list[Analysed]
    # From 0 to 1: for each of those sentences how surely it is on the query, and how much of the
    # query it has itself; for each hit how well it fits the query beside the best.
    relevance: Floats
    coverage: Floats
    hit_relevance: Floats
    is_long: Mask
    # Hits that miss what the query is about. Nothing is read of them, unless they are too short
    # to judge by their words or have no query word, as a hit of a semantic search may not.
    missing: set[int]


def find_passages(matches: Matches) -> Passages:
    is_prose, count, hit_of = ~matches.having(traits.UNREAD), len(matches.hits), matches.hit_of
    is_long = matches.sentence_counts > _SHORT_HIT
    if not len(matches.sentence_of):
        ones = np.ones(matches.size)
        kept = within_budget(matches, is_prose, ones) if matches.terms else is_prose
        return Passages(
            cut(matches, kept), ones[kept], 0 * ones[kept], np.ones(count), is_long, set()
        )

    coverage = coverage_of(matches)
    best = highest(coverage.owners, coverage.in_context, count)
    is_seed = coverage.in_context >= np.maximum(_SEED * best, 1e-9)[coverage.owners]
    fits = _Fits(matches, coverage, best)
    vocabulary = Vocabulary(matches)
    is_subject = (is_seed & ~fits.misses[coverage.owners])[coverage.paragraph_of]
    shared = vocabulary.shared_with(is_subject | (fits.is_about & fits.is_short)[hit_of])
    counts = vocabulary.counts()
    fits.admit(sums(hit_of, shared, count) >= _SAME_STORY * (sums(hit_of, counts, count) + 5))
    shared, counts = (np.add.reduceat(values, coverage.firsts) for values in (shared, counts))
    grown = _grown(matches, coverage, is_seed, shared >= _FAMILIAR * (counts + 1))
    in_passage = grown[coverage.paragraph_of] & is_prose & ~fits.misses[hit_of]
    is_mostly = sums(hit_of, in_passage, count) > _MOSTLY * sums(hit_of, is_prose, count)
    fits.is_about |= is_mostly & ~fits.is_passing

    kept = in_passage | (is_prose & (fits.is_about | fits.is_doubtful)[hit_of])
    # "He" at the start of a passage needs the sentence before it.
    kept[:-1] |= kept[1:] & matches.having(traits.REFERS_BACK)[1:] & is_prose[:-1]
    own = coverage.of_sentences / (coverage.of_sentences.max() or 1)
    around = coverage.in_context[coverage.paragraph_of] / (best.max() or 1)
    relevance = _relevance(matches, fits, own, around, in_passage)
    kept = within_budget(matches, kept, around + in_passage)
    missing = set(fits.misses.nonzero()[0].tolist())
    of_hits = fits.shares**2 / (1 + fits.is_passing)
    return Passages(cut(matches, kept), relevance[kept], own[kept], of_hits, is_long, missing)


class _Fits:
    """How each hit stands to the query."""

    def __init__(self, matches: Matches, coverage: Coverage, best: Floats) -> None:
        most = coverage.of_hits.max() or 1
        self.is_short = matches.sentence_counts <= _SHORT_HIT
        self.is_about: Mask = np.where(
            self.is_short,
            coverage.of_openings >= _IN_OPENING * most,
            coverage.of_titles >= _IN_TITLE * most,
        )
        self.misses: Mask = (coverage.of_hits < _MISSING * most) | ~coverage.has_name
        # A long document may have every word, each in another chapter.
        self.misses |= ~self.is_about & (best < _MISSING * best.max())
        self.is_about &= ~self.misses
        self.shares: Floats = np.maximum(coverage.of_hits / most, _MISSING)

        is_unmatched = np.bincount(matches.hit_of[matches.sentence_of], minlength=len(best)) == 0
        is_unmatched &= coverage.of_hits == 0
        self.is_doubtful: Mask = self.misses & (
            (is_unmatched & self.is_short) | (matches.sentence_counts <= _TINY_HIT)
        )
        mentions = coverage.mentions
        are_others_about = mentions.max() >= _MANY_MENTIONS or self.is_about[mentions.argmax()]
        self.is_passing: Mask = ~self.is_about & (mentions <= _FEW_MENTIONS) & are_others_about
        if 2 * np.count_nonzero(is_unmatched) > len(best):
            # Words are not what these hits were chosen by.
            self._take_as_about(is_unmatched)

    def admit(self, tells_same_story: Mask) -> None:
        self._take_as_about(self.misses & self.is_short & tells_same_story)

    def _take_as_about(self, hits: Mask) -> None:
        self.is_about |= hits
        self.misses &= ~hits
        self.is_passing &= ~hits


def _grown(matches: Matches, coverage: Coverage, is_seed: Mask, is_familiar: Mask) -> Mask:
    """The paragraphs of the passages: each seed, and what carries its subject on."""
    firsts, owners = coverage.firsts, coverage.owners
    carries_on = coverage.of_paragraphs > _CARRIES_ON * coverage.of_hits[owners]
    carries_on |= is_seed | is_familiar
    opening = matches.traits[firsts]
    leans = (opening & _LEANING > 0) | (opening & traits.OPENS_PARAGRAPH == 0)
    carries_on[1:] |= leans[1:] & carries_on[:-1] & (owners[1:] == owners[:-1])

    at = carries_on.nonzero()[0]
    opens_run = run_starts(owners[at])
    opens_run[1:] |= firsts[at[1:]] - firsts[at[:-1] + 1] > _LONGEST_GAP
    runs = run_numbers(opens_run)
    has_seed = (np.bincount(runs, is_seed[at]) > 0)[runs]
    # A paragraph in a gap belongs to the run if the next one of `at` carries that run on.
    found: Mask = np.append(has_seed & ~opens_run, False)[at.searchsorted(np.arange(len(firsts)))]
    found[at] = has_seed
    return found


def _relevance(
    matches: Matches, fits: _Fits, own: Floats, around: Floats, in_passage: Mask
) -> Floats:
    """`own` and `around` are each sentence's coverage, and its paragraph's."""
    followed = own.copy()
    followed[1:] = np.maximum(own[1:], own[:-1] * matches.having(_LEANING)[1:])
    is_passing = fits.is_passing[matches.hit_of]
    near = np.where(is_passing, followed * around, around * (1 + followed) / 2)
    in_whole = np.where(fits.is_about & fits.is_short, _IN_SHORT_HIT * fits.shares, _ELSEWHERE)
    least = np.maximum(in_whole[matches.hit_of], _IN_PASSAGE * (in_passage & ~is_passing))
    found: Floats = np.maximum(near * ~fits.misses[matches.hit_of], least)
    return found
