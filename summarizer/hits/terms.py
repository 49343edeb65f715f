"""The query as keys of stems, and finding it among tokens."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.arrays import Ints, phrase_starts
from summarizer.hits.word_lists import Synonyms
from summarizer.text.analysis import Analysed
from summarizer.text.english import ARTICLES
from summarizer.text.languages import ENGLISH, index_terms
from summarizer.text.languages.compounds import backwards_term
from summarizer.text.query import Query, plan
from summarizer.text.query.patterns import is_pattern, regex_of
from summarizer.text.words import fold, key_of, keys_of

# A longer query is a description, and not the name of something.
_LONGEST_PHRASE = 4

# The ways to write one word or quoted phrase of the query, each as the keys of its stems.
Term = set[tuple[int, ...]]


class Phrase(Struct):
    """A short query as a whole, as English text would write it."""

    stems: list[int]
    # The keys of its last word in the singular and the plural. "Temperate" has the stem of
    # "temperance", but is another term.
    endings: list[int]

    def starts_in(self, tokens: NDArray[Any]) -> Ints:
        starts = phrase_starts(tokens["stem"], self.stems)
        lasts = tokens["word"][starts + len(self.stems) - 1]
        found: Ints = starts[(lasts[:, None] == self.endings).any(axis=1)]
        return found


def query_terms(query: Query, hits: Sequence[Analysed], synonyms: Synonyms) -> list[Term]:
    """What a search looks for, in the stems of each of the hits' languages, and its synonyms."""
    languages = sorted({hit.analysis.language for hit in hits})
    by_language = [plan(query, language).wanted for language in languages]
    terms = [
        _keyed({phrase for clause in clauses for phrase in clause}, hits)
        for clauses in zip_longest(*by_language, fillvalue=())
    ]
    if not synonyms:
        return terms
    words = [word for part in query.parts if not part.excluded for word in part.words]
    typed = [np.array(keys_of(index_terms(words, language))) for language in languages]
    asked = [
        phrase for phrase in synonyms if any(len(phrase_starts(keys, phrase)) for keys in typed)
    ]
    return [
        term.union(
            *[synonyms[phrase] for phrase in asked if any(map(set(phrase).issuperset, term))]
        )
        for term in terms
    ]


def _keyed(phrases: set[tuple[str, ...]], hits: Sequence[Analysed]) -> Term:
    """A pattern gives way to the stems in these hits that match it."""
    term = {tuple(map(key_of, phrase)) for phrase in phrases if not is_pattern(phrase)}
    if patterns := [phrase[0] for phrase in phrases if is_pattern(phrase)]:
        matches = re.compile("|".join(map(regex_of, patterns))).fullmatch
        for hit in hits:
            for stem in _stems_in(hit, min(map(len, patterns)) - len("<*")):
                if matches(stem) or matches(backwards_term(stem)):
                    term.add((key_of(stem),))
    return term


def _stems_in(hit: Analysed, fewest_chars: int) -> list[str]:
    document, analysis = hit.document, hit.analysis
    words = []
    for text, tokens in (document.title, analysis.title_tokens), (document.text, analysis.tokens):
        tokens = tokens[tokens["length"] >= fewest_chars]
        firsts = tokens[np.unique(tokens["stem"], return_index=True)[1]]
        words += [text[at : at + size] for at, size in firsts[["start", "length"]].tolist()]
    return index_terms(words, analysis.language)


def phrase_of(query: Query) -> Phrase | None:
    words = [word for part in query.parts if not part.excluded for word in part.words]
    words = words[len(words) > 1 and fold(words[0]) in ARTICLES :]
    if not 0 < len(words) <= _LONGEST_PHRASE:
        return None
    return Phrase(keys_of(index_terms(words, ENGLISH)), singular_and_plural(fold(words[-1])))


def singular_and_plural(word: str) -> list[int]:
    """The keys of the forms that an English noun may have."""
    forms = {word, f"{word}s", f"{word}es", word.removesuffix("s"), word.removesuffix("es")}
    forms |= {word[:-1] + "ies", word.removesuffix("ies") + "y", f"{word}e"}
    return list(map(key_of, forms))


def find_terms(stems: NDArray[np.uint32], terms: list[Term]) -> tuple[Ints, Ints]:
    """The places of the stems that belong to a term, in order, and the number of that term."""
    words = [(p[0], n) for n, term in enumerate(terms) for p in term if len(p) == 1]
    keys, numbers = np.array(words, np.intp).reshape(-1, 2).T
    # A table of the keys' last bits spares most stems the comparison with every key.
    may_match = np.zeros(1 << 16, bool)
    may_match[keys & 0xFFFF] = True
    likely = may_match.take(stems.astype(np.uint16)).nonzero()[0]
    rows, columns = (stems[likely, None] == keys).nonzero()
    places, numbers = likely[rows], numbers[columns]
    phrases = [(p, n) for n, term in enumerate(terms) for p in term if len(p) > 1]
    if not phrases:
        return places, numbers
    found = [(phrase_starts(stems, p)[:, None] + range(len(p))).ravel() for p, _ in phrases]
    numbers = np.append(numbers, np.repeat([n for _, n in phrases], list(map(len, found))))
    places = np.concatenate([places, *found])
    order = places.argsort(kind="stable")
    return places[order], numbers[order]
