"""The figures, dates and negations in a sentence, each with the words that say what it is about."""

from bisect import bisect_left

from msgspec import Struct

from summarizer.hits.pool import Pool
from summarizer.lazy import lazy
from summarizer.text import traits
from summarizer.text.values import Value, values_at
from summarizer.text.words import key_of


def _keys(words: str) -> frozenset[int]:
    return frozenset(map(key_of, words.split()))


_CONTEXT_WORDS = 3
_CONTEXT_TOKENS = 8
_NEGATED_TOKENS = 4
_NEGATED_WORDS = 2
# "not only" and "no more than" deny nothing.
_AFTER_IDLE_NEGATION = _keys("onli just more less fewer longer doubt matter least")
# With a capital, these are "AT&T" and "No. 5".
_IDLE_CAPITALS = _keys("t no")
# A sentence with one of these stems may well mean "not" without saying it.
_DENIALS = _keys("deni refus reject")
_DOUBTS = _keys(
    """fail without declin unabl unlik unclear unknown lack yet littl few if whether unless until
    befor avoid prevent ban oppos against dismiss rule"""
)
_CLAUSE_BREAKS = _keys("and but while when after includ compar")
# Stems that say which stretch of time a figure covers.
_PERIODS = _keys("day week weekend month quarter year annual season decad")
_WHICH = _keys("first second third fourth final next previous")
_MEASURES = _PERIODS | _keys(
    """second minut hour metr meter kilometr kilomet km mile foot feet ft yard inch cm kg kilo
    kilogram pound lb ton tonn litr liter gallon barrel acr hectar mph knot celsius fahrenheit"""
)
_WEEKDAYS = _keys("monday tuesday wednesday thursday friday saturday sunday")
_PLACING = _keys("in across around")
_NUMERAL = traits.NUMBER | traits.CALENDAR
_NOT_CONTEXT = traits.STOP | _NUMERAL


class Figure(Struct, gc=False):
    sentence: int
    value: Value
    # The nearest content stems on each side, nearest first, within the value's clause.
    before: list[int]
    after: list[int]
    # All stems from there to the end of the sentence.
    rest: list[int]
    # The stem of the word that follows at once: what a number counts.
    counted: int | None
    # The stems that spell it, with the counted word if the figure alone could be anything.
    spelling: bytes
    # Its unit of measure, if any: 200 feet cannot dispute 60 metres.
    measure: int | None
    # "Said on Monday" dates the report, and not the event.
    reported: bool
    # What limits the count: "the province" in "170 people in the province".
    place: int | None


