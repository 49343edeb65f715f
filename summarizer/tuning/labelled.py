"""A labelled file: JSON Lines, a line for each query or story. docs/tuning.md describes it."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from summarizer.engine import Engine
from summarizer.errors import InputError
from summarizer.readers import ReadOptions, limits
from summarizer.readers.encoding import read_text
from summarizer.settings import Settings
from summarizer.text.query import parse_query
from summarizer.tuning.cases import Case, Place, Quote, locate, locate_pair
from summarizer.tuning.marks import Mark, by_query, hits_for

# Every two labelled sentences of a line make a pair.
_MAX_SENTENCES = 2000
# A digest never shows a shorter piece, so it could only count as missed.
_FEWEST_WORDS = 5
_SPACE = re.compile(r"\s*")


class _Sentence(Struct):
    text: str
    doc: str | int = ""
    events: list[str | int] = []


class _Pair(Struct):
    first: str | _Sentence
    second: str | _Sentence
    same: bool


class _Line(Struct):
    query: str | None = None
    documents: list[dict[str, Any]] | None = None
    pairs: list[_Pair] = []
    clusters: list[list[str | _Sentence]] = []
    labelled: list[str | _Sentence] | None = None
    references: str | list[str] = []


class Labelled(Struct):
    cases: list[Case]
    # Each label that was left out because its words are in none of the hits.
    not_found: list[str]


def read_labelled(path: Path, engine: Engine, settings: Settings) -> Labelled:
    found = Labelled([], [])
    for number, record in _records(path):
        try:
            case, absent = _case(msgspec.convert(record, _Line, strict=False), engine, settings)
        except (InputError, msgspec.ValidationError, UnicodeError) as error:
            raise InputError(f"{path}, line {number}: {error}") from None
        found.cases.append(case)
        found.not_found += [f"line {number}: {text[:80]}" for text in absent]
    if not found.cases:
        raise InputError(f"{path} is empty.")
    return found


def as_labelled(marks: Iterable[Mark]) -> bytes:
    return msgspec.json.Encoder().encode_lines(
        {
            "query": query,
            "pairs": [{"first": m.first, "second": m.second, "same": m.same} for m in group],
        }
        for query, group in by_query(marks).items()
    )


def _records(path: Path) -> Iterator[tuple[int, object]]:
    """JSON values one after another, so that indented objects and one list are read too."""
    try:
        limits.check_size(path.stat().st_size, limits.MAX_TEXT_BYTES, "a labelled file")
        text = read_text(str(path), ReadOptions())
    except InputError as error:
        raise InputError(f"{path} {error}.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        line, start = line + text.count("\n", start, space.end()), space.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}, line {line}: this is not JSON: {error}") from None
        yield from ((line, record) for record in (value if isinstance(value, list) else [value]))


def _case(line: _Line, engine: Engine, settings: Settings) -> tuple[Case, list[str]]:
    references = [line.references] if isinstance(line.references, str) else line.references
    references = list(filter(str.strip, references))
    facts = _facts(line)
    if not (line.pairs or facts or references):
        raise InputError('it has no labels. Give "pairs", "clusters" or "references".')
    pairs = [(_quote(pair.first), _quote(pair.second), pair.same) for pair in line.pairs]
    if line.documents is not None:
        query = parse_query(line.query or "", settings.max_query_words)
        hits = engine.posted(line.documents, settings).analysed
    elif line.query and line.query.strip():
        query, hits = hits_for(line.query, engine, settings)
    else:
        raise InputError('it needs a "query" to search the collection for, or its own "documents".')

    case, absent = Case(query, hits, [], references), []
    for first, second, same in pairs:
        if places := locate_pair(first, second, hits):
            case.pairs.append((*places, same))
        else:
            absent.append(second.text if locate(first, hits) else first.text)
    placed = [(locate(quote, hits), quote, told) for quote, told in facts]
    absent += [quote.text for place, quote, _ in placed if not place]
    case.pairs += _judged([(place, told) for place, _, told in placed if place])
    return case, absent


def _facts(line: _Line) -> list[tuple[Quote, set[object]]]:
    """Each labelled sentence with the facts that it tells: its events, or its clusters."""
    clusters: dict[Quote, set[object]] = {}
    for number, members in enumerate(line.clusters):
        for member in members:
            clusters.setdefault(_quote(member), set()).add(number)
    facts = list(clusters.items())
    if line.labelled is not None:
        facts = [
            (_quote(item), set(getattr(item, "events", ())) or clusters.get(_quote(item), set()))
            for item in line.labelled
        ]
        facts = [fact for fact in facts if len(fact[0].text.split()) >= _FEWEST_WORDS]
    if len(facts) > _MAX_SENTENCES:
        raise InputError(f"it labels {len(facts):,} sentences; the limit is {_MAX_SENTENCES:,}.")
    return facts


def _judged(sentences: list[tuple[Place, set[object]]]) -> Iterator[tuple[Place, Place, bool]]:
    """The same if they share half of their facts, different if none, and not judged between."""
    for (first, one), (second, other) in combinations(sentences, 2):
        shared = len(one & other)
        if first[0] != second[0] and (not shared or 2 * shared >= len(one | other)):
            yield first, second, shared > 0


def _quote(sentence: str | _Sentence) -> Quote:
    return Quote(sentence) if isinstance(sentence, str) else Quote(sentence.text, str(sentence.doc))
