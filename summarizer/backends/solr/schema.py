"""A foreign core's schema, and which of its fields hold the parts of a document."""

from collections import Counter
from collections.abc import Mapping
from fnmatch import fnmatchcase

from msgspec import Struct

from summarizer.backends.solr.connection import Reply
from summarizer.errors import BackendError
from summarizer.readers.columns import USUAL_NAMES, plain_name

_SUGGESTED = ("text", "title", "url", "date", "source", "language")


class Field(Struct, frozen=True):
    name: str
    # The name without what made it match a dynamic field: "title" for "title_txt_en".
    bare_name: str
    # The class of its type, such as "TextField".
    kind: str
    indexed: bool
    returned: bool

    @property
    def has_words(self) -> bool:
        return self.kind.endswith("TextField")

    @property
    def has_dates(self) -> bool:
        return self.kind in ("DatePointField", "TrieDateField")


class Schema:
    def __init__(self, schema: Reply, sample: list[Reply]) -> None:
        """The sample of documents shows which fields are in use, dynamic ones included."""
        self._schema, self.sample = schema, sample
        self._types = {one["name"]: one for one in schema["fieldTypes"]}
        self._declared = {one["name"]: one for one in schema["fields"]}
        self._dynamic = sorted(schema.get("dynamicFields", ()), key=lambda one: -len(one["name"]))
        self._sizes: Counter[str] = Counter()
        for row in sample:
            self._sizes.update({name: len(str(value)) for name, value in row.items()})
        self.key: str = schema.get("uniqueKey", "")

    def field(self, name: str) -> Field | None:
        matching = (one for one in self._dynamic if fnmatchcase(name, one["name"]))
        declared = self._declared.get(name) or next(matching, None)
        if declared is None:
            return None
        traits = self._types[declared["type"]] | declared
        prefix, star, suffix = declared["name"].partition("*")
        from_doc_values = traits.get("docValues") and traits.get("useDocValuesAsStored", True)
        return Field(
            name,
            name.removeprefix(prefix).removesuffix(suffix) if star else name,
            traits["class"].rpartition(".")[2],
            traits.get("indexed", True),
            bool(name in self._sizes or traits.get("stored", True) or from_doc_values),
        )

    def with_copies(self, field: Field) -> list[Field]:
        """The field, then those that Solr copies it into."""
        names = []
        for copy in self._schema.get("copyFields", ()):
            if fnmatchcase(field.name, copy["source"]):
                prefix, _, suffix = copy["source"].partition("*")
                matched = field.name.removeprefix(prefix).removesuffix(suffix)
                names.append(copy["dest"].replace("*", matched))
        return [field, *filter(None, map(self.field, names))]

    def named(self, role: str, name: str) -> Field:
        field = self.field(name)
        if field is None:
            raise BackendError(f"Solr has no field {name!r} for the {role}. {self.advice(role)}")
        if role != "search" and not field.returned:
            raise BackendError(
                f"Solr's field {name!r} is not stored, so the {role} cannot be read from it. "
                + self.advice(role)
            )
        return field

    def mapping(self, chosen: Mapping[str, str]) -> dict[str, Field]:
        """The field for each role: the one chosen, or else a suggestion."""
        chosen = {"id": self.key} | dict(chosen)
        fields = {role: self.named(role, name) for role, name in chosen.items() if name}
        for role in _SUGGESTED:
            if role not in chosen and (field := self._by_name(role, fields)):
                fields[role] = field
        in_use = [field for field in self._candidates(fields) if field.name in self._sizes]
        if "text" not in fields and (prose := [field for field in in_use if field.has_words]):
            fields["text"] = prose[0]
        dates = [field for field in in_use if field.has_dates]
        if "date" not in chosen and "date" not in fields and len(dates) == 1:
            fields["date"] = dates[0]
        for role in ("id", "text"):
            if role not in fields:
                raise BackendError(
                    f"Solr has no stored field that seems to hold the {role}. {self.advice(role)}"
                )
        return fields

    def advice(self, role: str) -> str:
        if not self.sample:
            return (
                "The core shows no documents. Hitgist fills only cores made from its own "
                "configset; see hitgist create-collection."
            )
        names = ", ".join(sorted(name for name in self._sizes if not name.startswith("_"))[:30])
        return f"Choose one with --solr-field {role}=NAME; the documents have {names}."

    def _by_name(self, role: str, taken: dict[str, Field]) -> Field | None:
        usual = USUAL_NAMES[role].split()
        found = [field for field in self._candidates(taken) if plain_name(field.bare_name) in usual]
        # Schemas often declare fields that no document has. Such a text would find nothing.
        if role == "text" and self.sample:
            found = [field for field in found if field.name in self._sizes]
        return min(
            found,
            key=lambda f: (f.name not in self._sizes, usual.index(plain_name(f.bare_name))),
            default=None,
        )

    def _candidates(self, taken: dict[str, Field]) -> list[Field]:
        """Readable fields that have no role yet, those with the most text first."""
        names = dict.fromkeys([*dict(self._sizes.most_common()), *self._declared])
        fields = filter(None, map(self.field, names))
        return [field for field in fields if field.returned and field not in taken.values()]
