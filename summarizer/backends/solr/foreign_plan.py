"""A query in the words that were typed, for a core whose analysis we do not know."""

import re
from functools import lru_cache

from summarizer.text.languages import ENGLISH, stop_words
from summarizer.text.query import Clause, Part, Phrase, Plan, Query, halves_of, make_plan
from summarizer.text.words import fold, split_words

# Solr's standard tokenizer keeps "O'Brien", "example.com" and "max_rows" whole; we split them.
_TOKEN = re.compile(r"\w+(?:['’.]\w+)*")


@lru_cache(256)
def written_plan(query: Query) -> Plan:
    return make_plan(query, ENGLISH, _spellings(query).__getitem__, _pair)


def _pair(pair: Phrase) -> Clause:
    """Stop words are not joined: where the core drops one, only the compound would be left."""
    words = list(map(fold, pair))
    is_compound = halves_of("".join(words)) == words and stop_words(ENGLISH).isdisjoint(words)
    return (pair, ("".join(words),)) if is_compound else (pair,)


def _spellings(query: Query) -> dict[Part, Clause]:
    """Each part as typed, then as other tokenizers and writers would have it."""
    text, words = query.text, split_words(query.text)
    tokens = [token.span() for token in _TOKEN.finditer(text)]
    found, first = {}, 0
    for part in query.parts:
        start, end = int(words.starts[first]), int(words.ends[first + len(part.words) - 1])
        first += len(part.words)
        token_start = next((a for a, b in tokens if a <= start < b), start)
        token_end = next((b for a, b in tokens if a < end <= b), end)
        forms = [text[start:end], text[token_start:token_end], " ".join(map(fold, part.words))]
        if len(part.words) == 1:
            forms.append(" ".join(halves_of(fold(part.words[0])) or forms[:1]))
        elif len(part.words) == 2 or not part.quoted:
            forms.append("".join(part.words))
        distinct: dict[str, str] = {}
        for form in forms:
            distinct.setdefault(form.lower(), form)
        found[part] = tuple(tuple(form.split()) for form in distinct.values())
    return found
