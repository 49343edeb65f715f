"""One sentence as plain lists, for the few pairs that are compared word by word."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from summarizer.hits.pool import Pool
from summarizer.lazy import lazy
from summarizer.settings import DEFAULTS, Settings
from summarizer.text import traits
from summarizer.text.wordnet.forms import (
    COMMON,
    MOSTLY_NOUN,
    NO_SENSE,
    PAST,
    PROPER,
    VERB,
    classes_of,
    rows_of,
)
from summarizer.text.wordnet.taxonomy import hypernyms_of
from summarizer.text.words import key_of


def keys(words: str) -> frozenset[int]:
    return frozenset(map(key_of, words.split()))


# A clause also opens with one of these words. Not with "that" or "if": what follows them is not
# stated by itself.
_CONJUNCTIONS = keys(
    """and but while whereas when after before although though because which who where despite
    following including"""
)
_PAUSE = re.compile(r"[,;:]\W|[()，；、]|\s-\s|--|[–—]")
_PHRASE_WORDS = 3
_CONTRACTED_NOT = key_of("t")
_NAME_BITS = traits.CAPITAL | traits.STOP | traits.CALENDAR | traits.NUMBER
_FIGURE_BITS = traits.NUMBER | traits.CALENDAR


class Statement:
    """Tokens are numbered from 0 within the sentence. Such a number is called a place."""

    def __init__(self, pool: Pool, sentence: int, settings: Settings = DEFAULTS) -> None:
        self.sentence, self.text = sentence, pool.text(sentence)
        # Where the text starts in its document.
        self.offset: int = pool.sentences.item(sentence)[0]
        at = pool.tokens_in(sentence)
        self._tokens = pool.tokens[at]
        self.words: list[int] = self._tokens["word"].tolist()
        self.stems: list[int] = pool.stems[at].tolist()
        self.traits: list[int] = pool.token_traits[at].tolist()
        # The places of content words and figures. The "won" of "won't" is neither.
        self.content = [
            place
            for place, kind in enumerate(self.traits)
            if kind & (traits.STOP | traits.NUMBER) != traits.STOP
            and _CONTRACTED_NOT not in self.words[place + 1 : place + 2]
        ]
        levels = [self._tokens["sense"][self.content]] if settings.synonyms else []
        for _ in range(settings.hypernym_depth * settings.synonyms):
            levels.append(hypernyms_of(levels[-1]))
        # For each content word: its own sense, then broader ones.
        self._senses: list[list[int]] = [level.tolist() for level in levels]
        self.stem_set = set(self.stems)

    def found_in(self, other: "Statement") -> dict[int, int]:
        """For each content word that the other has, or has a synonym of, its place there."""
        places = other._places
        found = {p: places[self.stems[p]] for p in self.content if self.stems[p] in places}
        for level, senses in enumerate(self._senses):
            # Two narrower words do not match through a broader one: a poodle is no spaniel.
            places = other._places if level else other._places_with_broader
            for place, sense in zip(self.content, senses, strict=True):
                if sense in places and place not in found:
                    found[place] = places[sense]
        return found

    @lazy
    def _places(self) -> dict[int, int]:
        """The first content word with each stem and each sense."""
        backwards = self.content[::-1]
        places = {self.stems[place]: place for place in backwards}
        for senses in self._senses[:1]:
            places.update(zip(senses[::-1], backwards, strict=True))
        places.pop(NO_SENSE, None)
        return places

    @lazy
    def _places_with_broader(self) -> dict[int, int]:
        places: dict[int, int] = {}
        for senses in self._senses[1:]:
            places.update(zip(senses, self.content, strict=True))
        places.pop(NO_SENSE, None)
        return places | self._places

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
    def starts(self) -> list[int]:
        """Where each token starts in `text`."""
        found: list[int] = (self._tokens["start"] - self.offset).tolist()
        return found

    @lazy
    def clauses(self) -> list[int]:
        """The number of each token's clause."""
        opens = [word in _CONJUNCTIONS for word in self.words] + [False]
        for pause in _PAUSE.finditer(self.text):
            opens[bisect_left(self.starts, pause.start())] = True
        return list(accumulate(opens[1:-1], initial=0))

    def written(self, place: int) -> str:
        return self.text[self.starts[place] : self.end_of(place)]

    def end_of(self, place: int) -> int:
        return self.starts[place] + self._lengths[place]

    def lowered(self, places: list[int]) -> list[tuple[str, int]]:
        """These words in lower case, each with its stem."""
        starts, lengths = self.starts, self._lengths
        words = map(str.lower, [self.text[starts[p] : starts[p] + lengths[p]] for p in places])
        return list(zip(words, [self.stems[place] for place in places], strict=True))

    @lazy
    def _lengths(self) -> list[int]:
        found: list[int] = self._tokens["length"].tolist()
        return found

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
