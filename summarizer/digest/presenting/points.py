"""Step 7: the supported clusters as ranked points."""

from msgspec import Struct

from summarizer.arrays import Floats
from summarizer.digest.differences.clashes import Clash, Witnesses
from summarizer.digest.differences.showing.describing import describe
from summarizer.digest.differences.showing.timeline import first_report
from summarizer.digest.differences.values.finding import gives_other_values
from summarizer.digest.grouping.support import Support
from summarizer.digest.results import Point
from summarizer.digest.selecting.standalone import context_of
from summarizer.digest.selecting.subject import Subject
from summarizer.settings import Settings


class Group(Struct):
    """A point as sentence numbers, the lead first."""

    sentences: list[int]
    # The independent hits: each copy counts as its original.
    independent: set[int]
    clashes: list[Clash] = []
    off_query: bool = False


class Presenter:
    def __init__(
        self, witnesses: Witnesses, clashes: list[Clash], subject: Subject, settings: Settings
    ) -> None:
        self._witnesses, self._clashes, self._settings = witnesses, clashes, settings
        self._pool, self._subject = witnesses.pool, subject
        self.differences = [describe(witnesses, clash) for clash in clashes]

    def checked(self, sentences: list[int], support: Support) -> Group | None:
        """The group with its clashes, if it has enough independent sources to be a point."""
        witnesses = self._witnesses
        if len(witnesses.hits(sentences)) < self._settings.min_sources:
            return None
        clashes = [clash for clash in self._clashes if len(clash.sides_among(sentences)) > 1]
        heard = {sentence for clash in clashes for sentence in clash.sentences}
        sentences = [
            sentence
            for sentence in sentences
            if sentence in heard or not gives_other_values(witnesses, sentences[0], sentence)
        ]
        independent = witnesses.independent(sentences)
        # A copy that alters a figure is no second source, but the reader must see the change.
        if len(independent) < self._settings.min_sources and not clashes:
            return None
        carriers = set(sentences)
        for clash in clashes:
            carriers = carriers.intersection(clash.sides_among(sentences)[0].sentences) or carriers
        lead = (
            sentences[0]
            if sentences[0] in carriers
            else max(sorted(carriers), key=support.merit.item)
        )
        off_query = self._subject.is_off_query(lead, sentences, len(independent))
        return Group([lead, *sorted(set(sentences) - {lead})], independent, clashes, off_query)

    def ranked(self, groups: list[Group], appeal: Floats) -> list[Group]:
        """By independent sources, weighed by how well they and their sentences fit the query.

        Appeal only breaks ties, and the points that are off the query come last.
        """

        def rank(group: Group) -> tuple[bool, float, bool, float]:
            nearness = sum(map(self._subject.nearness.item, group.sentences)) / len(group.sentences)
            # A hit that takes a side in its clashes speaks of the matter, however it words that.
            sides = (self._witnesses.independent(clash.sentences) for clash in group.clashes)
            weight = sum([self._subject.relevance[hit] for hit in group.independent.union(*sides)])
            weight = round(weight * nearness**0.5, 6)
            return not group.off_query, weight, bool(group.clashes), appeal.item(group.sentences[0])

        groups = sorted(groups, key=rank, reverse=True)
        # A clash that runs through no point goes with the first one whose lead takes a side in it.
        placed = {id(clash) for group in groups for clash in group.clashes}
        for clash in self._clashes:
            leading = (group for group in groups if clash.sides_among(group.sentences[:1]))
            if id(clash) not in placed and (group := next(leading, None)):
                group.clashes.append(clash)
        return groups

    def point(self, group: Group, support: Support) -> Point:
        documents = self._pool.documents
        sources = list(map(self._pool.span, group.sentences))
        outlets = {documents[hit].source.casefold() for hit in group.independent}
        # Where its sources differ, only those that say what its lead says can be first with that.
        saying = self._witnesses.hits(group.sentences)
        for clash in group.clashes:
            own = clash.sides_among(group.sentences[:1])
            saying -= self._witnesses.hits(clash.sentences).difference(
                *(self._witnesses.hits(side.sentences) for side in own)
            )
        first = first_report([documents[hit] for hit in sorted(saying)])
        shown = {id(clash) for clash in group.clashes}
        pairs = zip(self._clashes, self.differences, strict=True)
        conflicts = [difference for clash, difference in pairs if id(clash) in shown]
        context = context_of(self._pool, group.sentences[0])
        return Point(
            sources[0].text, sources, len(group.independent), conflicts,
            0 if "" in outlets else len(outlets), first, context, group.off_query,
            support.claim(group.sentences),
        )  # fmt: skip
