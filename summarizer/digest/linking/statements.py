"""What the words of a sentence do in it, for the few pairs that are compared word by word."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from summarizer.hits.pool import Pool
from summarizer.hits.shared_words import Words
from summarizer.lazy import lazy
from summarizer.settings import DEFAULTS, Settings
from summarizer.text import traits
from summarizer.text.wordnet.forms import (
    COMMON,
    MOSTLY_NOUN,
    PAST,
    PROPER,
    VERB,
    classes_of,
    rows_of,
)
from summarizer.text.words import listed_keys

# A clause also opens with one of these words. Not with "that" or "if": what follows them is not
# stated by itself.
_CONJUNCTIONS = listed_keys(
    """and but while whereas when after before although though because which who where despite
    following including"""
)
_PAUSE = re.compile(r"[,;:]\W|[()，；、]|\s-\s|--|[–—]")
_PHRASE_WORDS = 3
_NAME_BITS = traits.CAPITAL | traits.STOP | traits.CALENDAR | traits.NUMBER
_FIGURE_BITS = traits.NUMBER | traits.CALENDAR


class Statement(Words):
    """A sentence of a pool, with its names, verbs and clauses."""

    def __init__(self, pool: Pool, sentence: int, settings: Settings = DEFAULTS) -> None:
        at, offset = pool.tokens_in(sentence), pool.sentences.item(sentence)[0]
        columns = pool.tokens[at], pool.stems[at], pool.token_traits[at]
        super().__init__(pool.text(sentence), offset, *columns, settings)
        self.sentence, self.stem_set = sentence, set(self.stems)
        self.hit: int = pool.hit_of.item(sentence)
        self.position: int = pool.positions.item(sentence)
        first = sentence - self.position
        self.sentences_of_hit = range(first, first + pool.sentence_counts.item(self.hit))

    @lazy
    def names(self) -> set[int]:
        """Places with a capital. The first word counts only if it is no common word."""
        names = {p for p in self.content if self.traits[p] & _NAME_BITS == traits.CAPITAL}
        if 0 in names and 1 not in names and self.classes[0] & (COMMON | PROPER) == COMMON:
            names.remove(0)
        return names

    @lazy
    def figures(self) -> set[int]:
        """Places of numbers, months and weekdays."""
        return {place for place in self.content if self.traits[place] & _FIGURE_BITS}

    @lazy
    def ordinary(self) -> set[int]:
        """Places of the content words that are neither names nor figures."""
        return set(self.content) - self.names - self.figures

    @lazy
    def classes(self) -> list[int]:
        """WordNet's word classes of each token, as bits."""
        found: list[int] = classes_of(rows_of(self._tokens["word"])).tolist()
        return found

    @lazy
    def verbs(self) -> set[int]:
        """Places of words that are likelier verbs than nouns."""
        return {
            place
            for place, classes in enumerate(self.classes)
            if classes & VERB and (classes & PAST or not classes & MOSTLY_NOUN)
        } - self.names

    @lazy
    def clauses(self) -> list[int]:
        """The number of each token's clause."""
        opens = [*map(_CONJUNCTIONS.__contains__, self.words), False]
        for pause in _PAUSE.finditer(self.text):
            opens[bisect_left(self.starts, pause.start())] = True
        return list(accumulate(opens[1:-1], initial=0))

    def lowered(self, places: list[int]) -> list[tuple[str, int]]:
        """These words in lower case, each with its stem."""
        return [(self.written(place).lower(), self.stems[place]) for place in places]

    def before(self, place: int, count: int) -> list[int]:
        """The content words just before a place in its clause, the nearest first."""
        at, clauses = bisect_left(self.content, place), self.clauses
        return [
            p for p in self.content[max(at - count, 0) : at][::-1] if clauses[p] == clauses[place]
        ]

    def after(self, place: int, count: int) -> list[int]:
        """The content words just after a place in its clause."""
        at, clauses = bisect_left(self.content, place + 1), self.clauses
        return [p for p in self.content[at : at + count] if clauses[p] == clauses[place]]

    def phrase(self, start: int, step: int) -> list[int]:
        """The nearest content words that stand in a row, after a place (step 1) or before (-1)."""
        near = (self.after if step > 0 else self.before)(start, _PHRASE_WORDS)
        return [place for n, place in enumerate(near) if place == near[0] + n * step]


class Statements(dict[int, Statement]):
    """A pool's sentences by number, each read when it is first asked for."""

    def __init__(self, pool: Pool, settings: Settings = DEFAULTS) -> None:
        self.pool, self._settings = pool, settings

    def __missing__(self, sentence: int) -> Statement:
        statement = self[sentence] = Statement(self.pool, sentence, self._settings)
        return statement


class Alignment(NamedTuple):
    """Two statements, with the words that each has in common with the other."""

    ours: Statement
    theirs: Statement
    # Our places with their counterparts among theirs, and the other way round.
    shared: dict[int, int]
    returned: dict[int, int]

    def is_mostly(self, places: Iterable[int]) -> bool:
        """Whether at least half of the shared words, names and figures aside, are among these."""
        plain = self.shared.keys() & self.ours.ordinary
        return 2 * len(plain.intersection(places)) >= max(len(plain), 1)

    def mirrored(self) -> "Alignment":
        return Alignment(self.theirs, self.ours, self.returned, self.shared)


def align(ours: Statement, theirs: Statement) -> Alignment:
    return Alignment(ours, theirs, ours.found_in(theirs), theirs.found_in(ours))


def by_length(pair: Alignment) -> tuple[Alignment, Alignment]:
    """The pair as its shorter statement sees it, and as its longer one does."""
    ours, theirs = pair.ours, pair.theirs
    if (len(ours.content), ours.text) <= (len(theirs.content), theirs.text):
        return pair, pair.mirrored()
    return pair.mirrored(), pair