class SentenceTokens:
    """One sentence's tokens as plain lists."""

    def __init__(self, pool: Pool, sentence: int) -> None:
        self.sentence, self._pool = sentence, pool
        self.hit: int = pool.hit_of.item(sentence)
        self._place = tokens = pool.tokens_in(sentence)
        self._tokens = pool.tokens[tokens]
        self.stems: list[int] = pool.stems[tokens].tolist()
        self._traits: list[int] = pool.token_traits[tokens].tolist()

    @lazy
    def content(self) -> set[int]:
        """The stems that carry the claim, figures and negations aside."""
        skipped = traits.FUNCTION | traits.NEGATION | _NUMERAL
        return {s for s, t in zip(self.stems, self._traits, strict=True) if not t & skipped}

    @lazy
    def names(self) -> set[int]:
        """Stems written with a capital. The first word counts only if no dictionary has it."""
        kinds = traits.CAPITAL | traits.STOP | traits.CALENDAR
        first = 1 if self._tokens["sense"][0] else 0
        pairs = zip(self.stems[first:], self._traits[first:], strict=True)
        return {stem for stem, trait in pairs if trait & kinds == traits.CAPITAL}

    @lazy
    def subject(self) -> int | None:
        """The first name, which most often says whom the sentence is about."""
        return next((stem for stem in self.stems if stem in self.names), None)

    @lazy
    def _numerals(self) -> set[int]:
        pairs = zip(self.stems, self._traits, strict=True)
        return {stem for stem, trait in pairs if trait & _NUMERAL}

    @lazy
    def times(self) -> list[set[float | None]]:
        """The months, the years and the hours that it names."""
        month = traits.CALENDAR | traits.CAPITAL
        pairs, values = zip(self.stems, self._traits, strict=True), self._values[2]
        return [
            {stem for stem, trait in pairs if trait & month == month and stem not in _WEEKDAYS},
            {value.year for value in values if value.year},
            {value.amount for value in values if value.kind == "time"},
        ]

    @lazy
    def periods(self) -> list[set[float | None]]:
        return [set(stems.intersection(self.stems)) for stems in (_PERIODS, _WHICH)]

    @lazy
    def figures(self) -> list[Figure]:
        """The numbers and dates that could be disputed."""
        text, starts, values = self._values
        places = [bisect_left(starts, at) for value in values for at in (value.start, value.end)]
        edges = [0, *places, len(starts)]
        figures = []
        for number, value in enumerate(values):
            floor, first, last, ceiling = edges[2 * number : 2 * number + 4]
            # "$20m (£11m)": the second only converts the first.
            converts = (
                number and floor == first and "(" in text[values[number - 1].end : value.start]
            )
            suffix = text[value.end : value.end + 1]
            is_suffixed = suffix.isascii() and suffix.isalpha()
            if value.kind in ("number", "date") and not (converts or is_suffixed):
                touches = last < ceiling and starts[last] <= value.end + 1
                figures.append(self._figure(value, range(floor, ceiling), first, last, touches))
        return figures

    @lazy
    def _values(self) -> tuple[str, list[int], list[Value]]:
        """The text, where its tokens start, and its values."""
        start, end = self._pool.sentences.item(self.sentence)[:2]
        text = self._pool.documents[self.hit].text[start:end]
        starts = (self._tokens["start"] - start).tolist()
        openers = [s for s, t in zip(starts, self._traits, strict=True) if t & _NUMERAL]
        return text, starts, values_at(text, openers, self._pool.hits[self.hit].analysis.language)

    def _figure(self, value: Value, room: range, first: int, last: int, touches: bool) -> Figure:
        """`room` are the tokens between the neighbouring values; `first:last` the value's own."""
        stems = self.stems
        counted = stems[last] if touches and not self._traits[last] & traits.FUNCTION else None
        is_plain = value.kind == "number" and not value.unit and value.end - value.start < 6
        is_placed = not _PLACING.isdisjoint(stems[last + 1 : last + 2])
        place = self._context(range(last + 2, len(stems))) if is_placed else []
        return Figure(
            self.sentence,
            value,
            before=self._context(range(max(room.start, first - _CONTEXT_TOKENS), first)[::-1]),
            after=self._context(range(last, min(room.stop, last + _CONTEXT_TOKENS))),
            rest=stems[last:],
            counted=counted,
            spelling=self._pool.stems[self._place][first : last + is_plain].tobytes(),
            measure=counted if counted in _MEASURES else None,
            reported=any(t & traits.REPORTING for t in self._traits[max(first - 3, 0) : last + 1]),
            place=place[0] if place else None,
        )

    def negations(self) -> list[list[int]]:
        """For each negation, the content stems that follow it closely."""
        found = []
        for place, trait in enumerate(self._traits[:-1]):
            if trait & traits.NEGATION and not self._is_idle(place):
                following = range(place + 1, min(place + 1 + _NEGATED_TOKENS, len(self.stems)))
                stems = [self.stems[n] for n in following if not self._traits[n] & traits.FUNCTION]
                found.append(stems[:_NEGATED_WORDS])
        return found

    def triples(self, endings: list[list[int]] | None = None) -> set[tuple[int, ...]]:
        """Each three content stems in a row, or only those that end in one of these ways."""
        row = [stem for stem in self.stems if stem in self.content]
        found = zip(row, row[1:], row[2:], strict=False)
        return {triple for triple in found if endings is None or list(triple[1:]) in endings}

    def may_dispute(self, other: "SentenceTokens") -> bool:
        """A quick test: each has a word of a figure that the other lacks."""
        return not (self._numerals <= other._numerals or other._numerals <= self._numerals)

    def may_deny(self, other: "SentenceTokens") -> bool:
        own = set(self.stems).difference(other.stems)
        return not (_DENIALS.isdisjoint(self.stems) and _DOUBTS.isdisjoint(own))

    def document_has(self, figure: Figure) -> bool:
        """Whether the sentence's document gives this figure anywhere, as far as spelling shows."""
        return figure.spelling in self._pool.stem_bytes[self.hit]

    def _is_idle(self, place: int) -> bool:
        names_something = self._traits[place + 1] & ~self._traits[place] & traits.CAPITAL
        if names_something or self.stems[place + 1] in _AFTER_IDLE_NEGATION:
            return True
        is_label = place or self._traits[place + 1] & traits.NUMBER
        return bool(
            is_label
            and self._traits[place] & traits.CAPITAL
            and self.stems[place] in _IDLE_CAPITALS
        )

    def _context(self, places: range) -> list[int]:
        found = []
        for place in places:
            if self.stems[place] in _CLAUSE_BREAKS:
                break
            if not self._traits[place] & _NOT_CONTEXT:
                found.append(self.stems[place])
        return found[:_CONTEXT_WORDS]


def likeness(one: SentenceTokens, other: SentenceTokens) -> tuple[float, float]:
    """The shared content, as a share of the longer sentence's and of the shorter one's."""
    shared, sizes = len(one.content & other.content), (len(one.content), len(other.content))
    return shared / max(*sizes, 1), shared / max(min(sizes), 1)
