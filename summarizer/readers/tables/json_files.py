"""JSON Lines, streamed, and JSON. Either is often saved under the other's suffix."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, filterfalse, islice
from pathlib import Path
from typing import Any, TextIO

import msgspec

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.columns import columns_of
from summarizer.readers.encoding import TextFile, has_stray_bytes
from summarizer.readers.files import Found, Problem
from summarizer.readers.limits import MAX_ROW_CHARACTERS, MAX_TEXT_BYTES, check_size
from summarizer.readers.options import ReadOptions
from summarizer.readers.rows import Row, read_rows
from summarizer.readers.tables.header import FENCE

_WRAPPER_DEPTH = 4
_TOO_DEEP = "is nested too deeply (the limit is about 900 levels)"


def read_lines(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    first = _first_lines(found, options)[:1]
    if first and (first[0] == "{" or first[0].startswith("[")):
        try:
            return _read_whole(found, options)
        except InputError:
            pass  # JSON Lines after all, with a bad first line.
    return _read_each_line(found, options)


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    first = _first_lines(found, options)
    if not first or (len(first) == 2 and all(line[0] + line[-1] == "{}" for line in first)):
        return _read_each_line(found, options)
    return _read_whole(found, options)


def _read_each_line(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    file = TextFile(found.path, options)
    yield from read_rows(found, options, partial(_lines, found, options, file.encoding))
    yield from file.remarks()


def _open(found: Found, options: ReadOptions) -> TextIO:
    """JSON is Unicode by its standard, and its first bytes tell which form."""
    path = Path(found.path)
    with path.open("rb") as file:
        encoding = options.encoding or json.detect_encoding(file.read(4))
    return path.open(encoding=encoding, errors="surrogateescape")


def _first_lines(found: Found, options: ReadOptions) -> list[str]:
    with _open(found, options) as file:
        lines = iter(partial(file.readline, MAX_ROW_CHARACTERS), "")
        filled = filter(None, map(str.strip, lines))
        return list(islice(filterfalse(FENCE.fullmatch, filled), 2))


def _lines(found: Found, options: ReadOptions, encoding: Callable[[], str]) -> Iterator[Row]:
    decode = msgspec.json.Decoder().decode
    with _open(found, options) as file:
        next_line = partial(file.readline, MAX_ROW_CHARACTERS)
        for number, line in enumerate(iter(next_line, ""), 1):
            where = f"line {number}"
            if len(line) == MAX_ROW_CHARACTERS and not line.endswith("\n"):
                while (rest := next_line()) and not rest.endswith("\n"):
                    pass
                yield where, InputError(f"is longer than {MAX_ROW_CHARACTERS:,} characters")
                continue
            try:
                value = decode(line)
            except (ValueError, RecursionError, msgspec.DecodeError):
                # Files that were joined with cat have a byte-order mark at each seam.
                if not (line := line.strip().strip("\ufeff\x1a")) or FENCE.fullmatch(line):
                    continue
                try:
                    value = _parse(line.removesuffix(","), encoding)
                except InputError as error:
                    yield where, error
                    continue
            if value != {}:
                yield where, _record(value)


def _parse(text: str, encoding: Callable[[], str] | None = None) -> Any:
    """Takes what Python and scrapers write but msgspec refuses: NaN, raw tabs, half an emoji."""
    try:
        if encoding and has_stray_bytes(text):
            text = text.encode(errors="surrogateescape").decode(encoding())
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, " if "\n" in text else ""
        cause = error.msg.removesuffix(" at").lower()
        raise InputError(f"is not valid JSON: {cause} at {place}column {error.colno}") from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except ValueError as error:
        raise InputError(f"is not valid JSON: {error}") from None


def _read_whole(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    check_size(found.size, MAX_TEXT_BYTES, "JSON (JSON Lines has no limit)")
    file = TextFile(found.path, options)
    text = file.read()
    if fence := FENCE.match(text.lstrip()):
        text = text.replace(fence[0], "", 1).rstrip().rstrip("`~")
    return chain(_documents_in(_parse(text), found, options), file.remarks())


def _documents_in(value: Any, found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    items = value if isinstance(value, list) else _items_in(value, options)
    if items is None:
        return read_rows(found, options, lambda: iter([("", _record(value))]), single=True)
    rows = [
        (f"item {n}", _record(item)) for n, item in enumerate(items, 1) if item not in ({}, None)
    ]
    return read_rows(found, options, lambda: iter(rows))


def _record(value: object) -> dict[str, object] | InputError:
    if isinstance(value, dict):
        # Elasticsearch keeps a hit's fields apart from its id.
        if isinstance(value.get("_source"), dict):
            return {"_id": value.get("_id"), **value["_source"]}
        return value
    if isinstance(value, str):
        return {"text": value}
    return InputError('is not an object with fields, such as {"text": "..."}')


def _items_in(value: object, options: ReadOptions, depth: int = 0) -> list[Any] | None:
    """The documents that an object wraps, or None if it is a document itself."""
    if not isinstance(value, dict) or depth > _WRAPPER_DEPTH:
        return None
    texts = [value[name] for name in columns_of(tuple(value), options).get("text", ())]
    if texts and all(_same_keys(column, texts[0]) for column in value.values()):
        # pandas writes {column: {row: cell}} by default.
        return [{name: value[name][row] for name in value} for row in texts[0]]
    # A feed's description or a reply's message stands beside the list, and is no document.
    if texts and not _only_describes(value, options) and not _lists_documents(texts[0]):
        return None
    if value and all(_has_text(item, options) for item in value.values()):
        return [
            item if "id" in columns_of(tuple(item), options) else {"id": key} | item
            for key, item in value.items()
        ]
    items: list[Any] = []
    for member in value.values():
        if isinstance(member, list) and any(_has_text(item, options) for item in member):
            items += member
        elif isinstance(member, dict):
            items += _items_in(member, options, depth + 1) or []
    return items or None


def _lists_documents(value: object) -> bool:
    """{"content": [...]} holds a document's paragraphs, unless they have ids of their own."""
    return isinstance(value, list) and any(
        isinstance(item, dict) and "id" in item for item in value
    )


def _same_keys(one: object, other: object) -> bool:
    return isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys()


def _has_text(value: object, options: ReadOptions) -> bool:
    record = _record(value) if isinstance(value, dict) else None
    return isinstance(record, dict) and "text" in columns_of(tuple(record), options)


def _only_describes(value: dict[str, Any], options: ReadOptions) -> bool:
    names = columns_of(tuple(value), options)["text"]
    return not options.text_column and all(
        name.lower() in ("description", "summary", "message") for name in names
    )
