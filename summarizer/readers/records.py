"""A loose mapping -> a document: rows, posted documents and dictionaries all come through here."""

import re
from collections.abc import Mapping
from datetime import date, time, timedelta
from functools import lru_cache
from itertools import pairwise
from numbers import Number
from typing import Any
from urllib.parse import urlsplit

import msgspec

from summarizer.documents import Block, Document
from summarizer.errors import InputError
from summarizer.readers.columns import Columns, columns_of, no_text_column
from summarizer.readers.dates import normal_date
from summarizer.readers.options import DEFAULT_OPTIONS, ReadOptions

_SURROGATE = re.compile("[\ud800-\udfff]")
_LANGUAGE_TAG = re.compile(r"([a-z]{2,})(?:[-_,; ].*)?", re.DOTALL)
# Where exports wrap a value: {"name": "BBC"} from news services, {"$oid": "..."} from MongoDB.
_WRAPPER_KEYS = ("name", "text", "value", "title", "$oid", "$date")
_OFFSET_FIELDS = ("pages", "blocks")


def document_from_record(
    record: Mapping[str, object], fallback_id: str, options: ReadOptions = DEFAULT_OPTIONS
) -> Document:
    """Raises an InputError that names the field at fault."""
    if not isinstance(record, dict | Mapping):
        raise InputError('a document must be an object with fields, such as {"text": "..."}')
    names = tuple(record)
    columns = columns_of(names, options)
    if "text" not in columns:
        raise InputError(f"the field {no_text_column(names, options)}")
    fields = fields_of(record, columns)
    if "date" in fields:
        try:
            fields["date"] = normal_date(fields["date"], options.date_order)
        except InputError as error:
            raise InputError(f"the field 'date': {error}") from None
    return document_from_fields(fields, fallback_id)


def fields_of(
    record: Mapping[str, object], columns: Columns, faults: list[str] | None = None
) -> dict[str, Any]:
    """Each field's value from the first of its columns that has one. The date is still as given.

    Given a list of `faults`, a bad value outside the text is noted there instead of raising.
    """
    fields: dict[str, Any] = {}
    for field, names in columns.items():
        for name in names:
            value = record[name]
            if field not in _OFFSET_FIELDS:
                try:
                    value = _as_text(value, name, "\n\n" if field == "text" else ", ")
                except InputError as error:
                    # Many services nest a whole object under this name, to mean something else.
                    if field == "parent":
                        continue
                    if faults is None or (field == "text" and name == names[0]):
                        raise
                    faults.append(str(error))
                    continue
            if value is not None and value != "":
                fields[field] = value
                break
    return fields


def document_from_fields(fields: Mapping[str, Any], fallback_id: str) -> Document:
    """Fills in what `fields_of` left open, given a date that is already normal."""
    own_id, text, url = fields.get("id", ""), fields.get("text", ""), fields.get("url", "")
    return Document(
        own_id if own_id.strip() else fallback_id,
        text,
        fields.get("title", ""),
        url,
        fields.get("date", ""),
        fields.get("source") or (url and host_of(url)),
        _language_code(fields["language"][:40]) if "language" in fields else "",
        _page_starts(fields["pages"], len(text)) if "pages" in fields else (),
        fields.get("parent", ""),
        _blocks(fields["blocks"], len(text)) if "blocks" in fields else (),
    )


def _as_text(value: object, name: str, separator: str, depth: int = 0) -> str:
    if isinstance(value, str):
        try:
            value.isascii() or value.encode()
        except UnicodeEncodeError:
            # One character for one, so that the caller's offsets hold.
            return _SURROGATE.sub("\ufffd", value)
        return str(value)
    # Data frames spell an empty cell NaN, the one value that differs from itself.
    if value is None or (isinstance(value, float) and value != value):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, Number | date | time | timedelta) and not isinstance(value, bool):
        return str(value)
    if depth < 3 and isinstance(value, list | tuple):
        parts = (_as_text(part, name, separator, depth + 1) for part in value)
        return separator.join(filter(None, parts))
    if depth < 3 and isinstance(value, Mapping):
        for key in _WRAPPER_KEYS:
            if key in value:
                return _as_text(value[key], name, separator, depth + 1)
    raise InputError(f"the field {name!r} must be text, a number or a list of them")


def host_of(url: str) -> str:
    """The outlet that a URL implies."""
    url = url.strip()
    try:
        host = urlsplit(f"//{url}" if url.startswith("www.") else url).hostname
    except ValueError:
        return ""
    return (host or "").removeprefix("www.")


@lru_cache(maxsize=256)
def _language_code(name: str) -> str:
    """en-GB, eng and English are "en". What names no language is left to be detected."""
    match = _LANGUAGE_TAG.fullmatch(name.strip().lower())
    if match is None or len(match[1]) == 2:
        return match[1] if match else ""
    import pycountry

    languages = pycountry.languages
    language = (
        languages.get(alpha_3=match[1])
        or languages.get(bibliographic=match[1])
        or languages.get(name=match[1])
    )
    return getattr(language, "alpha_2", "")


def _page_starts(value: object, length: int) -> tuple[int, ...]:
    """A column called "pages" is more often a count or a range, which says nothing of offsets."""
    if not isinstance(value, list | tuple) or any(type(start) is not int for start in value):
        return ()
    in_order = list(value) == sorted(value)
    return tuple(value) if value and in_order and value[0] == 0 and value[-1] <= length else ()


def _blocks(value: object, length: int) -> tuple[Block, ...]:
    """Other programs keep their own things under "blocks"; only [start, end, kind] lists count."""
    try:
        blocks = msgspec.convert(value, tuple[Block, ...])
    except msgspec.ValidationError:
        return ()
    offsets = [0, *(offset for block in blocks for offset in (block.start, block.end)), length]
    return blocks if all(a <= b for a, b in pairwise(offsets)) else ()
