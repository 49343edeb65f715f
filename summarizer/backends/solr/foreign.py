"""Someone else's core. It gets the user's own words, and its text is analysed as it is read."""

import re
from collections.abc import Mapping

from summarizer.backends.solr.connection import Params, Reply
from summarizer.backends.solr.core import escaped, quoted
from summarizer.backends.solr.foreign_plan import written_plan
from summarizer.backends.solr.schema import Field, Schema
from summarizer.documents import Document
from summarizer.errors import BackendError, InputError
from summarizer.readers import normal_date
from summarizer.readers.records import document_from_fields, fields_of
from summarizer.text.analysis import Analysed
from summarizer.text.cache import AnalysisCache
from summarizer.text.languages import ENGLISH, index_terms
from summarizer.text.query import Phrase, Plan, Query

_TITLE_BOOST = 2
_ISO_DATE = re.compile(r"\d{4}(-\d\d){0,2}([T ].*)?")
_START_OF_YEAR = "0000-01-01T00:00:00Z"
_PERIODS = {4: "YEAR", 7: "MONTH", 10: "DAY"}
_NUMBER_BITS = {"IntPointField": 31, "TrieIntField": 31, "LongPointField": 63, "TrieLongField": 63}


class ForeignCore:
    writable = False

    def __init__(self, schema: Schema, chosen: Mapping[str, str]) -> None:
        self._schema = schema
        self._mapping = schema.mapping({r: name for r, name in chosen.items() if r != "search"})
        self.fields = {role: field.name for role, field in self._mapping.items()}
        self.key = schema.key or self.fields["id"]
        self._boosts = self._searched(chosen.get("search", ""))
        self.terms_field = next(iter(self._boosts))
        self.source_field = next(
            (field.name for field in self._with_copies("source") if field.kind == "StrField"), ""
        )

    def plans(self, query: Query) -> dict[Plan, str]:
        return {written_plan(query): ""}

    def phrase(self, phrase: Phrase) -> str:
        text = quoted(" ".join(phrase))
        each = (f"{escaped(name)}:{text}^{boost}" for name, boost in self._boosts.items())
        return f"({' '.join(each)})"

    def word(self, word: str) -> str:
        return self.phrase((word,))

    def our_terms(self, counts: list[tuple[str, int]]) -> list[tuple[str, int]]:
        stems = index_terms([term for term, _ in counts], ENGLISH)
        commonest: dict[str, int] = {}
        for stem, (_, count) in zip(stems, counts, strict=True):
            commonest.setdefault(stem, count)
        return list(commonest.items())

    def date_field(self) -> str:
        field = self._mapping.get("date")
        if field and (field.has_dates or self._sorts_as_dates(field)):
            return field.name
        raise InputError(
            "This Solr has no field of dates to filter or sort by (--solr-field date=NAME)."
        )

    def date_range(self, since: str, until: str) -> str:
        if not self._mapping["date"].has_dates:
            return f"[{quoted(since or '0')} TO {quoted(until + '~')}]"
        end = f"{_instant(until)}+1{_PERIODS.get(len(until), 'SECOND')}" if until else "*"
        return f"[{_instant(since) if since else '*'} TO {end}}}"

    def can_be_id(self, key: str) -> bool:
        bits = _NUMBER_BITS.get(self._mapping["id"].kind)
        return not bits or (bool(re.fullmatch(r"-?[0-9]{1,19}", key)) and abs(int(key)) < 2**bits)

    def probe(self) -> Params:
        return {}

    def updated(self, reply: Reply) -> "ForeignCore":
        return self

    def field_list(self, with_analysis: bool) -> str:
        return ",".join([self.key, *self.fields.values()])

    def documents(self, rows: list[Reply]) -> list[Document]:
        return list(map(self._document, rows))

    def analysed(self, rows: list[Reply], cache: AnalysisCache) -> list[Analysed]:
        return cache.analysed(self.documents(rows))

    def _document(self, row: Reply) -> Document:
        values: Reply = {}
        for role, name in self.fields.items():
            value = row.get(name)
            # A list of texts is joined, but two URLs or dates joined would be neither.
            is_single = isinstance(value, list) and role not in ("text", "title")
            values[role] = row[name][:1] if is_single else value
        fields = fields_of(values, {role: (role,) for role in values})
        try:
            fields["date"] = normal_date(fields.get("date", "").removesuffix("T00:00:00Z"))
        except InputError:
            # The core is not ours to mend, and the text is still worth reading.
            fields["date"] = ""
        return document_from_fields(fields, str(row.get(self.key, "")))

    def _searched(self, chosen: str) -> dict[str, int]:
        """The fields to search, with their boosts. Text is often indexed only as a copy."""
        if chosen:
            return {self._schema.named("search", n.strip()).name: 1 for n in chosen.split(",")}
        boosts: dict[str, int] = {}
        for role, boost in (("text", 1), ("title", _TITLE_BOOST)):
            searchable = [f for f in self._with_copies(role) if f.indexed and f.has_words]
            if searchable:
                boosts.setdefault(searchable[0].name, boost)
            elif role == "text":
                raise BackendError(
                    f"Solr's field {self.fields[role]!r} is not indexed as words. "
                    "Name the fields to search with --solr-field search=NAME,NAME."
                )
        return boosts

    def _with_copies(self, role: str) -> list[Field]:
        return self._schema.with_copies(self._mapping[role]) if role in self._mapping else []

    def _sorts_as_dates(self, field: Field) -> bool:
        values = [row[field.name] for row in self._schema.sample if row.get(field.name)]
        return field.kind == "StrField" and all(_ISO_DATE.fullmatch(str(v)) for v in values)


def _instant(date: str) -> str:
    return date.removesuffix("Z") + _START_OF_YEAR[len(date.removesuffix("Z")) :]
