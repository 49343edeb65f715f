"""The digest, step by step."""

from collections.abc import Sequence
from time import perf_counter

import numpy as np
from msgspec import Struct

from summarizer.arrays import Ints
from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.finding import find_clashes
from summarizer.digest.differences.showing.quantities import find_figures
from summarizer.digest.grouping.bisection import Cluster, cluster
from summarizer.digest.grouping.boilerplate import is_boilerplate
from summarizer.digest.grouping.consolidation import consolidate
from summarizer.digest.grouping.support import (
    Support,
    find_support,
    leftover_groups,
    supported_groups,
)
from summarizer.digest.linking.links import Links, link
from summarizer.digest.linking.vectors import Vectors, represent
from summarizer.digest.presenting.appeal import appeal_of
from summarizer.digest.presenting.overview import Candidates, add_overview
from summarizer.digest.presenting.points import Group, Presenter
from summarizer.digest.results import Digest
from summarizer.digest.selecting.outline import Outline, outline_of
from summarizer.digest.selecting.selection import Selection, select
from summarizer.digest.selecting.subject import find_subject
from summarizer.hits.copies import find_copies
from summarizer.hits.matches import Matches
from summarizer.hits.passages import Passages, find_passages
from summarizer.hits.pool import Pool
from summarizer.hits.snippets import describe_hits
from summarizer.models import Models
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query

# Links are kept down to here even under a stricter threshold, since "only here" needs them.
_WEAKEST_LINK = 0.2


class Grouping(Struct):
    """What steps 2 to 5 found. The admin page explains a digest from it."""

    matches: Matches
    passages: Passages
    pool: Pool
    outline: Outline
    selection: Selection
    vectors: Vectors
    links: Links
    trees: list[Cluster]
    labels: Ints


class Workings(Struct):
    digest: Digest
    grouping: Grouping
    support: Support
    # The points as sentence numbers, in the order of `digest.points`.
    groups: list[Group]
    step_seconds: dict[str, float]


def make_digest(
    hits: Sequence[Analysed],
    query: Query,
    settings: Settings,
    independent: bool = False,
    models: Models | None = None,
) -> Workings:
    """Steps 2 to 6. Step 1, retrieval, is the caller's: the hits may come from any engine.

    A caller that has found the hits `independent` spares a second look for copies. Without
    `models` the reading is quick.
    """
    watch = _Stopwatch()
    matches = Matches(hits, query, settings)
    passages = find_passages(matches)
    pool = Pool(passages.hits, query, settings)
    outline = outline_of(pool)
    selection = select(pool, outline, settings)
    watch.lap("select")
    vectors = represent(pool, outline.postings, settings)
    links = link(pool, vectors, min(settings.merge_threshold, _WEAKEST_LINK))
    watch.lap("represent")
    trees = cluster(links, selection.selected, settings)
    watch.lap("cluster")
    strong = links.at_least(settings.merge_threshold)
    labels = consolidate(trees, strong, settings.merge_threshold)
    watch.lap("consolidate")
    grouping = Grouping(matches, passages, pool, outline, selection, vectors, links, trees, labels)
    originals = (
        list(range(len(hits)))
        if independent
        else find_copies(hits, settings.copy_threshold).originals
    )
    digest, support, groups = _present(grouping, strong, originals, settings, models)
    digest.reading = "close" if models else "quick"
    watch.lap("present")
    return Workings(digest, grouping, support, groups, watch.laps)


def _present(
    grouping: Grouping,
    strong: Links,
    originals: list[int],
    settings: Settings,
    models: Models | None,
) -> tuple[Digest, Support, list[Group]]:
    pool, labels, scores = grouping.pool, grouping.labels, grouping.selection.scores
    subject = find_subject(pool, grouping.vectors, grouping.passages)
    outline, fitness = grouping.outline, grouping.outline.fitness
    support = find_support(pool, outline, strong, labels, settings.agreement_threshold)
    witnesses = Witnesses(
        pool, originals, support.hit_similarity, outline.usable & ~subject.off_query
    )
    contrasted = zip(strong.first.tolist(), strong.second.tolist(), strict=True)
    clashes = find_clashes(witnesses, strong, contrasted, models)
    presenter = Presenter(witnesses, clashes, subject, settings)

    showable = outline.usable.copy()
    groups = []
    supported = supported_groups(support, labels, settings.agreement_threshold)
    for sentences in supported + leftover_groups(strong, supported, fitness):
        if is_boilerplate(pool, sentences):
            showable[sentences] = False
        elif group := presenter.checked(sentences, support):
            groups.append(group)
    # A hit that shares a point with the main subject is no outlier after all.
    aside = subject.outliers.difference(
        *(g.independent for g in groups if not g.independent <= subject.outliers)
    )
    appeal = appeal_of(pool, grouping.links, subject, scores, fitness)
    groups = [group for group in groups if not group.independent <= aside]
    groups = presenter.ranked(groups, appeal)
    ids = [document.id for document in pool.documents]
    digest = Digest(
        hits=describe_hits(grouping.matches),
        points=list(map(presenter.point, groups)),
        summary=[],
        unique=[],
        copies={
            ids[hit]: ids[original] for hit, original in enumerate(originals) if hit != original
        },
        aside=[ids[hit] for hit in sorted(aside)],
        differences=presenter.differences,
        figures=find_figures(witnesses),
    )
    fit = fitness * (showable & ~np.isin(pool.hit_of, list(aside)) if aside else showable)
    candidates = Candidates(
        grouping.matches, grouping.passages, pool, grouping.links, labels, subject, originals,
        scores, appeal, fit,
    )  # fmt: skip
    add_overview(digest, candidates, groups, settings.summary_words)
    return digest, support, groups


class _Stopwatch:
    def __init__(self) -> None:
        self.laps: dict[str, float] = {}
        self._last = perf_counter()

    def lap(self, name: str) -> None:
        now = perf_counter()
        self.laps[name], self._last = now - self._last, now
