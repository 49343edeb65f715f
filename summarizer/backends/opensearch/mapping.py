"""The fields of an index, from its mapping and settings."""

import json
from collections.abc import Iterator
from fnmatch import fnmatchcase

from msgspec import Struct, structs

from summarizer.backends.remote.fields import Field, Kind
from summarizer.backends.remote.nodes import Reply

ID = "_id"
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("text", "match_only_text", "search_as_you_type"), "words"),
    **dict.fromkeys(("keyword", "constant_keyword", "wildcard"), "string"),
    **dict.fromkeys(("date", "date_nanos"), "date"),
    **dict.fromkeys(("long", "integer", "short"), "number"),
}


class Mapping(Struct, frozen=True):
    """Of all the indices behind a URL. Where they differ on a field, the first decides."""

    indices: int
    fields: dict[str, Field]
    # The nested object that a field is in, which a query must name.
    paths: dict[str, str]
    has_source: bool
    # Fields that are stored apart from `_source`.
    stored: frozenset[str]
    # The setting index.query.default_field, as patterns with boosts.
    default_fields: tuple[str, ...]
    # That of the alias, as JSON.
    filters: tuple[str, ...]

    def default_search(self) -> dict[Field, float]:
        """The text fields that the owner has named for searching, if any."""
        return {
            field: float(choice.partition("^")[2] or 1)
            for choice in self.default_fields
            for name, field in self.fields.items()
            if choice != "*" and fnmatchcase(name, choice.partition("^")[0])
            if field.searchable and field.kind in ("words", "string")
        }


def read_mapping(indices: Reply, name: str) -> Mapping:
    fields = {ID: Field(ID, "id", "string", searchable=False, sortable=False, countable=False)}
    paths: dict[str, str] = {}
    stored: set[str] = set()
    default_fields: list[str] = []
    filters = []
    for _, index in sorted(indices.items()):
        for field, traits, path in _fields_in(index["mappings"], "", ""):
            fields.setdefault(field.name, field)
            paths |= {field.name: path} if path else {}
            stored |= {field.name} if traits.get("store") else set()
        chosen = index["settings"]["index"].get("query", {}).get("default_field", [])
        default_fields += chosen.split(",") if isinstance(chosen, str) else chosen
        filters.append(json.dumps(index["aliases"].get(name, {}).get("filter", "")))
    sources = [index["mappings"].get("_source", {}) for index in indices.values()]
    return Mapping(
        len(indices),
        fields,
        paths,
        all(source.get("enabled", True) for source in sources),
        frozenset(stored),
        tuple(dict.fromkeys(choice.strip() for choice in default_fields)),
        # A filter that only some of the indices have protects nothing.
        tuple(filters[:1] if len(set(filters)) == 1 else ()),
    )


def _fields_in(holder: Reply, prefix: str, path: str) -> Iterator[tuple[Field, Reply, str]]:
    for own_name, traits in holder.get("properties", {}).items():
        name, kind = prefix + own_name, traits.get("type", "object")
        if kind in ("object", "nested"):
            yield from _fields_in(traits, f"{name}.", name if kind == "nested" else path)
            continue
        others = {f"{name}.{key}": other for key, other in traits.get("fields", {}).items()}
        copies = (*others, *traits.get("copy_to", ()))
        yield structs.replace(_field(name, traits, path), copies=copies), traits, path
        for other_name, other in others.items():
            yield structs.replace(_field(other_name, other, path), returned=False), other, path


def _field(name: str, traits: Reply, path: str) -> Field:
    kind = _KINDS.get(traits["type"], "other")
    has_values = kind not in ("words", "other") and traits.get("doc_values", True) and not path
    return Field(
        name,
        name,
        kind,
        searchable=traits.get("index", True) and (kind == "words" or not path),
        returned=kind != "other",
        sortable=has_values,
        countable=has_values and traits.get("index", True),
        has_positions=traits.get("index_options") not in ("docs", "freqs"),
    )
