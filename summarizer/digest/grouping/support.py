"""Step 6: which sentence leads each cluster, and which sentences really say what it says.

Sentences on one event cluster together even when they claim different things, so each must
support the lead before it is named as a source. Those that don't may find a lead of their own.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints
from summarizer.digest.grouping.claims import claimed_places, offsets_of
from summarizer.digest.grouping.verdicts import Judge, Verdict
from summarizer.digest.linking.scoring import Graph, Likeness
from summarizer.digest.linking.statements import Alignment, Statements
from summarizer.documents import Span, span_of
from summarizer.hits.pool import Pool
from summarizer.models import Models
from summarizer.settings import Settings

# How often the sentences that are left over get to choose leads again.
_ROUNDS = 3
# A source has at least this share of the claim's words, or of its own words in the claim.
_LEAST_COVER = 0.25
# Sources must agree on the best-supported clauses of the lead: those with this share repeated.
_CORE = 0.5
# Two words in common may only name the subject: "the harbour bridge".
_FEWEST_WORDS = 3
# Names aside, it has this share of the claim's words, or this many.
_LEAST_SAID, _ENOUGH_SAID = 0.4, 3
# A cluster moves under another lead only if its own first sentence is this sure to agree.
_REJOIN = 0.75


class Support(Struct):
    # Each lead, then the sentences that support it.
    groups: list[list[int]]
    # By lead and source, for every pair that was compared.
    verdicts: dict[tuple[int, int], Verdict]
    statements: Statements
    # For every sentence, how well it would lead.
    merit: Floats
    hit_similarity: Floats

    def claim(self, sentences: list[int]) -> Span:
        """The part of the first sentence that the others support."""
        pool, lead = self.statements.pool, self.statements[sentences[0]]
        repeated = [lead.found_in(self.statements[source]) for source in sentences[1:]]
        start, end = offsets_of(lead, claimed_places(lead, repeated))
        document = pool.documents[pool.hit_of.item(lead.sentence)]
        return span_of(document, lead.offset + start, lead.offset + end)


def find_support(
    pool: Pool,
    likeness: Likeness,
    labels: Ints,
    fitness: Floats,
    settings: Settings,
    models: Models | None = None,
) -> Support:
    links, graph = likeness.links, likeness.graph
    # The best lead says what the others say, says little else, and reads well alone.
    echoed = links.total_by_sentence(links.overlap * likeness.scores**2)
    merit = echoed * np.sqrt(fitness) / links.squared_norms
    linked = merit.nonzero()[0]
    linked = linked[np.argsort(-merit[linked], kind="stable")]
    members = defaultdict(list)
    for sentence, label in zip(linked.tolist(), labels[linked].tolist(), strict=True):
        members[label].append(sentence)
    clusters = list(members.values())
    statements = Statements(pool, settings)
    judge = Judge(statements, graph, settings.agreement_threshold, models)
    sources: dict[int, list[Alignment]] = {}
    for _ in range(_ROUNDS):
        proposed = _propose(clusters, sources, judge, graph, settings.split_threshold)
        if not any(proposed.values()):
            break
        placed = set(proposed)
        for lead, agreeing in judge.agreeing(proposed).items():
            if kept := _on_one_claim(sources.get(lead, []), agreeing):
                sources.setdefault(lead, []).extend(kept)
                placed.update(pair.theirs.sentence for pair in kept)
        clusters = [
            rest for cluster in clusters if (rest := [s for s in cluster if s not in placed])
        ]
        clusters += [[lead] for lead in proposed if lead not in sources]
    groups = [
        [lead, *sorted(pair.theirs.sentence for pair in pairs)] for lead, pairs in sources.items()
    ]
    return Support(groups, judge.verdicts, statements, merit, likeness.hit_similarity)


def _propose(
    clusters: list[list[int]], earlier: Iterable[int], judge: Judge, graph: Graph, split: float
) -> dict[int, list[int]]:
    """Leads, each with the sentences that may support it. A cluster's first sentence leads it,
    unless that plainly says what an earlier lead, or that of a larger cluster, says."""
    leads = set(earlier)
    proposed: dict[int, list[int]] = defaultdict(list)
    for cluster in sorted(clusters, key=len, reverse=True):
        head = cluster[0]
        near = [
            (score, lead)
            for lead, score in graph[head].items()
            if lead in leads and score >= split and (lead, head) not in judge.verdicts
        ]
        lead = max(near)[1] if near else head
        if near and judge.compare(lead, head).certainty < max(judge.threshold, _REJOIN):
            lead = head
        if lead != head or len(cluster) > 1:
            leads.add(lead)
            proposed[lead] += filter(graph[lead].__contains__, cluster)
    return proposed


def _on_one_claim(accepted: list[Alignment], new: list[Alignment]) -> list[Alignment]:
    """Those of the new sources that state the same part of the lead as most of the others."""
    if not new:
        return new
    lead = new[0].ours
    places = claimed_places(lead, [pair.shared for pair in accepted + new], _CORE)
    claim = set(places).intersection(lead.content)

    def states_claim(pair: Alignment) -> bool:
        size = min(len(claim), len(pair.theirs.content))
        needed = max(_LEAST_COVER * size, min(_FEWEST_WORDS, size / 2))
        stated = claim.intersection(pair.shared)
        # Names alone tell whom a sentence is about, and not what it says of them.
        said = min(_LEAST_SAID * len(claim - lead.names), _ENOUGH_SAID)
        return len(stated) >= needed and len(stated - lead.names) >= said

    return list(filter(states_claim, new))
