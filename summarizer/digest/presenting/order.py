"""The summary's sentences as paragraphs, one for each story, in an order that reads."""

import re
from itertools import chain
from statistics import median_high

import numpy as np

from summarizer.digest.linking.links import Links
from summarizer.digest.presenting.points import Group
from summarizer.digest.presenting.stories import stories_of
from summarizer.digest.selecting.standalone import is_unnamed
from summarizer.hits.pool import Pool

# A paragraph opens with one of so many of its best runs.
_MAY_OPEN = 3
# A paragraph is a history, and goes by years, if this share of its runs name one.
_DATED = 2 / 3
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b(?![,.]\d)")

# Sentences that follow each other in their document, and do so in the summary.
Run = list[int]


def paragraphs_of(
    pool: Pool, links: Links, runs: list[Run], group_of: dict[int, Group], opener: int | None
) -> list[list[int]]:
    """`runs` are best first, and so are their stories. `opener` leads its paragraph."""
    hits = [pool.hit_of.item(run[0]) for run in runs]
    story_of = stories_of(pool, links, list(dict.fromkeys(hits)))
    stories: dict[int, list[Run]] = {}
    for run, hit in zip(runs, hits, strict=True):
        stories.setdefault(story_of[hit], []).append(run)
    paragraphs = []
    for story in stories.values():
        if story[1:]:
            story = _by_year(pool, _as_told(pool, story, group_of) or _hit_by_hit(pool, story))
            # A paragraph's first sentence has nothing before it to say which "the film" is.
            named = (run for run in story if not is_unnamed(pool, run[0]))
            first = next(chain((run for run in story if opener in run), named), story[0])
            story.insert(0, story.pop(story.index(first)))
        paragraphs.append(list(chain(*story)))
    return paragraphs


def _as_told(pool: Pool, runs: list[Run], group_of: dict[int, Group]) -> list[Run]:
    """What many hits tell, in the order in which they tell it, then the rest, if that is much."""
    if not group_of:
        return []
    widespread = max(2, int(np.count_nonzero(pool.sentence_counts)) // 4 + 1)
    told = [r for r in runs if r[-1] in group_of and len(group_of[r[-1]].independent) >= widespread]
    if 3 * len(told) < len(runs):
        return []

    def depth(sentence: int) -> float:
        hit = pool.hit_of.item(sentence)
        return float(pool.positions.item(sentence) / pool.sentence_counts.item(hit))

    told.sort(key=lambda run: median_high(map(depth, group_of[run[-1]].sentences)))
    return told + sorted(run for run in runs if run not in told)


def _hit_by_hit(pool: Pool, runs: list[Run]) -> list[Run]:
    """It starts with the hit of a good run that opens its text, if there is one."""
    best = min(runs[:_MAY_OPEN], key=lambda run: pool.positions.item(run[0]) > 0)
    hit = pool.hit_of.item(best[0])
    start = pool.first_sentences.item(hit)
    own = range(start, start + pool.sentence_counts.item(hit))
    return sorted(runs, key=lambda run: (run[0] not in own, run))


def _by_year(pool: Pool, runs: list[Run]) -> list[Run]:
    """A run without a year stays after the one before it."""
    if len(runs) <= _MAY_OPEN:
        return runs
    found, lacking = [], 0
    for run in runs:
        found.append(_YEAR.search(pool.text(run[-1])))
        lacking += not found[-1]
        if len(runs) - lacking < _DATED * len(runs):
            return runs
    years, year = {}, ""
    for run, match in zip(runs, found, strict=True):
        years[run[0]] = year = match[0] if match else year
    return sorted(runs, key=lambda run: years[run[0]])
