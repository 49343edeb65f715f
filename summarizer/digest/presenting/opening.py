"""What a digest opens with: its points or, where the hits share little, their best passages."""

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask
from summarizer.digest.findings import Findings
from summarizer.digest.presenting.best_passages import WORTH_A_LOOK, WORTH_READING, best_passages
from summarizer.digest.presenting.points import Group
from summarizer.digest.selecting.abstracts import find_abstracts
from summarizer.digest.selecting.rereading import reread
from summarizer.digest.selecting.standalone import with_context
from summarizer.digest.selecting.telling import telling_of
from summarizer.hits.pool import Pool
from summarizer.models import Models
from summarizer.text import traits

# Hits share little with fewer points on the query than this, or fewer than half of them in one.
_FEWEST_POINTS = 3
# Where most titles have the query, a point with so many sources needs no lead that tells of it.
_ENOUGH_IF_TITLED = 3
# How many times a sentence's appeal grows if it surely tells of the query. Where hits share much,
# what they share matters more.
_IF_TELLING, _IF_TELLING_AND_SHARED = 8, 2
# A sentence less fit than this points at a figure, or is full of symbols.
_LEAST_TO_LEAD = 0.42
# In log-odds: what a sentence loses for being a point's source, what a lead gains by each, and
# what an abstract has at least.
_IN_POINT, _FOR_EACH_SOURCE, _OF_ABSTRACT = 1, 0.2, 2.5


class Opening(Struct):
    passages: list[range] = []
    # The passages, or the definition, come before the points.
    comes_first: bool = False
    definition: int | None = None
    # By what each sentence's appeal grows, as it tells of the query.
    gains: Floats | float = 1.0


def opening_of(
    found: Findings,
    groups: list[Group],
    fit: Floats,
    showable: Mask,
    is_one_story: bool,
    models: Models | None,
) -> Opening:
    """It also marks those of the groups that only touch on the query."""
    pool, passages = found.pool, found.passages
    if not len(pool.query_tokens):
        return Opening()
    telling = telling_of(found, fit)
    may_lead = (fit >= _LEAST_TO_LEAD) & (passages.coverage > 0) & ~found.subject.off_query
    log_odds = np.where(may_lead & passages.is_mention, telling.log_odds, -np.inf)
    # An article with one subject is on the query or is not, but a long text has many asides.
    are_long = 2 * int(found.matches.is_long.sum()) >= len(pool.hits)
    if are_long:
        enough = _enough_sources(found, is_one_story)
        if models and (enough or len(groups) < _FEWEST_POINTS):
            log_odds = reread(pool, telling.features, may_lead, models)
        _mark_asides(groups, log_odds, enough)
        abstracts = find_abstracts(found, showable)
        log_odds[abstracts] = np.maximum(log_odds[abstracts], _OF_ABSTRACT)

    on_query = [group for group in groups if not group.off_query]
    if taken := _shown_already(pool, on_query, telling.definition):
        fit = fit.copy()
        fit[taken], log_odds[taken] = 0, -np.inf
        log_odds[[sentence for group in on_query for sentence in group.sentences]] -= _IN_POINT
    speaking = len(set(pool.hit_of[log_odds > 0].tolist()))
    share_little = _share_little(on_query, speaking, len(pool.hits))
    is_choosy = share_little and are_long
    if is_choosy:
        # A weak passage stands in only where the page has no point to show.
        log_odds[log_odds < (WORTH_READING if on_query else WORTH_A_LOOK)] = -np.inf
    shown = best_passages(pool, log_odds, fit, passages.coverage, is_choosy)

    comes_first = share_little and bool(shown or telling.definition is not None)
    gain = _IF_TELLING if comes_first else _IF_TELLING_AND_SHARED
    gains = 1 + gain * telling.stakes / (1 + np.exp(WORTH_READING - telling.log_odds))
    return Opening(shown, comes_first, telling.definition, gains)


def _mark_asides(groups: list[Group], log_odds: Floats, enough: int) -> None:
    """A point with fewer than `enough` sources is off the query unless its lead tells of it."""
    for group in groups:
        support = len(group.independent)
        backed = log_odds.item(group.sentences[0]) + _FOR_EACH_SOURCE * (support - 2)
        group.off_query |= support < enough and backed < WORTH_READING


def _shown_already(pool: Pool, points: list[Group], definition: int | None) -> list[int]:
    leads = [group.sentences[0] for group in points]
    return (
        leads if definition is None else [*leads, *with_context(pool, definition, traits.LEANING)]
    )


def _enough_sources(found: Findings, is_one_story: bool) -> int:
    """Long texts agree by chance on much that is beside the query. So a point's lead must tell of
    it, unless the point has this many sources: the fewer, the surer the hits are on the query."""
    hits = len(found.pool.hits)
    are_titled = 2 * np.count_nonzero(found.matches.is_titled) > hits
    are_read = 2 * np.count_nonzero(found.pool.sentence_counts) > hits
    if is_one_story and are_read and (are_titled or not found.subject.is_term):
        return 0
    return min(hits // 2 + 1, _ENOUGH_IF_TITLED if are_titled else hits)


def _share_little(on_query: list[Group], speaking: int, hits: int) -> bool:
    """`speaking` of the hits tell of the query. A point that most hits make always comes first."""
    if any(2 * len(group.independent) > hits for group in on_query):
        return False
    sharing = set[int]().union(*(group.independent for group in on_query))
    return len(on_query) < _FEWEST_POINTS or 2 * len(sharing) < speaking
