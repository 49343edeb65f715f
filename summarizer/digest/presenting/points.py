"""Step 6: the supported clusters as ranked points."""

from collections.abc import Iterable

from msgspec import Struct

from summarizer.arrays import Floats
from summarizer.digest.differences.conflicts import Clash, Side, find_clashes
from summarizer.digest.grouping.support import Support
from summarizer.digest.results import Difference, FirstReport, Point, Variant
from summarizer.digest.selecting.standalone import context_of
from summarizer.digest.selecting.subject import Subject
from summarizer.hits.pool import Pool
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
        self, pool: Pool, subject: Subject, originals: list[int], settings: Settings
    ) -> None:
        self._pool, self._originals, self._settings = pool, originals, settings
        self._subject, self._hit_of = subject, pool.hit_of.item

    def checked(self, sentences: list[int], support: Support) -> Group | None:
        """The group with its clashes, if it has enough independent sources to be a point."""
        hits = set(map(self._hit_of, sentences))
        if len(hits) < self._settings.min_sources:
            return None
        clashes, doubtful = find_clashes(self._pool, sentences, support.hit_similarity)
        sentences = [sentence for sentence in sentences if sentence not in doubtful]
        clashes = [clash for clash in clashes if self._settle(clash)]
        independent = self._independent_hits(sentences)
        # A copy that alters a figure is no second source, but the reader must see the change.
        if len(independent) < self._settings.min_sources and not clashes:
            return None
        carriers = set(sentences)
        for clash in clashes:
            carriers = carriers.intersection(clash.sides[0].sentences) or carriers
        lead = (
            sentences[0]
            if sentences[0] in carriers
            else max(sorted(carriers), key=support.merit.item)
        )
        off_query = self._subject.is_off_query(sentences)
        return Group([lead, *sorted(set(sentences) - {lead})], independent, clashes, off_query)

    def ranked(self, groups: list[Group], appeal: Floats) -> list[Group]:
        """By independent sources, weighed by how well they and their sentences fit the query.

        Appeal only breaks ties, and the points that are off the query come last.
        """

        def rank(group: Group) -> tuple[bool, float, bool, float]:
            nearness = sum(map(self._subject.nearness.item, group.sentences)) / len(group.sentences)
            weight = sum([self._subject.relevance[hit] for hit in group.independent])
            weight = round(weight * nearness**0.5, 6)
            return not group.off_query, weight, bool(group.clashes), appeal.item(group.sentences[0])

        return sorted(groups, key=rank, reverse=True)

    def point(self, group: Group) -> Point:
        documents = self._pool.documents
        sources = list(map(self._pool.span, group.sentences))
        outlets = {documents[hit].source.casefold() for hit in group.independent}
        hits = sorted(set(map(self._hit_of, group.sentences)))
        dated = [documents[hit] for hit in hits if documents[hit].date]
        first = None
        if len({document.date for document in dated}) > 1:
            earliest = min(dated, key=lambda document: document.date)
            first = FirstReport(earliest.id, earliest.date)
        conflicts = list(map(self._conflict, group.clashes))
        context = context_of(self._pool, group.sentences[0])
        return Point(
            sources[0].text, sources, len(group.independent), conflicts,
            0 if "" in outlets else len(outlets), first, context, group.off_query,
        )  # fmt: skip

    def _settle(self, clash: Clash) -> bool:
        """Order the sides, and let each hit stand on one only. Whether two sides are left."""
        clash.sides.sort(key=self._following, reverse=True)
        taken: set[int] = set()
        for side in clash.sides:
            side.sentences = [s for s in side.sentences if self._hit_of(s) not in taken]
            taken.update(map(self._hit_of, side.sentences))
        clash.sides = [side for side in clash.sides if side.sentences]
        clash.sides.sort(key=self._following, reverse=True)
        return len(clash.sides) > 1

    def _following(self, side: Side) -> tuple[int, int, int]:
        hits = set(map(self._hit_of, side.sentences))
        return len(self._independent_hits(side.sentences)), len(hits), -min(hits)

    def _conflict(self, clash: Clash) -> Difference:
        documents, variants, dates = self._pool.documents, [], []
        for side in clash.sides:
            hits = sorted(set(map(self._hit_of, side.sentences)))
            variants.append(
                Variant(
                    side.text,
                    [documents[hit].id for hit in hits],
                    len(self._independent_hits(side.sentences)),
                )
            )
            # A late reprint of an old figure does not make it the latest.
            own = [
                hit
                for hit in hits
                if self._originals[hit] == hit or self._originals[hit] not in hits
            ]
            dates.append(max(documents[hit].date for hit in own))
        if all(dates) and dates.count(max(dates)) == 1:
            variants[dates.index(max(dates))].latest = True
        return Difference(clash.kind, variants)

    def _independent_hits(self, sentences: Iterable[int]) -> set[int]:
        return {self._originals[self._hit_of(sentence)] for sentence in sentences}
