"""Hits that count as one source: reprints, near copies, and the parts of one article."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from summarizer.arrays import hash_runs, sort_pairs
from summarizer.documents import Document
from summarizer.text import traits
from summarizer.text.analysis import Analysed
from summarizer.text.sentences.table import SENTENCE

_SHINGLE_WORDS = 3
# Texts are compared in full only when this share of the shorter one's sentences look alike.
_LIKELY = 0.25
# A text shorter than this that stands inside a longer one is a quotation, not a reprint.
_SHORTEST_EXCERPT = 40
# A copy with more of its own than this stays in the hit list, though it still counts once.
_MOST_HIDDEN = 0.4


class Copies(Struct):
    # For each hit, the hit that it counts as: its original, its source's first part, or itself.
    originals: list[int]
    # The copies that say nothing that their original does not.
    foldable: set[int]


def find_copies(hits: Sequence[Analysed], threshold: float) -> Copies:
    """The original is the earliest of its copies, or else the one ranked highest."""
    originals = list(range(len(hits)))
    made: dict[int, _Shingled] = {}

    def shingled(number: int) -> _Shingled:
        return made.get(number) or made.setdefault(number, _Shingled(hits[number]))

    def are_identical(one: int, other: int) -> bool:
        return hits[one].analysis.token_bytes == hits[other].analysis.token_bytes

    def join(*pair: int) -> None:
        joined = {originals[number] for number in pair}
        first = min(joined, key=lambda number: (hits[number].document.date or "~", number))
        originals[:] = [first if original in joined else original for original in originals]

    for pair in _likely_pairs(hits):
        if are_identical(*pair) or _shared(*map(shingled, pair)) >= threshold:
            join(*pair)
    foldable = {
        number
        for number, original in enumerate(originals)
        if number != original
        and (
            are_identical(number, original) or shingled(number).adds_nothing_to(shingled(original))
        )
    }
    copied = originals.copy()
    for parts in _parts_of_one_source(hits):
        join(*parts)
    # Its original now counts as another part, which does not say all that it does.
    foldable = {number for number in foldable if copied[number] == originals[number]}
    return Copies(originals, foldable)


def source_keys(document: Document) -> set[str]:
    """Documents that share one of these are parts of one source, and neither a reprint nor a rival.

    A link to a place in a page is that page, unless the site uses such links for whole pages.
    """
    if not (document.url or document.parent):
        return {document.id}
    page, _, place = document.url.partition("#")
    url = document.url if place.startswith(("/", "!")) else page.removesuffix("/")
    return {document.id, document.parent, url} - {""}


def _parts_of_one_source(hits: Sequence[Analysed]) -> list[list[int]]:
    if not any(hit.document.url or hit.document.parent for hit in hits):
        return []
    by_key = defaultdict(list)
    for number, hit in enumerate(hits):
        for key in sorted(source_keys(hit.document)):
            by_key[key].append(number)
    return [numbers for numbers in by_key.values() if len(numbers) > 1]


def _shared(one: "_Shingled", other: "_Shingled") -> float:
    shorter, longer = (one, other) if one.size <= other.size else (other, one)
    is_excerpt = shorter.size >= _SHORTEST_EXCERPT
    return shorter.share_in(longer) if is_excerpt else longer.share_in(shorter)


def _likely_pairs(hits: Sequence[Analysed]) -> list[tuple[int, int]]:
    parts = [hit.analysis.sentence_bytes for hit in hits]
    counts = [len(part) // SENTENCE.itemsize for part in parts]
    hashes = np.frombuffer(b"".join(parts), SENTENCE)["minhash"]
    hashes, owners = sort_pairs(hashes, np.arange(len(hits)).repeat(counts), 31)
    repeats = ((hashes[1:] == hashes[:-1]) & (owners[1:] != owners[:-1])).nonzero()[0]
    if len(repeats) < _LIKELY * min(counts, default=0):
        return []
    # Each hit is paired with the one before it that has the hash; copies chain up through that.
    shared = Counter(zip(owners[repeats].tolist(), owners[repeats + 1].tolist(), strict=True))
    return sorted(
        [(a, b) for (a, b), n in shared.items() if n >= _LIKELY * min(counts[a], counts[b])]
    )


class _Shingled:
    def __init__(self, hit: Analysed) -> None:
        sentences = hit.analysis.sentences
        own = (sentences["traits"] & traits.BOILERPLATE == 0).repeat(sentences["tokens"])
        self._words, self._traits = (
            hit.analysis.tokens["word"][own],
            hit.analysis.tokens["traits"][own],
        )
        self._shingles = np.sort(hash_runs(self._words, min(_SHINGLE_WORDS, len(self._words))))
        self.size = len(self._words)

    def share_in(self, other: "_Shingled") -> float:
        if not self.size or not other.size:
            return 0.0
        found = other._shingles.take(other._shingles.searchsorted(self._shingles), mode="clip")
        return np.count_nonzero(found == self._shingles) / len(self._shingles)

    def adds_nothing_to(self, original: "_Shingled") -> bool:
        """A changed figure or a new "not" is news, however much else was copied."""
        figures, others = set(self._having(traits.NUMBER)), set(original._having(traits.NUMBER))
        negations = len(self._having(traits.NEGATION)) - len(original._having(traits.NEGATION))
        is_abridged = self.size < 0.9 * original.size
        return (
            not (figures - others and others - figures)
            and (negations == 0 or (negations < 0 and is_abridged))
            and self.share_in(original) >= 1 - _MOST_HIDDEN
        )

    def _having(self, trait: int) -> list[int]:
        found: list[int] = self._words[self._traits & trait > 0].tolist()
        return found
