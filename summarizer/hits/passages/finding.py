"""Each hit cut down to its prose on the query, so that cost follows the passages, not the files."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask, highest, run_numbers, run_starts, sums
from summarizer.hits.matches import Matches
from summarizer.hits.passages.coverage import Coverage, coverage_of
from summarizer.hits.passages.cutting import cut, within_budget
from summarizer.hits.passages.fits import Fits
from summarizer.hits.passages.vocabulary import Vocabulary
from summarizer.text import traits
from summarizer.text.analysis import Analysed

# A sentence with less relevance than this is off the query.
ON_QUERY = 0.25

# A short hit that misses the query tells the same story all the same, if this share of its
# uncommon words are those of the other hits' passages.
_SAME_STORY = 0.4
# A passage starts at a paragraph with this share of what its hit's best one has of the query.
_SEED = 0.75
# It goes on through paragraphs with this share of the hit's query words, or with this share of
# their uncommon words in passages, and over gaps of so many sentences.
_CARRIES_ON, _FAMILIAR, _LONGEST_GAP = 0.3, 0.27, 6
# A hit is about the query if its passages are this share of it.
_MOSTLY = 0.5
# A sentence mentions the query with this much of what the best sentence has. One or two words name
# one thing, so there it takes more.
_MENTION, _MENTION_OF_PAIR = 0.45, 0.6
# A sentence without a query word is no more relevant than this, unless its hit is about the query.
_NEAR = 0.5
# The relevance of a sentence far from the query's words, by where it stands.
_IN_SHORT_HIT, _IN_PASSAGE, _ELSEWHERE = 0.6, 0.3, 0.15


class Passages(Struct):
    # All hits, with only the sentences to read.
    hits: list[Analysed]
    # For each of those sentences, from 0 to 1: how surely it is on the query, and how much of the
    # query it has itself.
    relevance: Floats
    coverage: Floats
    # It has the query, or part of it in a hit that is about all of it.
    is_mention: Mask
    # It only stands near the query, in a hit that has other subjects too.
    is_background: Mask
    # Neither it nor its hit as a whole is on the query.
    is_remote: Mask
    # For each hit, how well it fits the query beside the best, and whether it only touches on it.
    hit_relevance: Floats
    is_passing: Mask
    # Hits that miss what the query is about. Nothing is read of them, unless they are too short
    # to judge by their words or have no query word, as a hit of a semantic search may not.
    missing: set[int]
    # The query has one or two terms.
    is_term: bool


def find_passages(matches: Matches) -> Passages:
    is_prose, count, hit_of = ~matches.having(traits.UNREAD), len(matches.hits), matches.hit_of
    if not len(matches.sentence_of):
        return _all_prose(matches, is_prose)
    coverage = coverage_of(matches)
    best = highest(coverage.owners, coverage.in_context, count)
    is_seed = coverage.in_context >= np.maximum(_SEED * best, 1e-9)[coverage.owners]
    fits = Fits(matches, coverage)
    grown, is_announced = is_seed, fits.is_about.copy()
    if not (fits.is_about & fits.is_short).all():
        is_subject = (is_seed & ~fits.misses[coverage.owners])[coverage.paragraph_of]
        is_subject |= (fits.is_about & fits.is_short)[hit_of]
        same_story, is_familiar = _by_vocabulary(matches, coverage, is_subject)
        fits.admit(same_story)
        grown = _grown(matches, coverage, is_seed, is_familiar)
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
    is_term = len(matches.terms) <= 2
    is_about = (is_announced if is_term else fits.is_about)[hit_of]
    kinds = _kinds(matches, coverage, own, relevance, is_about, fits.is_short[hit_of])
    is_mention, is_background, is_remote = (kind[kept] for kind in kinds)
    return Passages(
        cut(matches, kept), relevance[kept], own[kept], is_mention, is_background, is_remote,
        fits.shares**2, fits.is_passing, set(fits.misses.nonzero()[0].tolist()), is_term,
    )  # fmt: skip


def _kinds(
    matches: Matches,
    coverage: Coverage,
    own: Floats,
    relevance: Floats,
    is_about: Mask,
    is_short: Mask,
) -> tuple[Mask, Mask, Mask]:
    """The mentions, the background and the remote sentences, as `Passages` describes them."""
    if len(matches.terms) <= 2:
        is_mention = (coverage.of_sentences if coverage.is_pair else own) >= _MENTION_OF_PAIR
        is_near = is_on_query = is_mention.copy()
        is_near[1:] |= is_mention[:-1] & matches.having(traits.REFERS_BACK)[1:]
    else:
        is_mention, is_near, is_on_query = own >= _MENTION, relevance > _NEAR, relevance >= ON_QUERY
    is_story = is_about & is_short
    is_statement = matches.traits & (traits.COMPLETE | traits.SIGNPOST) == traits.COMPLETE
    is_background = ~is_story & ~(is_near & is_statement)
    return is_mention | (is_story & (own > 0)), is_background, ~is_about & ~is_on_query


def _all_prose(matches: Matches, is_prose: Mask) -> Passages:
    """Without a query, or without any of its words, no part of a hit matters more than another."""
    kept = within_budget(matches, is_prose, np.ones(matches.size)) if matches.terms else is_prose
    ones, count = np.ones(np.count_nonzero(kept)), len(matches.hits)
    none = np.zeros(len(ones), bool)
    return Passages(
        cut(matches, kept), ones, 0 * ones, none, none, none,
        np.ones(count), np.zeros(count, bool), set(), False,
    )  # fmt: skip


def _by_vocabulary(matches: Matches, coverage: Coverage, is_subject: Mask) -> tuple[Mask, Mask]:
    """The hits, and the paragraphs, that use the words of the sentences on the subject."""
    vocabulary, count = Vocabulary(matches), len(matches.hits)
    shared = np.add.reduceat(vocabulary.shared_with(is_subject), coverage.firsts)
    words = np.add.reduceat(vocabulary.counts(), coverage.firsts)
    # A few words are added to each count, as one or two in common prove nothing.
    needed = _SAME_STORY * (sums(coverage.owners, words, count) + 5)
    return sums(coverage.owners, shared, count) >= needed, shared >= _FAMILIAR * (words + 1)


def _grown(matches: Matches, coverage: Coverage, is_seed: Mask, is_familiar: Mask) -> Mask:
    """The paragraphs of the passages: each seed, and what carries its subject on."""
    firsts, owners = coverage.firsts, coverage.owners
    carries_on = coverage.of_paragraphs > _CARRIES_ON * coverage.of_hits[owners]
    carries_on |= is_seed | is_familiar
    opening = matches.traits[firsts]
    leans = (opening & traits.LEANING > 0) | (opening & traits.OPENS_PARAGRAPH == 0)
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
    matches: Matches, fits: Fits, own: Floats, around: Floats, in_passage: Mask
) -> Floats:
    """`own` and `around` are each sentence's coverage, and its paragraph's."""
    followed = own.copy()
    followed[1:] = np.maximum(own[1:], own[:-1] * matches.having(traits.LEANING)[1:])
    is_passing = fits.is_passing[matches.hit_of]
    near = np.where(is_passing, followed * around, around * (1 + followed) / 2)
    in_whole = np.where(fits.is_about & fits.is_short, _IN_SHORT_HIT * fits.shares, _ELSEWHERE)
    least = np.maximum(in_whole[matches.hit_of], _IN_PASSAGE * (in_passage & ~is_passing))
    found: Floats = np.maximum(near * ~fits.misses[matches.hit_of], least)
    return found
