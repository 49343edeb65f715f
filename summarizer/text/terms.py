"""The terms that find a document: its stems, and other spellings that a query may look for."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise

import numpy as np

from summarizer.arrays import Ints
from summarizer.text import traits
from summarizer.text.languages import index_terms, name_term
from summarizer.text.languages.compounds import COMPOUNDING, SHORTEST_COMPOUND, backwards_term
from summarizer.text.query.spellings import dotted_term
from summarizer.text.vocabulary import SENSES, STEM, TRAITS, WORD, Entries
from summarizer.text.wordnet.forms import NO_SENSE
from summarizer.text.words import JOINERS, MAX_WORD_CHARS, Words

_TITLE_WEIGHT = 3
# One ".NET" then outweighs a text that is all about nets.
_DOTTED_WEIGHT = 3
# Stands between the parts of a document's terms, so that no phrase spans two of them.
_TERM_GAP = " | "
_JOINERS = np.isin(np.arange(0x2013), [ord(char) for char in JOINERS])

# A term, and the number of the part that it belongs to.
_Extra = tuple[int, str]


class Terms:
    """Of a batch of parts: the first document's title, its text, the next title, and so on."""

    def __init__(
        self, words: Words, entries: Entries, stems: list[str], edges: Ints, languages: list[str]
    ) -> None:
        """`edges` are where the parts start among the words. `languages` are by document."""
        self._words, self._entries, self._stems = words, entries, stems
        self._edges, self._languages = edges, languages

    def by_document(self) -> list[str]:
        """Separated by spaces, with the title repeated for weight."""
        stems = [self._stems[first:last] for first, last in pairwise(self._edges.tolist())]
        parts = [[" ".join(part)] for part in stems]
        for part, term in chain(self._joined(), self._names(), self._dotted()):
            parts[part].append(term)
        for part, own in enumerate(stems):
            if self._languages[part // 2] in COMPOUNDING:
                long = (stem for stem in own if len(stem) >= SHORTEST_COMPOUND)
                parts[part].append(" ".join(map(backwards_term, dict.fromkeys(long))))
        return [
            _TERM_GAP.join(text + title * _TITLE_WEIGHT)
            for title, text in zip(parts[::2], parts[1::2], strict=True)
        ]

    def _parts_of(self, words: Ints) -> list[int]:
        parts: list[int] = (self._edges.searchsorted(words, side="right") - 1).tolist()
        return parts

    def _names(self) -> Iterator[_Extra]:
        """The `name_term` of each capitalised word that has one."""
        entries = self._entries
        at = (entries[:, TRAITS] & traits.CAPITAL).nonzero()[0]
        at = at[(entries[at, SENSES] == NO_SENSE) & (entries[at, WORD] != entries[at, STEM])]
        parts = self._parts_of(at)
        for place, part, written in zip(at.tolist(), parts, self._words.at(at), strict=True):
            if term := name_term(written, self._stems[place], self._languages[part // 2]):
                yield part, term

    def _joined(self) -> Iterator[_Extra]:
        """As one word: each two that a joiner links, and the whole of a code like "XK-4471-B"."""
        words = self._words
        joined = _JOINERS.take(words.followers[:-1], mode="clip")
        firsts = (joined & (words.starts[1:] == words.ends[:-1] + 1)).nonzero()[0]
        ends_chain = (np.diff(firsts, append=-1) != 1).tolist()
        by_language: dict[str, list[_Extra]] = defaultdict(list)
        earlier = ""
        for part, first, second, is_last in zip(
            self._parts_of(firsts), words.at(firsts), words.at(firsts + 1), ends_chain, strict=True
        ):
            found = by_language[self._languages[part // 2]]
            found.append((part, first + second))
            if is_last and earlier and not (whole := earlier + first + second).isalpha():
                found.append((part, whole))
            earlier = "" if is_last else (earlier + first)[:MAX_WORD_CHARS]
        for language, found in by_language.items():
            parts, compounds = zip(*found, strict=True)
            yield from zip(parts, index_terms(compounds, language), strict=True)

    def _dotted(self) -> Iterator[_Extra]:
        """For ".NET", ".pdf" and the end of "ASP.NET", but not what follows an ellipsis."""
        words = self._words
        at = (words.codes.take(words.starts - 1, mode="clip") == ord(".")).nonzero()[0]
        starts = words.starts[at].tolist()
        for part, start, word in zip(self._parts_of(at), starts, words.at(at), strict=True):
            before = words.text[max(start - 2, 0) : start - 1]
            opens = before != "." and (word.isupper() or not before.isalnum())
            if opens and len(word) > 1 and word[0].isalpha():
                yield from [(part, dotted_term(word))] * _DOTTED_WEIGHT
