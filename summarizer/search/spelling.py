"""“Did you mean” and suggestions while typing, in words as the collection spells them.

The index holds stems. They narrow down the candidates, and a few hits show how each is written.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, product
from string import ascii_lowercase

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import extract, extractOne

from summarizer.backends.protocols import Results, Search, TermStatistics
from summarizer.errors import InputError
from summarizer.text import traits
from summarizer.text.analysis import TOKEN, Analysed
from summarizer.text.languages import ENGLISH, NAMES, function_words, index_terms, stop_words
from summarizer.text.query import parse_query, without_exclusions
from summarizer.text.wordnet.forms import in_dictionary
from summarizer.text.words import JOINERS, fold, key_of, split_words

_LONGEST_TEXT = 200
_MOST_CORRECTIONS = 3
_SHORTEST_STEM = 3
# Each of these bounds the work of one call, whatever the size of the collection.
_TERMS_READ = 1500
_STEMS_TRIED = 6
_QUERIES_TRIED = 6
_FEW_HITS, _MANY_HITS = 4, 24
_HITS_FOR_CONTEXT = 10
_CHARACTERS_FOR_COMPOUNDS = 50_000
# A word in this few documents may be a slip of their authors, if its neighbour is far commoner.
_RARE_DOCUMENTS = 2
_FAR_COMMONER = 50
# A stem is not always its own stem: "univers" is found by searching for "universe".
_ENDINGS = ("", "e", "s", "ed", "en", "o", "a", "er", "ung")
_PLACE = ["start", "length", "traits"]
_COMPOUND = re.compile(rf"\b(\w+)[{re.escape(JOINERS)}](\w+)")


def did_you_mean(backend: TermStatistics, text: str) -> str | None:
    """The query with its misspelt words put right, if that finds something."""
    words = split_words(without_exclusions(text[:_LONGEST_TEXT]))
    suspects = dict(islice(_suspects(backend, words.written), _MOST_CORRECTIONS + 1))
    if len(text) > _LONGEST_TEXT or not 0 < len(suspects) <= _MOST_CORRECTIONS:
        return None
    options, surest = [], []
    for number, count in suspects.items():
        word = words.written[number]
        doubtful = count > 0 or in_dictionary(word)
        edits = 1 if doubtful or len(word) < 6 else 2
        found = _corrections(backend, fold(word), edits, count * _FAR_COMMONER)
        options.append([*found, word])
        surest.append(word if doubtful else options[-1][0])

    def with_words(chosen: Sequence[str]) -> str:
        query = text
        for number, word in reversed(list(zip(suspects, chosen, strict=True))):
            query = query[: words.starts[number]] + word + query[words.ends[number] :]
        return query

    as_typed = _search(backend, text).complete
    for query in map(with_words, islice(product(*options), _QUERIES_TRIED)):
        if query != text and _search(backend, query).complete > as_typed:
            return query
    query = with_words(surest)
    return query if query != text and _search(backend, query).total else None


def suggestions(backend: TermStatistics, typed: str, limit: int = 8) -> list[str]:
    """Queries that complete the last word, best first. Each has a hit with all of its words."""
    words = split_words(without_exclusions(typed[:_LONGEST_TEXT]))
    if not words.written or words.ends[-1] < len(typed):
        return []
    head, prefix = typed[: words.starts[-1]], fold(words.written[-1])
    stems = _stems_for(backend, prefix)
    has_topic = any(fold(word) not in function_words(ENGLISH) for word in words.written[:-1])
    context = _hits(backend, head, _HITS_FOR_CONTEXT) if has_topic else []
    nearby = _closeness(context, words.written[-2], stems) if context else Counter()
    stems.sort(key=lambda stem: -nearby[stem])
    found: dict[str, str] = {}
    for stem in stems[: 2 * limit + _STEMS_TRIED]:
        if len(found) >= limit:
            break
        hits = context if nearby[stem] else _hits_with(backend, stem, _FEW_HITS)
        form = next((f for f in _written_forms(hits, stem) if _bare(f).startswith(prefix)), None)
        if form and _search(backend, head + form).complete:
            found.setdefault(_bare(form), head + form)
    return list(found.values())


def _suspects(backend: TermStatistics, words: list[str]) -> Iterator[tuple[int, int]]:
    """The number of each word that may be a slip, and how many documents have it."""
    for number, count in enumerate(backend.frequencies(words)[1] if words else ()):
        word = words[number]
        if count <= _RARE_DOCUMENTS and len(word) > 2 and word.isalpha():
            # That count is of an English stem, and the word may be of another language.
            count = count or _search(backend, f'"{word}"').total
            # A real word is seldom a slip, unless the words beside it say so.
            unfound = count == 0 and len(words) > 1
            if unfound or (count <= _RARE_DOCUMENTS and not in_dictionary(word)):
                yield number, count


def _corrections(
    backend: TermStatistics, word: str, edits: int, fewest_documents: int
) -> list[str]:
    """The written words that are closest within so many edits, commonest first."""
    # Only the commoner terms of a short prefix are listed.
    counts = dict(term for n in (1, 2, 3) for term in backend.terms(word[:n], _TERMS_READ))
    variants = _one_edit_from(word)
    others = [variant for variant in variants if variant[0] != word[0]]
    counts.update(zip(index_terms(others, ENGLISH), backend.frequencies(others)[1], strict=True))
    counts = {stem: count for stem, count in counts.items() if count > fewest_documents}

    # A slip can hide a word's ending from the stemmer, so the slip is undone before stemming.
    distances = dict.fromkeys(counts.keys() & index_terms(variants, ENGLISH), 0)
    distances = {word[:cut]: 2 for cut in range(4, len(word)) if word[:cut] in counts} | distances
    own = {word, *index_terms([word], ENGLISH)}
    for start in own | {word[:-2], *(index_terms([word], language)[0] for language in NAMES)}:
        close = extract(start, list(counts), scorer=OSA.distance, score_cutoff=edits, limit=None)
        for stem, distance, _ in close:
            distances[stem] = min(int(distance) + 1 + (start not in own), distances.get(stem, 9))

    found: list[tuple[int, int, str]] = []
    for stem in sorted(distances, key=lambda s: (distances[s], -counts[s], s))[:_STEMS_TRIED]:
        if distances[stem] and any(distance == 1 for distance, *_ in found):
            break
        for rows in (_FEW_HITS,) if distances[stem] else (_FEW_HITS, _MANY_HITS):
            forms = _written_forms(_hits_with(backend, stem, rows), stem)
            best = extractOne(word, forms, scorer=OSA.distance, processor=_bare, score_cutoff=edits)
            if best and best[1] == 1:
                break
        if best and best[1]:
            found.append((int(best[1]), -counts[stem], best[0]))
    return [form for *_, form in sorted(found)]


def _one_edit_from(word: str) -> list[str]:
    variants = []
    for head, tail in ((word[:cut], word[cut:]) for cut in range(len(word) + 1)):
        variants += [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
        variants += [head + char + rest for char in ascii_lowercase for rest in (tail, tail[1:])]
    return list(filter(None, variants))


def _stems_for(backend: TermStatistics, prefix: str) -> list[str]:
    """The stems of words that may start so, commonest first. "electio" has passed its stem."""
    counts = dict(backend.terms(prefix, _TERMS_READ // 10))
    if len(prefix) > _SHORTEST_STEM:
        shorter = backend.terms(prefix[: max(_SHORTEST_STEM, len(prefix) - 7)], _TERMS_READ)
        # "economy" has the stem "economi".
        counts.update((s, n) for s, n in shorter if prefix.startswith(s.removesuffix("i")))
    dull = stop_words(ENGLISH)
    return sorted(counts, key=lambda stem: (stem in dull or f"{stem}e" in dull, -counts[stem]))


def _closeness(hits: list[Analysed], previous: str, stems: list[str]) -> Counter[str]:
    """A point for each hit that has the stem, and five where it follows the previous word."""
    by_key = {key_of(stem): stem for stem in stems}
    points: Counter[str] = Counter()
    for analysis in (hit.analysis for hit in hits):
        tokens = np.frombuffer(analysis.title_bytes + analysis.token_bytes, TOKEN)
        keys, own = tokens["stem"], key_of(index_terms([previous], analysis.language)[0])
        telling = keys[(keys != own) & (tokens["traits"] & traits.STOP == 0)]
        for weight, found in (1, telling), (5, keys[1:][keys[:-1] == own]):
            points.update({by_key[key]: weight for key in by_key.keys() & found.tolist()})
    return points


def _hits_with(backend: TermStatistics, stem: str, rows: int) -> list[Analysed]:
    words, tried = [stem + ending for ending in _ENDINGS], set()
    for language in NAMES:
        found = index_terms(words, language)
        if stem in found and (word := words[found.index(stem)]) not in tried:
            tried.add(word)
            if hits := _hits(backend, f'"{word}"', rows):
                return hits
    # An index that does not stem has only the written forms. "economy" has the stem "economi".
    return _hits(backend, f"{stem.removesuffix('i')}*", rows)


def _written_forms(hits: list[Analysed], stem: str) -> list[str]:
    """Those of most hits first, in lower case if ever written so. None for words like "the"."""
    counts: Counter[str] = Counter()
    key = key_of(stem)
    for document, analysis in ((hit.document, hit.analysis) for hit in hits):
        parts = (document.text, analysis.tokens), (document.title, analysis.title_tokens)
        counts.update({
            text[start : start + length]
            for text, tokens in parts
            for start, length, flags in tokens[tokens["stem"] == key][_PLACE].tolist()
            if not flags & traits.FUNCTION
        })  # fmt: skip
    # "Spider-Man" is also indexed as one word, which no token stands for.
    for hit in () if counts or stem in function_words(ENGLISH) else hits:
        text = f"{hit.document.title}\n{hit.document.text[:_CHARACTERS_FOR_COMPOUNDS]}"
        found = list(_COMPOUND.finditer(text))
        terms = index_terms([each[1] + each[2] for each in found], hit.analysis.language)
        counts.update(each[0] for each, term in zip(found, terms, strict=True) if term == stem)
    forms = sorted(counts, key=lambda form: (-counts[form], len(form), form.isupper(), form))
    return list(dict.fromkeys(form.lower() if form.lower() in counts else form for form in forms))


def _bare(form: str) -> str:
    return fold("".join(char for char in form if char not in JOINERS))


def _hits(backend: TermStatistics, text: str, rows: int) -> list[Analysed]:
    return [match.analysed for match in _search(backend, text, rows).matches if match.complete]


def _search(backend: TermStatistics, text: str, rows: int = 0) -> Results:
    try:
        return backend.search(Search(parse_query(text)), 0, rows)
    except InputError:  # More words than a query may have, as in a script without spaces.
        return Results([], 0, 0)
