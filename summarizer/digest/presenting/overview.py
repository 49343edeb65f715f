"""The parts of a digest beside its points: definition, summary, best passages and "only here"."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, Mask
from summarizer.digest.linking.links import Links
from summarizer.digest.presenting.best_passages import WORTH_READING, best_passages
from summarizer.digest.presenting.points import Group
from summarizer.digest.presenting.summary import summarise
from summarizer.digest.presenting.unique import only_here
from summarizer.digest.results import Digest, Point
from summarizer.digest.selecting.rereading import reread
from summarizer.digest.selecting.standalone import context_start
from summarizer.digest.selecting.subject import Subject
from summarizer.digest.selecting.telling import Telling, telling_of
from summarizer.documents import Span
from summarizer.hits.matches import Matches
from summarizer.hits.passages.finding import Passages
from summarizer.hits.pool import Pool
from summarizer.models import Models
from summarizer.text import traits

# What is shown elsewhere is repeated under "only here" only for want of another sentence.
_IN_SUMMARY = 0.25
# Hits share little with fewer points on the query than this, or fewer than half of them in one.
_FEWEST_POINTS = 3
# How many times a sentence's appeal grows if it surely tells of the query. Where hits share much,
# what they share matters more.
_IF_TELLING, _IF_TELLING_AND_SHARED = 8, 2
# A sentence less fit than the first cannot be understood with its neighbours either. One less fit
# than the second points at a figure, or is full of symbols.
_LEAST_TO_QUOTE, _LEAST_TO_LEAD = 0.2, 0.42
# In log-odds: what a sentence loses for being a point's source, and what a lead gains by each.
_IN_POINT, _FOR_EACH_SOURCE = 1, 0.2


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


def add_overview(
    digest: Digest, found: Candidates, groups: list[Group], words: int, models: Models | None = None
) -> None:
    """Fill in a digest that has its points, which are `groups`, with a summary of `words`."""
    pool, subject, fit = found.pool, found.subject, _fit_to_quote(found)
    appeal, definition = found.appeal * (fit > 0), None
    shown: list[range] = []
    if len(pool.query_tokens):
        telling = telling_of(pool, found.matches, found.passages, subject, fit)
        definition = telling.definition
        if telling.hits_are_long and subject.is_term:
            _put_off_side_remarks(digest.points, groups, found, telling)
        shown, share_little = _passages(found, groups, telling, fit, models)
        digest.passages = [pool.span(run[0], run[-1]) for run in shown]
        if (shown or definition is not None) and share_little:
            digest.opens_with = "passages"
        gain = _IF_TELLING if digest.opens_with == "passages" else _IF_TELLING_AND_SHARED
        appeal *= 1 + gain * telling.stakes / (1 + np.exp(WORTH_READING - telling.log_odds))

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
    fit: Floats = found.fit * (found.fit >= _LEAST_TO_QUOTE)
    is_complete: Mask = pool.having(traits.COMPLETE)
    if is_complete.all():
        return fit
    has_complete = np.bincount(pool.hit_of, fit * is_complete, len(pool.hits)) > 0
    return fit * (is_complete | (~has_complete[pool.hit_of] & pool.having(traits.FUNCTION)))


def _put_off_side_remarks(
    points: list[Point], groups: list[Group], found: Candidates, telling: Telling
) -> None:
    """Long texts on other subjects agree by chance, in sentences that only name the query."""
    hits = len(found.pool.hits)
    if 2 * np.count_nonzero(found.matches.in_titles().all(axis=0)) > hits:
        return
    for point, group in zip(points, groups, strict=True):
        lead = group.sentences[0]
        log_odds = telling.log_odds[lead] + _FOR_EACH_SOURCE * (point.support - 2)
        tells = found.passages.is_mention[lead] and log_odds >= WORTH_READING
        if not tells and 2 * point.support <= hits:
            point.off_query = group.off_query = True
    points.sort(key=lambda point: point.off_query)
    groups.sort(key=lambda group: group.off_query)


def _passages(
    found: Candidates, groups: list[Group], telling: Telling, fit: Floats, models: Models | None
) -> tuple[list[range], bool]:
    """The best passages, and whether the hits share so little that these should come first."""
    pool, on_query = found.pool, [group for group in groups if not group.off_query]
    # What leads a point or is the definition is not shown again.
    taken = [group.sentences[0] for group in on_query]
    taken += [] if telling.definition is None else [telling.definition]
    log_odds = telling.log_odds.copy()
    if taken:
        fit = fit.copy()
        fit[taken] = 0
        log_odds[[sentence for group in on_query for sentence in group.sentences]] -= _IN_POINT
    is_unfit = ~found.passages.is_mention | (fit < _LEAST_TO_LEAD) | found.subject.off_query
    log_odds[is_unfit] = -np.inf

    speaking = len(set(pool.hit_of[log_odds > 0].tolist()))
    share_little = _share_little(on_query, speaking, len(pool.hits))
    # An article with one subject is on the query or is not, but a long text has many asides.
    is_choosy = share_little and telling.hits_are_long
    if models and is_choosy:
        log_odds = reread(pool, log_odds, models)
    if on_query and is_choosy:
        # The page has a point to show, so a weak passage need not stand in.
        log_odds[log_odds < WORTH_READING] = -np.inf
    return best_passages(pool, log_odds, fit, found.passages.coverage, is_choosy), share_little


def _share_little(on_query: list[Group], speaking: int, hits: int) -> bool:
    """`speaking` of the hits tell of the query. A point that most hits make always comes first."""
    if any(2 * len(group.independent) > hits for group in on_query):
        return False
    sharing = set[int]().union(*(group.independent for group in on_query))
    return len(on_query) < _FEWEST_POINTS or 2 * len(sharing) < speaking


def _with_context(pool: Pool, sentence: int) -> Span:
    first = context_start(pool, sentence)
    return pool.span(sentence if first is None else first, sentence)
