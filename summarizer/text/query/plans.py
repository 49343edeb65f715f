"""Which terms a document must, may and must not have to match a query."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from summarizer.text.languages import function_words, index_terms, plain
from summarizer.text.query import spellings
from summarizer.text.query.parsing import Part, Query
from summarizer.text.query.spellings import Clause, Phrase
from summarizer.text.wordnet.forms import in_dictionary

# A longer query ranks no better for favouring its words side by side, and that costs time.
_MOST_PAIRED = 3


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
    # A match scores higher with these: neighbouring words side by side, or ".NET" with its dot.
    pairs: tuple[Clause, ...]


@lru_cache(256)
def plan(query: Query, language: str) -> Plan:
    clause_of, pair_of = partial(spellings.clause_of, language), partial(_pair, language)
    found = make_plan(query, language, clause_of, pair_of)
    dotted = (part.words[0] for part in query.parts if part.dotted and not part.excluded)
    favoured = tuple(((spellings.dotted_term(word),),) for word in dict.fromkeys(dotted))
    return replace(found, pairs=found.pairs + favoured)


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
    is_bare = not (part.quoted or part.prefix or part.dotted)
    return is_bare and len(part.words) == 1 and plain(part.words[0], language) in common


def _pair(language: str, words: Phrase) -> Clause:
    whole = "".join(words)
    *phrase, joined = index_terms([*words, whole], language)
    # "spider man" also finds "Spiderman", but "car pet" must not find "carpet".
    return (tuple(phrase),) if in_dictionary(whole) else (tuple(phrase), (joined,))
