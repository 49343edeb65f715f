"""Someone else's core. It gets the user's own words, and its text is analysed as it is read."""

import re
from collections.abc import Sequence

from summarizer.backends.protocols import Mapped
from summarizer.backends.remote.fields import Field, date_bounds
from summarizer.backends.remote.layout import Layout
from summarizer.backends.remote.nodes import Params, Reply
from summarizer.backends.remote.rows import RowReader
from summarizer.backends.remote.typed import TOKEN, written_plan
from summarizer.backends.solr.connection import Connection
from summarizer.backends.solr.state import CoreState
from summarizer.backends.solr.syntax import NOTHING, any_of, escaped, literal, quoted
from summarizer.documents import Document
from summarizer.text.analysis import Analysed
from summarizer.text.cache import AnalysisCache
from summarizer.text.query import Phrase, Plan, Query
from summarizer.text.query.patterns import is_pattern, start_of


class ForeignCore:
    def __init__(self, connection: Connection, state: CoreState) -> None:
        self.state, self._connection = state, connection
        schema, self.handler = state.schema, state.handler
        layout = Layout(
            schema.field, schema.in_use, schema.key, self._draw, state.total, connection.options
        )
        self._layout, self._reader, self._id = layout, RowReader(layout), layout.roles["id"][0]
        self.abilities = layout.abilities
        key = schema.field(schema.key) or self._id
        self.key = key.name if key.sortable else ""
        self._boosts, self.ranks_itself = self._searched()
        texts = layout.with_copies(layout.roles["text"] + layout.roles["title"])
        worded = [f for f in (*texts, *self._boosts) if f in self._boosts and f.kind == "words"]
        self.terms_field = (worded or list(self._boosts))[0].name
        names, notes = layout.described(self._boosts)
        names["search"] += " (as the core's /select handler searches them)" * self.ranks_itself
        if not self.key:
            notes.append(f"id: {key.name} cannot be sorted by, so ties are in Solr's own order.")
        notes += filter(None, [state.warning])
        self.mapped: Mapped | None = Mapped(names, notes, self._reader.example)

    def plans(self, query: Query) -> dict[Plan, str]:
        return {written_plan(query): ""}

    def phrase(self, phrase: Phrase) -> str:
        each = (f"{_in_field(f, phrase)}^{boost:f}" for f, boost in self._boosts.items())
        return f"({' '.join(each)})"

    def word(self, word: str) -> str:
        return self.phrase((word,))

    def with_ids(self, ids: list[str]) -> str:
        if self._id.kind == "number":
            # Solr refuses to look for anything but a number that fits the field.
            is_long = "Long" in self.state.schema.class_of(self._id.name)
            numbers = filter(re.compile(r"-?[0-9]{1,19}").fullmatch, ids)
            ids = [key for key in numbers if abs(int(key)) < 2 ** (63 if is_long else 31)]
        return any_of(self._id.name, ids) if ids else NOTHING

    def source_field(self) -> str:
        return self._layout.source_field().name

    def date_filter(self, since: str, until: str) -> str:
        field = self._layout.date_field(for_sorting=False)
        first, past = (quoted(one) if one else "*" for one in date_bounds(field, since, until))
        return f"{escaped(field.name)}:[{first} TO {past}}}"

    def date_order(self) -> tuple[str, str]:
        field = self._layout.date_field(for_sorting=True)
        return field.name, f"field({quoted(field.name)},min)" if field.has_lists else field.name

    def probe(self) -> Params:
        return {}

    def updated(self, reply: Reply) -> "ForeignCore":
        return self

    def field_list(self) -> str:
        # In `fl`, "dc:title" renames a field and "2nd" starts a number, but a pattern finds them.
        names = [self.state.schema.key or self._id.name, *self._reader.names]
        return ",".join(re.sub(r"[^\w.]|^[\d.]", "?", name) for name in dict.fromkeys(names))

    def documents(self, rows: list[Reply]) -> list[Document]:
        key = self.state.schema.key
        return [self._reader.document(row, str(row.get(key, ""))) for row in rows]

    def analysed(self, rows: list[Reply], cache: AnalysisCache) -> list[Analysed]:
        return cache.analysed(self.documents(rows))

    def _draw(self, having: Sequence[str], start: int, count: int) -> list[Reply]:
        query = " ".join(f"{escaped(name)}:*" for name in having) or "*:*"
        params = self.handler.standard(query) | {"start": start, "rows": count, "fl": "*"}
        rows: list[Reply] = self._connection.select(params)["response"]["docs"]
        return rows

    def _searched(self) -> tuple[dict[Field, float], bool]:
        """The fields to search with their boosts, and whether they are the handler's own."""
        layout, handler, schema = self._layout, self.handler, self.state.schema
        if chosen := layout.chosen_search():
            return chosen, False
        configured = {
            field: boost
            for name, boost in handler.query_fields or [(handler.default_field, 1.0)]
            if name in self.state.held
            and (field := schema.field(name))
            and field.kind in ("words", "string")
        }
        worded = [field for field in configured if field.kind == "words"]
        # A `df` that misses some of the text is a leftover, and the application sends its own.
        covered = all(layout.covers(configured, field) for field in layout.roles["text"])
        if worded and (handler.query_fields or covered):
            return configured, handler.reads_words
        others = [field for field in layout.open_to_search() if field.kind == "words"]
        copies = layout.with_copies(layout.roles["text"] + layout.roles["title"])
        catch_all = [field for field in others if field in copies and schema.gathers(field)]
        return layout.usual_search(worded + (catch_all or others)), False


def _in_field(field: Field, phrase: Phrase) -> str:
    if is_pattern(phrase):
        return f"{escaped(field.name)}:{literal(start_of(phrase[0]))}*"
    if field.has_positions or field.kind != "words":
        return f"{escaped(field.name)}:{quoted(' '.join(phrase))}"
    # A field without positions can only say that it has every word.
    words = [f"+{escaped(field.name)}:{literal(word)}" for word in TOKEN.findall(" ".join(phrase))]
    return f"({' '.join(words) or NOTHING})"
