"""The digest, step by step."""

from collections.abc import Sequence
from time import perf_counter

from msgspec import Struct

from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.finding import find_clashes
from summarizer.digest.findings import Findings
from summarizer.digest.grouping.bisection import cluster
from summarizer.digest.grouping.consolidation import consolidate
from summarizer.digest.grouping.support import Support, find_support
from summarizer.digest.linking.links import link
from summarizer.digest.linking.scoring import score_links
from summarizer.digest.linking.vectors import represent
from summarizer.digest.presenting.assembly import present
from summarizer.digest.presenting.points import Group
from summarizer.digest.results import Digest
from summarizer.digest.selecting.outline import outline_of
from summarizer.digest.selecting.selection import select
from summarizer.digest.selecting.subject import find_subject
from summarizer.hits.copies import find_copies
from summarizer.hits.matches import Matches
from summarizer.hits.passages.finding import find_passages
from summarizer.hits.pool import Pool
from summarizer.hits.results import Hit
from summarizer.hits.snippets import describe_hits
from summarizer.models import Models
from summarizer.settings import Settings
from summarizer.text.analysis import Analysed
from summarizer.text.query import Query


class Workings(Struct):
    digest: Digest
    findings: Findings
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
    pool = Pool(passages.hits, query, settings)
    outline = outline_of(pool)
    selection = select(pool, outline, settings)
    watch.lap("select")

    vectors = represent(pool, outline.postings, settings)
    subject = find_subject(pool, vectors, passages)
    links = link(pool, vectors)
    likeness = score_links(pool, links, settings)
    watch.lap("represent")

    trees = cluster(likeness.graph, selection.selected, settings)
    watch.lap("cluster")

    labels = consolidate(trees, likeness.links, likeness.scores, settings.split_threshold)
    watch.lap("consolidate")

    support = find_support(pool, likeness, labels, outline.fitness, settings, models)
    originals = list(range(len(hits)))
    if not independent:
        originals = find_copies(hits, settings.copy_threshold).originals
    admitted = outline.usable & ~subject.off_query
    witnesses = Witnesses(pool, originals, likeness.hit_similarity, admitted)
    clashes = find_clashes(witnesses, links, models)
    watch.lap("check")

    findings = Findings(
        matches, passages, pool, outline, selection, subject, links, likeness, trees, labels
    )
    digest, groups = present(findings, support, witnesses, clashes, settings, models)
    digest.hits = list(described) or describe_hits(matches)
    watch.lap("present")
    return Workings(digest, findings, support, groups, watch.laps)


class _Stopwatch:
    def __init__(self) -> None:
        self.laps: dict[str, float] = {}
        self._last = perf_counter()

    def lap(self, name: str) -> None:
        now = perf_counter()
        self.laps[name], self._last = now - self._last, now
