"""The digest, step by step."""

from collections.abc import Sequence
from time import perf_counter

import numpy as np
from msgspec import Struct

from summarizer.arrays import Ints
from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.finding import find_clashes, outvoted
from summarizer.digest.differences.showing.quantities import find_figures
from summarizer.digest.grouping.bisection import Cluster, cluster
from summarizer.digest.grouping.boilerplate import is_boilerplate
from summarizer.digest.grouping.consolidation import consolidate
from summarizer.digest.grouping.support import Support, find_support
from summarizer.digest.linking.links import Links, link
from summarizer.digest.linking.scoring import Likeness, score_links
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
from summarizer.hits.passages.finding import Passages, find_passages
from summarizer.hits.pool import Pool
from summarizer.hits.results import Hit
from summarizer.hits.snippets import describe_hits
from summarizer.models import Models
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query


class Grouping(Struct):
    """What steps 2 to 5 found. The admin page explains a digest from it."""

    matches: Matches
    passages: Passages
    pool: Pool
    outline: Outline
    selection: Selection
    vectors: Vectors
    links: Links
    likeness: Likeness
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
    described: Sequence[Hit] = (),
) -> Workings:
    """Steps 2 to 7. Step 1, retrieval, is the caller's: the hits may come from any engine.

    A caller that has found the hits `independent` spares a second look for copies, and one that
    has `described` them spares their snippets. Without `models` the reading is quick.
    """
    watch = _Stopwatch()
    matches = Matches(hits, query, settings)
    passages = find_passages(matches)
    pool = Pool(passages.hits, query, settings, passages.query_tokens)
    outline = outline_of(pool)
    selection = select(pool, outline, settings)
    watch.lap("select")
    vectors = represent(pool, outline.postings, settings)
    links = link(pool, vectors)
    likeness = score_links(pool, links, settings)
    watch.lap("represent")
    trees = cluster(likeness.graph, selection.selected, settings)
    watch.lap("cluster")
    labels = consolidate(trees, likeness.links, likeness.scores, settings.split_threshold)
    watch.lap("consolidate")
    grouping = Grouping(
        matches, passages, pool, outline, selection, vectors, links, likeness, trees, labels
    )
    support = find_support(pool, likeness, labels, outline.fitness, settings, models)
    watch.lap("check")
    originals = (
        list(range(len(hits)))
        if independent
        else find_copies(hits, settings.copy_threshold).originals
    )
    digest, groups = _present(grouping, support, originals, settings, models)
    digest.hits = list(described) or describe_hits(matches)
    digest.reading = "close" if models else "quick"
    watch.lap("present")
    return Workings(digest, grouping, support, groups, watch.laps)


def _present(
    grouping: Grouping,
    support: Support,
    originals: list[int],
    settings: Settings,
    models: Models | None,
) -> tuple[Digest, list[Group]]:
    pool, labels, scores = grouping.pool, grouping.labels, grouping.selection.scores
    subject = find_subject(pool, grouping.vectors, grouping.passages)
    outline, fitness = grouping.outline, grouping.outline.fitness
    witnesses = Witnesses(
        pool, originals, support.hit_similarity, outline.usable & ~subject.off_query
    )
    clashes = find_clashes(witnesses, grouping.links, models)
    presenter = Presenter(witnesses, clashes, subject, settings)

    showable = outline.usable.copy()
    groups = []
    for sentences in support.groups:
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
        hits=[],
        points=[presenter.point(group, support) for group in groups],
        summary=[],
        unique=[],
        copies={
            ids[hit]: ids[original] for hit, original in enumerate(originals) if hit != original
        },
        aside=[ids[hit] for hit in sorted(aside)],
        differences=presenter.differences,
        figures=find_figures(witnesses, outline.usable),
    )
    fit = fitness * (showable & ~np.isin(pool.hit_of, list(aside)) if aside else showable)
    candidates = Candidates(
        grouping.matches, grouping.passages, pool, grouping.links, labels, subject, originals,
        scores, appeal, fit, outvoted(witnesses, clashes),
    )  # fmt: skip
    add_overview(digest, candidates, groups, settings.summary_words, models)
    return digest, groups


class _Stopwatch:
    def __init__(self) -> None:
        self.laps: dict[str, float] = {}
        self._last = perf_counter()

    def lap(self, name: str) -> None:
        now = perf_counter()
        self.laps[name], self._last = now - self._last, now
