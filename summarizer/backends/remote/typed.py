"""A query in the words that were typed, for an index whose analysis we do not know."""

import re
from collections.abc import Iterator
from functools import lru_cache

from summarizer.text.languages import ENGLISH, index_terms, stop_words
from summarizer.text.query import Clause, Part, Phrase, Plan, Query, halves_of, make_plan
from summarizer.text.query.patterns import is_pattern
from summarizer.text.query.spellings import clause_of
from summarizer.text.words import fold, split_words

# Lucene's standard tokenizer keeps "O'Brien", "example.com" and "max_rows" whole; we split them.
TOKEN = re.compile(r"\w+(?:['’.]\w+)*")

_PIECE = re.compile(r'[^\s"“”„«»]+')


@lru_cache(256)
def written_plan(query: Query) -> Plan:
    return make_plan(query, ENGLISH, _spellings(query).__getitem__, _pair)


def typed_pieces(query: Query) -> list[tuple[str, Part]]:
    """The phrases, and the runs of text between spaces, that the query asks for."""
    pieces = [piece.span() for piece in _PIECE.finditer(query.text)]
    found = {}
    for part, start, end in _places(query):
        if not part.excluded:
            found[(start, end) if part.quoted else _widened(start, end, pieces)] = part
    return [(query.text[start:end], part) for (start, end), part in found.items()]


def encodable(text: str) -> str:
    """Without the lone surrogates that UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()


def our_terms(counts: list[tuple[str, int]], prefix: str) -> list[tuple[str, int]]:
    """A foreign index's terms, commonest first, as the stems that Hitgist would have indexed."""
    stems = index_terms([term for term, _ in counts], ENGLISH)
    commonest: dict[str, int] = {}
    for stem, (_, count) in zip(stems, counts, strict=True):
        if stem.startswith(prefix):
            commonest.setdefault(stem, count)
    return list(commonest.items())


def _pair(pair: Phrase) -> Clause:
    """Stop words are not joined: where the index drops one, only the compound would be left."""
    words = list(map(fold, pair))
    is_compound = halves_of("".join(words)) == words and stop_words(ENGLISH).isdisjoint(words)
    return (pair, ("".join(words),)) if is_compound else (pair,)


def _spellings(query: Query) -> dict[Part, Clause]:
    """Each part as typed, then as other tokenizers and writers would have it."""
    text, found = query.text, {}
    tokens = [token.span() for token in TOKEN.finditer(text)]
    for part, start, end in _places(query):
        if part.prefix:
            # A stemmed index has "replic" for "replication", which "replicat*" does not match.
            stems = (one for one in clause_of(ENGLISH, part) if not is_pattern(one))
            found[part] = ((f"{''.join(part.words).lower()}*",), part.words, *stems)
            continue
        token_start, token_end = _widened(start, end, tokens)
        forms = [text[start:end], text[token_start:token_end], " ".join(map(fold, part.words))]
        if len(part.words) == 1:
            forms.append(" ".join(halves_of(fold(part.words[0])) or forms[:1]))
        elif len(part.words) == 2 or not part.quoted:
            forms.append("".join(part.words))
        distinct: dict[str, str] = {}
        for form in forms:
            distinct.setdefault(form.lower(), form)
        found[part] = tuple(tuple(form.replace("*", " ").split()) for form in distinct.values())
    return found


def _places(query: Query) -> Iterator[tuple[Part, int, int]]:
    """Each part, with where it starts and ends in the text."""
    words, first = split_words(query.text), 0
    for part in query.parts:
        yield part, int(words.starts[first]), int(words.ends[first + len(part.words) - 1])
        first += len(part.words)


def _widened(start: int, end: int, spans: list[tuple[int, int]]) -> tuple[int, int]:
    """To the edges of the spans in which it starts and ends."""
    return (
        next((a for a, b in spans if a <= start < b), start),
        next((b for a, b in spans if a < end <= b), end),
    )
