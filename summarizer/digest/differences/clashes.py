"""A difference as sentence numbers, and the hits among which differences are sought."""

from collections.abc import Iterable
from operator import itemgetter

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Mask
from summarizer.digest.differences.facts.counted import OUTCOMES
from summarizer.digest.differences.facts.reading import Fact, facts_in
from summarizer.digest.differences.facts.wording import NUMERAL, Wordings
from summarizer.digest.results import DifferenceKind
from summarizer.hits.copies import source_keys
from summarizer.hits.pool import Pool
from summarizer.lazy import lazy

# Two hits with this similarity are on related events, and with that on the same one.
_RELATED, _SAME_STORY = 0.05, 0.2
# Where the median similarity of the hits is this, they may all be on one story.
_LOOSE_STORY = 0.06


class Side(Struct):
    # The sentence that states it best comes first.
    sentences: list[int]
    # For a figure or a date, its fact in each sentence.
    facts: list[Fact] = []
    # For a name, the name.
    name: str = ""


class Clash(Struct):
    kind: DifferenceKind
    # The side with the most independent hits first. No hit is on two.
    sides: list[Side]

    @property
    def sentences(self) -> list[int]:
        return [sentence for side in self.sides for sentence in side.sentences]

    def sides_among(self, sentences: list[int]) -> list[Side]:
        return [side for side in self.sides if not set(side.sentences).isdisjoint(sentences)]


class Witnesses:
    """The hits of a digest, with what each says and how they stand to each other."""

    def __init__(
        self, pool: Pool, originals: list[int], hit_similarity: Floats, admitted: Mask
    ) -> None:
        """Only the `admitted` sentences may take part in a difference."""
        self.pool, self.originals, self.admitted = pool, originals, admitted
        self._similarity, self.hit_of = hit_similarity, pool.hit_of.item
        self.wordings = Wordings(pool)
        self._facts: dict[int, list[Fact]] = {}

    def facts(self, sentence: int) -> list[Fact]:
        if sentence not in self._facts:
            self._facts[sentence] = facts_in(self.wordings[sentence])
        return self._facts[sentence]

    @lazy
    def _usual_similarity(self) -> float:
        """The median among the hits of which anything is read."""
        is_read = self.pool.sentence_counts > 0
        similarities = np.sort(self._similarity[np.triu(is_read[:, None] & is_read, 1)])
        return similarities.item(len(similarities) // 2) if len(similarities) else 0

    @lazy
    def is_one_story(self) -> bool:
        """Whether most hits report one event, so that their plain statements are about that."""
        return self._usual_similarity >= 2 * _RELATED

    @lazy
    def may_be_one_story(self) -> bool:
        """As reports of a week of riots are."""
        return self._usual_similarity >= _LOOSE_STORY

    @lazy
    def loosely_related(self) -> Mask:
        """For each two hits, whether they may report one story."""
        if not self.may_be_one_story:
            return self.related
        return (self._similarity >= _RELATED) & ~np.eye(len(self._similarity), dtype=bool)

    @lazy
    def related(self) -> Mask:
        """For each two hits, whether they report the same event."""
        found: Mask = self._similarity >= (_RELATED if self.is_one_story else _SAME_STORY)
        np.fill_diagonal(found, False)
        return found

    @lazy
    def has_related(self) -> Mask:
        """For each hit, whether another reports the same event."""
        return np.asarray(self.related.any(axis=1))

    def may_differ(self, one: int, other: int) -> bool:
        """Parts of one article are no rivals, though a reprint may alter its original."""
        documents = self.pool.documents
        are_two = source_keys(documents[one]).isdisjoint(source_keys(documents[other]))
        return are_two and not self._are_of_a_series(one, other)

    def _are_of_a_series(self, one: int, other: int) -> bool:
        """As "Budget 2008" and "Budget 2009" are, which may have much the same sentences."""
        ours, theirs = (self.pool.hits[hit].analysis.title_tokens for hit in (one, other))
        if len(ours) != len(theirs):
            return False
        differing = ours["stem"] != theirs["stem"]
        are_numerals = (ours["traits"] & theirs["traits"] & NUMERAL)[differing]
        is_toll = not OUTCOMES.keys().isdisjoint(self.pool.documents[one].title.lower().split())
        return bool(len(are_numerals) and are_numerals.all() and not is_toll)

    def hits(self, sentences: Iterable[int]) -> set[int]:
        return set(map(self.hit_of, sentences))

    def independent(self, sentences: Iterable[int]) -> set[int]:
        """Their hits, each copy counted as its original."""
        return {self.originals[hit] for hit in self.hits(sentences)}

    def settled(self, kind: DifferenceKind, sides: list[Side]) -> Clash | None:
        """The clash of these sides, if two are left once each hit stands on one only.

        A hit that gives two values stands by its first. One that reports both a claim and its
        denial counts for the rarer, as that is the news in it.
        """
        standing: dict[int, Side] = {}
        said = [(s, side) for side in sorted(sides, key=self._following) for s in side.sentences]
        for sentence, side in said if kind == "negation" else sorted(said, key=itemgetter(0)):
            standing.setdefault(self.hit_of(sentence), side)
        kept = []
        for side in sides:
            own = [s for s in dict.fromkeys(side.sentences) if standing[self.hit_of(s)] is side]
            if own:
                kept.append(Side(own, [f for f in side.facts if f.sentence in own], side.name))
        kept.sort(key=self._following, reverse=True)
        return Clash(kind, kept) if len(kept) > 1 else None

    def _following(self, side: Side) -> tuple[int, int, int]:
        hits = self.hits(side.sentences)
        return len(self.independent(side.sentences)), len(hits), -min(hits)
