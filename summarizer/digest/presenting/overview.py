"""The parts of a digest beside its points: definition, summary, best passages and "only here"."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, Mask, highest
from summarizer.digest.linking.links import Links
from summarizer.digest.presenting.best_passages import best_passages
from summarizer.digest.presenting.points import Group
from summarizer.digest.presenting.summary import summarise
from summarizer.digest.presenting.unique import only_here
from summarizer.digest.results import Digest
from summarizer.digest.selecting.explaining import Explaining, explaining
from summarizer.digest.selecting.standalone import context_start, stranded
from summarizer.digest.selecting.subject import Subject
from summarizer.documents import Span
from summarizer.hits.matches import Matches
from summarizer.hits.passages.finding import Passages
from summarizer.hits.passages.fits import SHORT_HIT
from summarizer.hits.pool import Pool
from summarizer.text import traits

# What is shown elsewhere is repeated under "only here" only for want of another sentence.
_IN_SUMMARY = 0.25
# Hits share little with fewer points on the query than this, or fewer than half of them in one.
_FEWEST_POINTS = 3
# A sentence of this many words has room to explain something, and one of that many rambles.
_FULL_SENTENCE, _LONG_SENTENCE = 16, 50
# Where hits share much, what they share matters more than what tells of the query: by this power.
_IF_SHARED = 0.4
# A sentence less fit than this points at a figure, or is full of symbols.
_LEAST_FIT = 0.42
_IN_POINT = 0.3
# A long hit has nothing to say if its best sentence is worth under this share of the runner-up
# hit's, or less than the second if it only touches on the query. The second also holds for a short
# hit whose passing mention comes after so many words of its sentence.
_WEAK, _WEAK_IF_PASSING, _LATE = 0.25, 0.45, 15
# So many hits keep their passage however weak it is.
_FEWEST_PASSAGES = 4


class Candidates(Struct):
    """The sentences of the pool, and what the earlier steps found of them."""

    matches: Matches
    passages: Passages
    pool: Pool
    links: Links
    labels: Ints
    subject: Subject
    # For each hit, the hit that it counts as.
    originals: list[int]
    # Luhn's scores, and those of `appeal_of`.
    scores: Floats
    appeal: Floats
    # How well each stands alone, and 0 for those that may not be shown.
    fit: Floats
    # What most sources contradict, or a later figure has replaced. The summary leaves it out.
    outvoted: list[int]


def add_overview(digest: Digest, found: Candidates, groups: list[Group], words: int) -> None:
    """Fill in a digest that has its points, which are `groups`, with a summary of `words`."""
    pool, subject, fit = found.pool, found.subject, _fit_to_quote(found)
    appeal, definition = found.appeal * (fit > 0), None
    shown: list[range] = []
    if found.passages.coverage.any():
        telling = explaining(pool, found.matches, found.passages, fit)
        definition = telling.definition
        shown = _passages(found, groups, telling, fit)
        digest.passages = [pool.span(run[0], run[-1]) for run in shown]
        if (shown or definition is not None) and _share_little(groups, len(shown), len(pool.hits)):
            digest.opens_with = "passages"
        appeal *= (1 + telling.scores) ** (1 if digest.opens_with == "passages" else _IF_SHARED)

    is_remote = subject.is_background if digest.opens_with == "passages" else subject.off_query
    on_query = appeal * ~is_remote
    worth = on_query if on_query.any() else appeal
    paragraphs = summarise(
        pool, found.links, groups, found.labels, worth, words, definition, found.outvoted
    )
    summary = [sentence for paragraph in paragraphs for sentence in paragraph]
    digest.summary, joined = list(map(pool.span, summary)), 0
    if definition in summary:
        # With the sentence that it may lean on, it is one span.
        joined = summary.index(definition)
        digest.summary[: joined + 1] = [pool.span(summary[0], definition)]
        digest.definition = digest.summary[0]
    digest.summary_breaks = [summary.index(paragraph[0]) - joined for paragraph in paragraphs[1:]]

    fit[summary] *= _IN_SUMMARY
    fit[[sentence for group in groups for sentence in group.sentences]] = 0
    if digest.opens_with == "passages":
        fit[[sentence for run in shown for sentence in run]] = 0
    unique = only_here(pool, found.links, found.originals, subject, found.scores, fit)
    digest.unique = [_with_context(pool, sentence) for sentence in unique]


def _fit_to_quote(found: Candidates) -> Floats:
    """A headline or a bullet may back a point, but is quoted only from a hit that has no more."""
    pool = found.pool
    fit = found.fit * ~stranded(pool)
    is_complete: Mask = pool.having(traits.COMPLETE)
    has_complete = np.bincount(pool.hit_of, fit * is_complete, len(pool.hits)) > 0
    return fit * (is_complete | (~has_complete[pool.hit_of] & pool.having(traits.FUNCTION)))


def _passages(
    found: Candidates, groups: list[Group], telling: Explaining, fit: Floats
) -> list[range]:
    pool = found.pool
    length = np.minimum(pool.lengths / _FULL_SENTENCE, _LONG_SENTENCE / pool.lengths).clip(max=1)
    worth = (telling.scores + 0.1) * found.subject.nearness * fit**2 * length
    worth *= (found.subject.centrality + 0.1) ** 0.5
    worth *= found.passages.is_mention & (fit >= _LEAST_FIT)
    worth *= ~found.subject.off_query
    # What a point or the definition shows is not shown again.
    on_query = [group.sentences for group in groups if not group.off_query]
    worth[[sentence for sentences in on_query for sentence in sentences]] *= _IN_POINT
    taken = [sentences[0] for sentences in on_query]
    taken += [] if telling.definition is None else [telling.definition]
    worth[taken] = 0
    fit = fit.copy()
    fit[taken] = 0

    is_passing = found.passages.is_passing[pool.hit_of]
    is_long = (found.matches.sentence_counts > SHORT_HIT)[pool.hit_of]
    is_late = telling.words_before >= _LATE
    least = np.where(is_passing, _WEAK_IF_PASSING * (is_long | is_late), _WEAK * is_long)
    leading = np.sort(highest(pool.hit_of, worth, len(pool.hits)))[-_FEWEST_PASSAGES:]
    leading = leading[leading > 0] if leading.any() else leading
    worth[worth < np.minimum(least * leading[-2:].min(), leading.min())] = 0
    worth[is_passing & ~pool.having(traits.COMPLETE)] = 0
    return best_passages(pool, worth, fit, found.passages.coverage > 0)


def _share_little(groups: list[Group], speaking: int, hits: int) -> bool:
    """`speaking` of the hits have a passage. A point that most hits make always comes first."""
    on_query = [group for group in groups if not group.off_query]
    if any(2 * len(group.independent) > hits for group in on_query):
        return False
    sharing = set[int]().union(*(group.independent for group in on_query))
    return len(on_query) < _FEWEST_POINTS or 2 * len(sharing) < speaking


def _with_context(pool: Pool, sentence: int) -> Span:
    first = context_start(pool, sentence)
    return pool.span(sentence if first is None else first, sentence)
