"""Step 6: which sentence leads each cluster, and which sentences really say what it says.

Sentences on one event cluster together even when they claim different things, so each must
support the lead before it is named as a source. Those that don't may find a lead of their own.
"""

from collections import defaultdict
from heapq import heapify, heappop, heappush
from itertools import compress

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints
from summarizer.digest.grouping.claims import claimed_places, offsets_of, on_one_claim
from summarizer.digest.grouping.close_reading import read_closely
from summarizer.digest.grouping.verdicts import Judge, Verdict
from summarizer.digest.linking.scoring import Graph, Likeness
from summarizer.digest.linking.statements import Statements
from summarizer.documents import Span, span_of
from summarizer.hits.pool import Pool
from summarizer.models import Models
from summarizer.settings import Settings
from summarizer.text import traits

# So many of a cluster's sentences are tried as its lead, and the best supported is taken.
_LEADS_TRIED = 3
# A long sentence has more neighbours, but says more than they do. Its length counts against it
# to this power.
_BREVITY = 0.2
# Such a lead must be shown with the sentence before it, which its sources do not state.
_IF_REFERRING_BACK = 0.6
# A sentence of another cluster becomes a source only if it is this sure, or a model has read it.
_FROM_OUTSIDE = 0.65
# A sentence may fall this far short of the threshold if it passes it by as much with a source.
_IF_VOUCHED = 0.2
# A cluster is given up after so many leads that nothing supports.
_MOST_FAILURES = 3


class Support(Struct):
    # Each lead, then the sentences that support it.
    groups: list[list[int]]
    # By lead and source, for every pair that was compared.
    verdicts: dict[tuple[int, int], Verdict]
    # The certainty that a source needed.
    threshold: float
    statements: Statements
    # For every sentence, how well it would lead.
    merit: Floats

    def claim(self, sentences: list[int]) -> Span:
        """The part of the first sentence that the others support."""
        lead = self.statements[sentences[0]]
        repeated = [lead.found_in(self.statements[source]) for source in sentences[1:]]
        start, end = offsets_of(lead, claimed_places(lead, repeated))
        document = self.statements.pool.documents[lead.hit]
        return span_of(document, lead.offset + start, lead.offset + end)


def find_support(
    pool: Pool,
    likeness: Likeness,
    labels: Ints,
    fitness: Floats,
    settings: Settings,
    models: Models | None = None,
) -> Support:
    links = likeness.links
    # A good lead is short, reads well alone, and says what its neighbours say.
    worth = np.sqrt(fitness) / links.squared_norms**_BREVITY
    worth[pool.having(traits.REFERS_BACK)] *= _IF_REFERRING_BACK
    merit = worth * links.total_by_sentence(likeness.scores**2)
    statements = Statements(pool, settings)
    judge = Judge(statements, likeness, settings.agreement_threshold, will_read=bool(models))
    gathering = _Gathering(judge, likeness.graph, labels, worth, settings.split_threshold)
    groups = gathering.choose_leads()
    if models:
        read_closely(gathering.weighed.values(), judge.threshold, pool, models)
        groups = gathering.gather_again()
    for group in groups:
        group[1:] = sorted(group[1:] + gathering.vouched_for(group[0], group[1:]))
    return Support(groups, judge.verdicts, judge.threshold, statements, merit)


class _Gathering:
    """Leads take their sources from the sentences that are still free, larger clusters first."""

    def __init__(
        self, judge: Judge, graph: Graph, labels: Ints, worth: Floats, split: float
    ) -> None:
        self._judge, self._graph, self._split = judge, graph, split
        self._labels: list[int] = labels.tolist()
        self._worth: list[float] = worth.tolist()
        self._usable = {sentence for sentence in graph if self._worth[sentence]}
        self._free = self._usable.copy()
        # Every lead that was chosen, with the verdicts on what might support it.
        self.weighed: dict[int, list[Verdict]] = {}

    def choose_leads(self) -> list[list[int]]:
        members = defaultdict(list)
        for sentence in sorted(self._free):
            members[self._labels[sentence]].append(sentence)
        waiting = [(-len(cluster), 0, cluster) for cluster in members.values() if cluster[1:]]
        heapify(waiting)
        groups = []
        while waiting:
            _, failures, cluster = heappop(waiting)
            cluster = [sentence for sentence in cluster if sentence in self._free]
            if len(cluster) < 2 or failures == _MOST_FAILURES:
                continue
            lead = self._best_lead(cluster)
            self.weighed[lead] = self._verdicts(lead, self._free)
            if sources := self._take_sources(lead):
                groups.append([lead, *sources])
            cluster.remove(lead)
            heappush(waiting, (len(sources) - len(cluster), failures + (not sources), cluster))
        return groups

    def gather_again(self) -> list[list[int]]:
        """With the same leads, as others would have verdicts that no model has checked."""
        self._free = self._usable.copy()
        groups = ([lead, *self._take_sources(lead)] for lead in self.weighed if lead in self._free)
        return [group for group in groups if group[1:]]

    def vouched_for(self, lead: int, sources: list[int]) -> list[int]:
        """Free sentences that word the lead's claim as one of its sources does, and not as it."""
        compare, threshold, found = self._judge.compare, self._judge.threshold, []
        vouchers = set(sources)
        for other in filter(self._free.__contains__, self._graph[lead]):
            if not (near := self._near(other, vouchers)):
                continue
            verdict = compare(lead, other)
            if (
                verdict.certainty > max(threshold - _IF_VOUCHED, 0)
                and not verdict.wording.is_altered
                and any(compare(s, other).certainty >= threshold + _IF_VOUCHED for s in near)
                and on_one_claim([compare(lead, s).pair for s in (other, *sources)])[0]
            ):
                found.append(other)
        self._free.difference_update(found)
        return found

    def _best_lead(self, cluster: list[int]) -> int:
        inside = set(cluster)

        def centrality(lead: int) -> float:
            near = [score**2 for other, score in self._graph[lead].items() if other in inside]
            return self._worth[lead] * sum(near)

        def support(lead: int) -> float:
            agreeing = self._agreeing(lead, inside)
            return self._worth[lead] * sum([verdict.certainty**2 for verdict in agreeing])

        tried = sorted(cluster, key=centrality, reverse=True)[:_LEADS_TRIED]
        return max(tried, key=support) if len(cluster) > 2 else tried[0]

    def _take_sources(self, lead: int) -> list[int]:
        sources = sorted(verdict.source for verdict in self._agreeing(lead, self._free))
        if sources:
            self._free.difference_update(sources, [lead])
        return sources

    def _agreeing(self, lead: int, among: set[int]) -> list[Verdict]:
        label, threshold = self._labels[lead], self._judge.threshold

        def agrees(verdict: Verdict) -> bool:
            is_trusted = verdict.is_read or self._labels[verdict.source] == label
            least = threshold if is_trusted else max(threshold, _FROM_OUTSIDE)
            return verdict.certainty >= least and not verdict.contrast

        agreeing = list(filter(agrees, self._verdicts(lead, among)))
        return list(compress(agreeing, on_one_claim([v.pair for v in agreeing])))

    def _verdicts(self, lead: int, among: set[int]) -> list[Verdict]:
        return [self._judge.compare(lead, other) for other in self._near(lead, among)]

    def _near(self, sentence: int, among: set[int]) -> list[int]:
        """Those that are alike enough to be compared with it word by word."""
        label, hopeful = self._labels[sentence], self._judge.hopeful
        from_outside = max(hopeful, self._split)
        return [
            other
            for other, score in self._graph[sentence].items()
            if other in among
            and score >= (hopeful if self._labels[other] == label else from_outside)
        ]
