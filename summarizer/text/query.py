"""What a person typed, as words, "phrases" and -exclusions. Nothing else is syntax."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise

from msgspec import Struct

from summarizer.errors import InputError
from summarizer.text.languages import ENGLISH, function_words, index_terms, name_term, plain
from summarizer.text.wordnet.forms import in_dictionary
from summarizer.text.words import JOINERS, fold, split_words

_CHARS_PER_WORD = 20
# A longer query ranks no better for favouring its words side by side, and that costs time.
_MOST_PAIRED = 3
_PIECE = re.compile(r'(?P<minus>(?<!\S)-(?=[^\W\d]|"))?(?:"(?P<quoted>[^"]*)"|[^\s"]+)')
_QUOTES = str.maketrans("“”„«»", '"""""')

Phrase = tuple[str, ...]
# A clause matches a document that has any of its phrases. Most phrases are one term.
Clause = tuple[Phrase, ...]


class Part(Struct, frozen=True):
    """One word, a compound such as "Spider-Man", or a quoted phrase, as it was written."""

    words: tuple[str, ...]
    quoted: bool = False
    excluded: bool = False


class Query(Struct, frozen=True, cache_hash=True):
    text: str
    parts: tuple[Part, ...]


class Plan(Struct, frozen=True):
    """A query in the index terms of one language.

    A clause scores as its best phrase. A phrase's BM25 score is divided by its length, so that
    "spider man" and "spiderman" weigh the same.
    """

    # A complete match has all of these, a partial match some.
    wanted: tuple[Clause, ...]
    # Quoted phrases: even a partial match has them. They are among `wanted` too.
    required: tuple[Clause, ...]
    excluded: tuple[Clause, ...]
    # Neighbouring words: a match that has them side by side scores higher.
    pairs: tuple[Clause, ...]


def parse_query(text: str, max_words: int = 100) -> Query:
    if len(text) > max_words * _CHARS_PER_WORD:
        raise _too_long(max_words)
    words = split_words(text)
    if len(words.written) > max_words:
        raise _too_long(max_words)
    parts = []
    pending = list(zip(words.written, words.starts.tolist(), words.ends.tolist(), strict=True))
    for piece in _PIECE.finditer(text.translate(_QUOTES)):
        quoted, excluded = piece["quoted"] is not None, piece["minus"] is not None
        runs: list[list[str]] = []
        previous_end = -2
        while pending and pending[0][1] < piece.end():
            word, start, end = pending.pop(0)
            joined = start == previous_end + 1 and text[previous_end] in JOINERS
            # In scripts without spaces, characters are looked for in pairs.
            touching = start == previous_end and len(runs[-1]) < 2
            if runs and (quoted or excluded or joined or touching):
                runs[-1].append(word)
            else:
                runs.append([word])
            previous_end = end
        parts += [Part(tuple(run), quoted, excluded) for run in runs]
    return Query(text, tuple(parts))


def without_exclusions(text: str) -> str:
    """The text with spaces in place of what it excludes, so that offsets hold."""
    kept = list(text)
    for piece in _PIECE.finditer(text.translate(_QUOTES)):
        if piece["minus"]:
            kept[piece.start() : piece.end()] = " " * len(piece[0])
    return "".join(kept)


@lru_cache(256)
def plan(query: Query, language: str) -> Plan:
    return make_plan(query, language, partial(_clause, language), partial(_pair, language))


def make_plan(
    query: Query,
    language: str,
    clause_of: Callable[[Part], Clause],
    pair_of: Callable[[Phrase], Clause],
) -> Plan:
    """`pair_of` two neighbouring words is their phrase, then their spelling as one, if any."""
    included = [part for part in query.parts if not part.excluded]
    kept = [part for part in included if not is_ignored(part, language)] or included
    clauses = {part: clause_of(part) for part in kept}
    pairs: list[Clause] = []
    for first, second in pairwise(included):
        if first in clauses and second in clauses and len(first.words + second.words) == 2:
            pair = pair_of(first.words + second.words)
            as_one = () if first.quoted or second.quoted else pair[1:]
            clauses[first] += as_one
            clauses[second] += as_one
            pairs.append((pair[0], *as_one))
    return Plan(
        wanted=tuple(dict.fromkeys(tuple(dict.fromkeys(c)) for c in clauses.values())),
        required=tuple(clause for part, clause in clauses.items() if part.quoted),
        excluded=tuple(clause_of(part) for part in query.parts if part.excluded),
        pairs=tuple(dict.fromkeys(pairs)) if len(clauses) <= _MOST_PAIRED else (),
    )


def is_ignored(part: Part, language: str) -> bool:
    """Whether this is a word too common to search for, as long as the query has others."""
    common = function_words(language)
    return not part.quoted and len(part.words) == 1 and plain(part.words[0], language) in common


def _pair(language: str, words: Phrase) -> Clause:
    whole = "".join(words)
    *phrase, joined = index_terms([*words, whole], language)
    # "spider man" also finds "Spiderman", but "car pet" must not find "carpet".
    return (tuple(phrase),) if in_dictionary(whole) else (tuple(phrase), (joined,))


def _clause(language: str, part: Part) -> Clause:
    phrase = tuple(index_terms(part.words, language))
    whole = "".join(part.words)
    if len(part.words) > 1:
        is_compound = whole.isascii() and (len(part.words) == 2 or not part.quoted)
        return (tuple(index_terms([whole], language)), phrase) if is_compound else (phrase,)
    if language != ENGLISH or in_dictionary(whole):
        return (phrase,)
    phrases = [phrase]
    if name := name_term(whole, phrase[0], language):
        phrases.append((name,))
    if halves := halves_of(fold(whole)):
        phrases.append(tuple(index_terms(halves, language)))
    return tuple(phrases)


def halves_of(word: str) -> list[str] | None:
    """The two dictionary words that make up a word which is not in the dictionary itself."""
    if in_dictionary(word):
        return None
    splits = ([word[:cut], word[cut:]] for cut in range(len(word) - 3, 2, -1))
    return next((split for split in splits if all(map(in_dictionary, split))), None)


def _too_long(max_words: int) -> InputError:
    return InputError(
        f"The query is too long: the limit is {max_words} words and "
        f"{max_words * _CHARS_PER_WORD:,} characters (max_query_words)."
    )
