"""A core made from solr_config. It holds our terms and analyses, as the embedded index does."""

import re
from collections import defaultdict
from typing import Any

import msgspec
from msgspec import Struct

from summarizer.backends.protocols import Abilities, Mapped, Record, date_number
from summarizer.backends.remote.nodes import Params, Reply
from summarizer.backends.solr.connection import facet, is_partial
from summarizer.backends.solr.handler import Handler
from summarizer.backends.solr.syntax import any_of, quoted
from summarizer.documents import Block, Document
from summarizer.text.analysis import Analysed, unpack
from summarizer.text.cache import AnalysisCache
from summarizer.text.languages import ENGLISH, index_terms
from summarizer.text.query import Phrase, Plan, Query, plan
from summarizer.text.query.patterns import PATTERN_SCORE, is_pattern

# The schema's name is this prefix and its format.
SCHEMA_PREFIX = "hitgist-"
FORMAT_VERSION = 1
# Lucene's BM25 leaves out the factor k1 + 1, which the embedded index keeps.
SCORE_SCALE = 2.2

# The fields of a document that have a field in the schema.
_FIELDS = ("id", "text", "title", "url", "date", "source", "language", "pages")
# A short array in MessagePack opens with one of these. A bare analysis opens with its version.
_BUNDLE_MARKS = range(0x90, 0xA0)
LONG_ENTRY = "long"
# Lucene refuses a doc value of more than 32,766 bytes.
_MAX_ENTRY_BYTES = 32_000


class _Stored(Struct):
    analysis: bytes = b""


class _Bundle(Struct, array_like=True):
    """What the field `analysis` holds. A core's schema is fixed, so it takes in newer fields."""

    analysis: bytes
    parent: str = ""
    blocks: tuple[Block, ...] = ()
    # An entry that is too long for its own field, which then holds LONG_ENTRY.
    entry: str = ""


def _bundle_in(row: Reply) -> _Bundle:
    stored = msgspec.convert(row, _Stored).analysis
    if stored and stored[0] in _BUNDLE_MARKS:
        return msgspec.msgpack.decode(stored, type=_Bundle)
    return _Bundle(stored)


def _document_in(row: Reply, bundle: _Bundle) -> Document:
    fields = {"text": "", "parent": bundle.parent, "blocks": bundle.blocks}
    return msgspec.convert(fields | row, Document)


def entry_in(row: Reply) -> str:
    """The row has the fields `entry` and `analysis`."""
    return _bundle_in(row).entry or row.get("entry", "")


def row_of(record: Record) -> dict[str, Any]:
    document = record.document
    row = {name: value for name in _FIELDS if (value := getattr(document, name))}
    is_long = len(record.entry.encode()) > _MAX_ENTRY_BYTES
    bundle = _Bundle(record.analysis, document.parent, document.blocks, record.entry * is_long)
    if document.date:
        row["date_number"] = date_number(document.date)
    return row | {
        "terms": record.terms,
        "terms_language": record.language,
        "analysis": msgspec.msgpack.encode(bundle),
        "entry": LONG_ENTRY if is_long else record.entry,
    }


class OwnCore:
    mapped: Mapped | None = None
    abilities = Abilities()
    handler = Handler()
    ranks_itself = False
    key = "id"
    terms_field = "terms"

    def __init__(self, languages: tuple[str, ...] = (ENGLISH,)) -> None:
        self._languages = languages

    def plans(self, query: Query) -> dict[Plan, str]:
        plans = defaultdict(list)
        for language in self._languages:
            plans[plan(query, language)].append(language)
        return {
            one: any_of("terms_language", languages) if len(plans) > 1 else ""
            for one, languages in plans.items()
        }

    def phrase(self, phrase: Phrase) -> str:
        if is_pattern(phrase):
            pattern = re.sub(r"[^\w?*]", r"\\\g<0>", phrase[0])
            return f"(terms:{pattern})^={PATTERN_SCORE / SCORE_SCALE:f}"
        return f"terms:{quoted(' '.join(phrase))}"

    def word(self, word: str) -> str:
        return self.phrase(tuple(index_terms([word], ENGLISH)))

    def with_ids(self, ids: list[str]) -> str:
        return any_of("id", ids)

    def source_field(self) -> str:
        return "source"

    def date_filter(self, since: str, until: str) -> str:
        return f"date_number:[{date_number(since)} TO {date_number(until, '9')}]"

    def date_order(self) -> tuple[str, str]:
        return "date_number", "date_number"

    def probe(self) -> Params:
        """Each search also lists the languages, matched or not, so that none is ever missed."""
        every_value = {"facet.method": "enum", "facet.mincount": 0, "facet.limit": -1}
        return {"facet": "true", "facet.field": "terms_language"} | every_value

    def updated(self, reply: Reply) -> "OwnCore":
        found = {name for name, _ in facet(reply, "fields").get("terms_language", ())}
        if is_partial(reply):
            found.update(self._languages)
        languages = tuple(sorted(found)) or (ENGLISH,)
        return self if languages == self._languages else OwnCore(languages)

    def field_list(self) -> str:
        return ",".join((*_FIELDS, "analysis"))

    def documents(self, rows: list[Reply]) -> list[Document]:
        return [_document_in(row, _bundle_in(row)) for row in rows]

    def analysed(self, rows: list[Reply], cache: AnalysisCache) -> list[Analysed]:
        bundles = list(map(_bundle_in, rows))
        documents = list(map(_document_in, rows, bundles))
        return cache.analysed(documents, [unpack(bundle.analysis) for bundle in bundles])
