"""The hits' facts in groups that each give one value for one thing, and how alike they are."""

from collections import defaultdict
from collections.abc import Hashable

import numpy as np

from summarizer.arrays import Floats
from summarizer.digest.differences.facts.counted import OUTCOMES
from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.facts.scope import OPENING
from summarizer.hits.pool import Pool
from summarizer.lazy import lazy
from summarizer.text import traits
from summarizer.text.values import comparable, compatible

# Two equal values are one claim if their contexts are this alike. Dates and small counts are often
# equal by chance.
_SAME_IF_RARE, _SAME_IF_COMMON = 0.1, 0.3
SMALL = 10
# Raising its weights to this power leaves of a context only the nearest words.
_NEAREST = 4
# Added to each squared length, so that a word or two in common count for less.
_SHORTNESS = 0.3


class Claims:
    """Facts are numbered as in `facts`, and claims as in `members`."""

    def __init__(self, pool: Pool, facts: list[Fact]) -> None:
        self._pool, self.facts = pool, facts
        rarity = _rarity(pool)
        wide = _unit_rows([_features(fact, 1, rarity) for fact in facts])
        near = _unit_rows([_features(fact, _NEAREST, {}) for fact in facts])
        # How alike the words around each two facts are, from 0 to 1.
        self.fact_likeness: Floats = (wide @ wide.T + near @ near.T) / 2
        self.members = self._grouped()
        centres = np.array([wide[numbers].mean(axis=0) for numbers in self.members])
        centres /= np.sqrt((centres**2).sum(axis=1, keepdims=True) + 0.01)
        # The same for claims, each known by the words of all its facts.
        self.likeness: Floats = centres @ centres.T
        self.of_hit: dict[int, list[int]] = defaultdict(list)
        for number, fact in enumerate(facts):
            self.of_hit[fact.hit].append(number)

    @lazy
    def headlines(self) -> set[int]:
        """A report gives its own toll first, and those of districts and earlier events later."""
        first: dict[tuple[int, str], int] = {}
        for number, fact in enumerate(self.facts):
            if fact.role and not (fact.scope.is_part or fact.scope.is_forecast):
                earlier = self.facts[first.setdefault((fact.hit, fact.role), number)]
                # "killed six children, bringing the toll to 11"
                is_sum = earlier.sentence == fact.sentence and fact.value.size > earlier.value.size
                if is_sum and fact.outcome:
                    first[fact.hit, fact.role] = number
        return set(first.values())

    def facts_of(self, claim: int) -> list[Fact]:
        return [self.facts[number] for number in self.members[claim]]

    def hits_of(self, claim: int) -> set[int]:
        return {fact.hit for fact in self.facts_of(claim)}

    def depth(self, fact: Fact) -> int:
        """How many whole sentences stand before it in its hit. Headlines do not count."""
        before = self._pool.traits[self._pool.first_sentences[fact.hit] : fact.sentence]
        return int(np.count_nonzero(before & traits.COMPLETE))

    def opening_stems(self, hit: int) -> set[int]:
        first, count = self._pool.first_sentences[hit], self._pool.sentence_counts[hit]
        sentences = range(first, first + min(count, OPENING))
        return set().union(*map(self._pool.content_stems, sentences))

    def share_also_giving(self, claim: int, number: int) -> float:
        """How many of a claim's hits also give a fact's value for such a thing, from 0 to 1."""
        hits, fact = self.hits_of(claim), self.facts[number]
        giving = {
            hit
            for hit in hits
            for other in self.of_hit[hit]
            if same_value(fact, self.facts[other])
            and other not in self.members[claim]
            and (
                self.fact_likeness[number, other] > _SAME_IF_RARE
                or (fact.value.kind == "number" and kind_likeness(fact, self.facts[other]) > 0.5)
            )
        }
        return len(giving) / len(hits)

    def _grouped(self) -> list[list[int]]:
        by_value: dict[Hashable, list[list[int]]] = defaultdict(list)
        for number, fact in enumerate(self.facts):
            value = fact.value
            key = (value.month, value.day, value.weekday) if value.kind == "date" else value.size
            groups = by_value[value.measure.dimension, key]
            is_common = value.kind == "date" or (fact.is_count and value.size <= SMALL)
            fits = [self._fit(number, group) for group in groups]
            if max(fits, default=0) >= (_SAME_IF_COMMON if is_common else _SAME_IF_RARE):
                groups[fits.index(max(fits))].append(number)
            else:
                groups.append([number])
        return [group for groups in by_value.values() for group in groups]

    def _fit(self, number: int, group: list[int]) -> float:
        fact, first = self.facts[number], self.facts[group[0]]
        if not same_value(fact, first):
            return 0
        return float(self.fact_likeness[number, group].max())


def same_value(one: Fact, other: Fact) -> bool:
    """Whether two facts give one value for one kind of thing."""
    a, b = one.value, other.value
    return comparable(a, b) and compatible(a, b) and kind_likeness(one, other) > 0


def _rarity(pool: Pool) -> dict[int, float]:
    """By stem, a weight that is 1 for a word that the hits use five times."""
    stems, counts = np.unique(pool.stems, return_counts=True)
    size = max(pool.size, 20)
    weights = np.log1p(size / counts) / np.log1p(size / 5)
    return dict(zip(stems.tolist(), weights.tolist(), strict=True))


def _features(fact: Fact, power: int, rarity: dict[int, float]) -> dict[Hashable, float]:
    """Each word of the context counts half by its stem and half by its sense."""
    wording, found = fact.wording, dict[Hashable, float]()
    for token, nearness in fact.context.items():
        stem, outcome = wording.stems[token], OUTCOMES.get(wording.plain[token])
        weight = nearness**power * rarity.get(stem, 1) * 0.5**0.5
        for key in (outcome or stem, (outcome or wording.senses[token] or stem,)):
            found[key] = max(found.get(key, 0), weight)
    return found


def _unit_rows(rows: list[dict[Hashable, float]]) -> Floats:
    columns: dict[Hashable, int] = {}
    cells = [
        (row, columns.setdefault(key, len(columns)), weight)
        for row, features in enumerate(rows)
        for key, weight in features.items()
    ]
    matrix = np.zeros((len(rows), len(columns)))
    if cells:
        at, column, weights = zip(*cells, strict=True)
        matrix[at, column] = weights
    matrix /= np.sqrt((matrix**2).sum(axis=1, keepdims=True) + _SHORTNESS)
    return matrix
