"""The words and synonyms that two sentences share. Digests judge by them, and pages mark them."""

from bisect import bisect_left
from typing import Any

from msgspec import Struct
from numpy.typing import NDArray

from summarizer.documents import Span
from summarizer.hits import word_lists
from summarizer.lazy import lazy
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.analysis import Analysed
from summarizer.text.wordnet.forms import NO_SENSE
from summarizer.text.wordnet.taxonomy import hypernyms_of
from summarizer.text.words import key_of

Offsets = tuple[int, int]

_CONTRACTED_NOT = key_of("t")


class Words:
    """A sentence as plain lists. A place is the number of one of its tokens, counted from 0."""

    def __init__(
        self,
        text: str,
        offset: int,
        tokens: NDArray[Any],
        stems: NDArray[Any],
        kinds: NDArray[Any],
        settings: Settings,
    ) -> None:
        """`offset` is where the text starts in its document. The stems and the traits in `kinds`
        are those of the tokens, with the admin's word lists applied."""
        self.text, self.offset, self._tokens = text, offset, tokens
        self.words: list[int] = tokens["word"].tolist()
        self.stems: list[int] = stems.tolist()
        self.traits: list[int] = kinds.tolist()
        # The places of content words and figures. The "won" of "won't" is neither.
        is_content = traits.is_telling(kinds)
        if _CONTRACTED_NOT in self.words:
            is_content[:-1] &= tokens["word"][1:] != _CONTRACTED_NOT
        self.content: list[int] = is_content.nonzero()[0].tolist()
        levels = [tokens["sense"][is_content]] if settings.synonyms else []
        for _ in range(settings.hypernym_depth * settings.synonyms):
            levels.append(hypernyms_of(levels[-1]))
        # For each content word: its own sense, then broader ones.
        self._senses: list[list[int]] = [level.tolist() for level in levels]

    def found_in(self, other: "Words") -> dict[int, int]:
        """For each content word that the other has, or has a synonym of, its place there."""
        places, stems = other._places, self.stems
        found = {p: places[stems[p]] for p in self.content if stems[p] in places}
        for level, senses in enumerate(self._senses):
            # Two narrower words do not match through a broader one: a poodle is no spaniel.
            places = other._places if level else other._places_with_broader
            if not places.keys().isdisjoint(senses):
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
    def starts(self) -> list[int]:
        """Where each token starts in `text`."""
        found: list[int] = (self._tokens["start"] - self.offset).tolist()
        return found

    @lazy
    def ends(self) -> list[int]:
        found: list[int] = (self._tokens["start"] - self.offset + self._tokens["length"]).tolist()
        return found

    def written(self, place: int) -> str:
        return self.text[self.starts[place] : self.ends[place]]

    def own_stem(self, place: int) -> int:
        """As it was before the admin's synonyms were applied."""
        stem: int = self._tokens["stem"].item(place)
        return stem


class SharedWords(Struct):
    words: list[str]
    # A word of the first sentence, and its synonym or broader term in the second.
    synonyms: list[tuple[str, str]]
    # For each sentence, the offsets in it of the words above.
    offsets: tuple[list[Offsets], list[Offsets]]


def words_of(hit: Analysed, span: Span, settings: Settings) -> Words:
    tokens, languages = hit.analysis.tokens, [hit.analysis.language]
    # searchsorted would first copy the column, which is as long as the document.
    starts = tokens["start"].data
    tokens = tokens[bisect_left(starts, span.start) : bisect_left(starts, span.end)]
    stems = word_lists.stems_of(tokens, word_lists.synonyms_in(settings, languages))
    kinds = word_lists.traits_of(tokens, settings, languages)
    return Words(span.text, span.start, tokens, stems, kinds, settings)


def shared_words(ours: Words, theirs: Words) -> SharedWords:
    shared, returned = ours.found_in(theirs), theirs.found_in(ours)
    pairs = {(ours.own_stem(a), theirs.own_stem(b)): (a, b) for a, b in sorted(shared.items())}
    one, other = (
        [(side.starts[place], side.ends[place]) for place in sorted(places)]
        for side, places in ((ours, shared), (theirs, returned))
    )
    written = [(x == y, ours.written(a), theirs.written(b)) for (x, y), (a, b) in pairs.items()]
    return SharedWords(
        [word for is_same, word, _ in written if is_same],
        [(word, synonym) for is_same, word, synonym in written if not is_same],
        (one, other),
    )
