"""The figures, dates and negations in a sentence, each with the words that say what it is about."""

from bisect import bisect_left

from msgspec import Struct

from summarizer.digest.pool import Pool
from summarizer.text import traits
from summarizer.text.values import Value, find_values
from summarizer.text.words import key_of

_CONTEXT_WORDS = 2
_CONTEXT_TOKENS = 6
_NEGATED_TOKENS = 4
# "not only" and "no more than" deny nothing.
_AFTER_IDLE_NEGATION = frozenset(
    map(key_of, "only just more less fewer longer doubt matter least".split())
)
# A sentence with one of these may well mean "not" without saying it.
_DENIALS = frozenset(
    map(
        key_of,
        """deni refus fail without reject declin unabl unlik unclear unknown rule stop lack yet
    littl few hard if whether unless avoid prevent ban oppos against dismiss""".split(),
    )
)
_CLAUSE_BREAKS = frozenset(map(key_of, "and but while or when after including".split()))
_NOT_CONTEXT = traits.STOP | traits.NUMBER | traits.CALENDAR


class Figure(Struct, gc=False):
    sentence: int
    value: Value
    # The nearest content stems on each side, nearest first, within the value's clause.
    before: list[int]
    after: list[int]
    # The stem of the word that follows at once: what a number counts.
    counted: int | None


class Wording:
    """One sentence's tokens as plain lists."""

    def __init__(self, pool: Pool, sentence: int) -> None:
        self.sentence, self._pool = sentence, pool
        tokens = pool.tokens_in(sentence)
        self._tokens = pool.tokens[tokens]
        self.words: list[int] = self._tokens["word"].tolist()
        self.stems: list[int] = pool.stems[tokens].tolist()
        self.traits: list[int] = pool.token_traits[tokens].tolist()

    def figures(self) -> list[Figure]:
        span = self._pool.span(self.sentence)
        language = self._pool.hits[self._pool.hit_of.item(self.sentence)].analysis.language
        starts = (self._tokens["start"] - span.start).tolist()
        values = find_values(span.text, language)
        places = [(bisect_left(starts, v.start), bisect_left(starts, v.end)) for v in values]
        figures = []
        for n, (value, (first, end)) in enumerate(zip(values, places, strict=True)):
            if value.kind in ("number", "date"):
                floor = max(places[n - 1][1] if n else 0, first - _CONTEXT_TOKENS)
                ceiling = min(
                    places[n + 1][0] if n + 1 < len(places) else len(starts), end + _CONTEXT_TOKENS
                )
                touches = end < ceiling and starts[end] <= value.end + 1
                counted = (
                    self.stems[end] if touches and not self.traits[end] & traits.FUNCTION else None
                )
                before = self._context(range(first - 1, floor - 1, -1))
                figures.append(
                    Figure(
                        self.sentence, value, before, self._context(range(end, ceiling)), counted
                    )
                )
        return figures

    def negations(self) -> list[list[int]]:
        """For each negation, the content stems that follow it closely."""
        found = []
        for place, trait in enumerate(self.traits):
            following = range(place + 1, min(place + 1 + _NEGATED_TOKENS, len(self.stems)))
            if (
                trait & traits.NEGATION
                and following
                and self.words[place + 1] not in _AFTER_IDLE_NEGATION
            ):
                # The "t" of "isn't", and not of "AT&T" or "T-shirt"; the "no" of "No. 5" is idle too.
                if self.words[place] == _T and trait & traits.CAPITAL:
                    continue
                if not (trait & traits.CAPITAL and self.traits[place + 1] & traits.NUMBER):
                    found.append(
                        [self.stems[n] for n in following if not self.traits[n] & traits.FUNCTION][
                            :_CONTEXT_WORDS
                        ]
                    )
        return found

    def may_deny(self) -> bool:
        return not _DENIALS.isdisjoint(self.stems)

    def content(self) -> set[int]:
        return {
            s
            for s, t in zip(self.stems, self.traits, strict=True)
            if not t & (traits.FUNCTION | traits.NEGATION)
        }

    def _context(self, places: range) -> list[int]:
        found = []
        for place in places:
            if self.words[place] in _CLAUSE_BREAKS:
                break
            if not self.traits[place] & _NOT_CONTEXT:
                found.append(self.stems[place])
        return found[:_CONTEXT_WORDS]


_T = key_of("t")
