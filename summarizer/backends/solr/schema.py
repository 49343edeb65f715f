"""A foreign core's schema."""

from fnmatch import fnmatchcase

from msgspec import Struct

from summarizer.backends.remote.fields import Field, Kind
from summarizer.backends.remote.nodes import RemoteFault, Reply
from summarizer.backends.solr.connection import Connection

# By how the class of a field's type ends.
_KINDS: dict[tuple[str, ...], Kind] = {
    ("TextField",): "words",
    ("StrField", "UUIDField"): "string",
    ("DatePointField", "DateField", "DateRangeField"): "date",
    ("IntPointField", "IntField", "LongPointField", "LongField"): "number",
}


class Schema(Struct, frozen=True):
    name: str
    key: str
    # Declarations by name or pattern, with what their types add. Longer patterns come first.
    declared: dict[str, Reply]
    dynamic: dict[str, Reply]
    classes: dict[str, str]
    copy_rules: list[Reply]
    # The fields in the index, dynamic ones included, or else the declared ones.
    in_use: list[str]

    def field(self, name: str) -> Field | None:
        if not (traits := self._traits(name)):
            return None
        type_class = self.classes[traits["type"]]
        kinds = (kind for ends, kind in _KINDS.items() if type_class.endswith(ends))
        kind: Kind = next(kinds, "other")
        indexed, doc_values = traits["indexed"], traits.get("docValues", False)
        uninverted = indexed and traits.get("uninvertible", True)
        return Field(
            name,
            _starred(name, traits["name"]),
            kind,
            searchable=indexed or (doc_values and kind != "words"),
            returned=traits["stored"] or doc_values,
            sortable=kind not in ("words", "other")
            and not type_class.endswith("RangeField")
            and (doc_values or (uninverted and not traits["multiValued"])),
            countable=doc_values or uninverted,
            has_lists=traits["multiValued"],
            has_positions=not (traits["omitTermFreqAndPositions"] or traits["omitPositions"]),
            is_clock=str(traits.get("default", "")).startswith("NOW"),
            copies=tuple(
                rule["dest"].replace("*", _starred(name, rule["source"]))
                for rule in self.copy_rules
                if _matches(name, rule["source"]) and rule["dest"] != name
            ),
        )

    def class_of(self, name: str) -> str:
        return self.classes[self._traits(name)["type"]]

    def gathers(self, field: Field) -> bool:
        """Whether several fields are copied into this one."""
        sources = [rule["source"] for rule in self.copy_rules if rule["dest"] == field.name]
        return len(sources) > 1 or any("*" in source for source in sources)

    def _traits(self, name: str) -> Reply:
        matching = (one for key, one in self.dynamic.items() if name and _matches(name, key))
        return self.declared.get(name) or next(matching, {})


def read_schema(connection: Connection, schema: Reply) -> Schema:
    declared = connection.read("schema/fields", showDefaults="true")["fields"]
    dynamic = connection.read("schema/dynamicfields", showDefaults="true")["dynamicFields"]
    try:
        index = connection.read("admin/luke", numTerms="0", includeIndexFieldFlags="false")
    except RemoteFault as fault:
        # A proxy or a permission may close it. The sample then finds the common fields.
        if fault.status not in (400, 401, 403, 404):
            raise
        index = {}
    return Schema(
        schema.get("name", ""),
        schema.get("uniqueKey", ""),
        {one["name"]: one for one in declared},
        {one["name"]: one for one in sorted(dynamic, key=lambda one: -len(one["name"]))},
        {one["name"]: one.get("class", "") for one in schema["fieldTypes"]},
        schema.get("copyFields", []),
        sorted(index.get("fields") or [one["name"] for one in declared]),
    )


def _matches(name: str, pattern: str) -> bool:
    return name == pattern or ("*" in pattern and fnmatchcase(name, pattern))


def _starred(name: str, pattern: str) -> str:
    """What the pattern's star stands for."""
    prefix, star, suffix = pattern.partition("*")
    return name.removeprefix(prefix).removesuffix(suffix) if star else name
