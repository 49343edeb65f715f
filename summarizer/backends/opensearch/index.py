"""One index as Hitgist reads it: what to ask of a hit, and how to order ties."""

import re
from collections.abc import Iterator, Sequence

from summarizer.backends.opensearch.connection import Connection
from summarizer.backends.opensearch.mapping import ID, Mapping
from summarizer.backends.protocols import Mapped
from summarizer.backends.remote.fields import Field
from summarizer.backends.remote.layout import Layout
from summarizer.backends.remote.nodes import Params, RemoteFault, Reply
from summarizer.backends.remote.rows import RowReader
from summarizer.documents import Document

# Sorting by _id loads every id into the server's memory, so it is asked only of a small index.
_MOST_SORTED_BY_ID = 100_000
_MOST_DOC_VALUES = 100
_ISO_DATE = re.compile(r"\d{4}(-\d\d|$)")


class Index:
    def __init__(self, connection: Connection, mapping: Mapping, total: int, warning: str) -> None:
        self._connection, self.mapping, self.total = connection, mapping, total
        fields = mapping.fields
        self.layout = layout = Layout(fields.get, fields, ID, self._draw, total, connection.options)
        self._reader, self._id = RowReader(layout), layout.roles["id"][0]
        chosen = layout.chosen_search() or mapping.default_search()
        self.boosts = chosen or layout.usual_search(self._others())
        self.wanted = self._asking_for(self._reader.names)
        self.ties = self._ties()
        names, notes = layout.described(self.boosts)
        if not self.ties:
            notes.append("id: no keyword field holds it, so ties are in OpenSearch's own order.")
        self.mapped = Mapped(names, [*notes, *filter(None, [warning])], self._reader.example)

    def documents(self, hits: list[Reply]) -> list[Document]:
        return [self._reader.document(row, row[ID]) for row in map(self._row, hits)]

    def with_ids(self, ids: Sequence[str]) -> Params:
        """A query for these documents. It may match more."""
        if self._id.name == ID:
            own = [key.partition("/")[2] for key in ids] if self.mapping.indices > 1 else ids
            return {"ids": {"values": list(filter(None, own))}}
        exact = (f for f in self.layout.with_copies([self._id]) if f.kind != "words")
        name = next(exact, self._id).name
        each = [{"match": {name: {"query": key, "lenient": True}}} for key in ids]
        return {"bool": {"should": each}}

    def within(self, path: str, query: Params) -> Params:
        """The query, for fields in the nested object with this path or in none."""
        nested = {"path": path, "query": query, "score_mode": "max", "ignore_unmapped": True}
        return {"nested": nested} if path else query

    def _others(self) -> list[Field]:
        """The rest of what OpenSearch searches by default, less the keyword copies of text."""
        copies = {name for field in self.layout.in_use for name in field.copies}
        return [
            f for f in self.layout.open_to_search() if f.kind == "words" or f.name not in copies
        ]

    def _draw(self, having: Sequence[str], start: int, count: int) -> list[Reply]:
        paths = self.mapping.paths
        each = [self.within(paths.get(name, ""), {"exists": {"field": name}}) for name in having]
        names = [name for name, field in self.mapping.fields.items() if field.returned]
        body = self._asking_for(names) | {"from": start, "size": count}
        body["query"] = {"bool": {"should": each}}
        return list(map(self._row, self._connection.search(body)["hits"]["hits"]))

    def _asking_for(self, names: list[str]) -> Params:
        fields, names = self.mapping.fields, [name for name in names if name != ID]
        wanted: Params = {"_source": names if self.mapping.has_source else False}
        # `_source` has a date as it was sent, perhaps as 02/05/09 or as a number.
        if dates := [
            name for name in names if fields[name].kind == "date" and fields[name].sortable
        ]:
            iso = [{"field": name, "format": "strict_date_optional_time"} for name in dates]
            wanted["docvalue_fields"] = iso[:_MOST_DOC_VALUES]
        if stored := [name for name in names if name in self.mapping.stored]:
            wanted["stored_fields"] = stored
        return wanted

    def _row(self, hit: Reply) -> Reply:
        # Two indices may each have a document with the same id.
        row: Reply = {ID: f"{hit['_index']}/{hit[ID]}" if self.mapping.indices > 1 else hit[ID]}
        for name, value in _leaves("", hit.get("_source", {})):
            row.setdefault(name, []).append(value)
        for name, values in hit.get("fields", {}).items():
            sent = row.get(name, [None])[0]
            # A year or a month that was sent as such is not its first day.
            if not (isinstance(sent, str) and _ISO_DATE.match(sent)):
                row[name] = values
        return row

    def _ties(self) -> list[str]:
        """What to sort ties by, so that they come in the order of their ids."""
        twins = [f for f in self.layout.in_use if self.layout.sample.repeats([f], self._id) == 1]
        for field in self.layout.with_copies(twins):
            if field.sortable:
                return [field.name]
        if self.total > _MOST_SORTED_BY_ID:
            return []
        try:
            self._connection.search({"size": 1, "sort": [ID], "_source": False})
        except RemoteFault as fault:
            # Elasticsearch 8 refuses it by default, and with a 503 if a shard is lost as well.
            if fault.status != 400 and f" {ID} " not in str(fault):
                raise
            return []
        return ["_index"] * (self.mapping.indices > 1) + [ID]


def _leaves(name: str, value: object) -> Iterator[tuple[str, object]]:
    """The values inside objects and lists, under the dotted names that a mapping gives them."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(f"{name}.{key}" if name else key, inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(name, inner)
    elif value is not None:
        yield name, value
