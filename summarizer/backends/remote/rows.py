"""The stored fields of a foreign hit -> a document."""

import re
from contextlib import suppress

from summarizer.backends.remote.fields import Field
from summarizer.backends.remote.layout import Layout
from summarizer.backends.remote.nodes import Reply
from summarizer.backends.remote.sample import date_in, values_in
from summarizer.caches import SizedCache
from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.records import document_from_fields

_TAGS = "p|div|span|a|b|i|u|em|strong|sub|sup|li|ul|ol|h[1-6]|td|table|section|article|body|html"
_MARKUP = re.compile(rf"</(?:{_TAGS})>|<br ?/?>|<p>|&(?:amp|nbsp|quot|lt|#\d+);", re.IGNORECASE)
_OPENS_WITH_TAG = re.compile(rf"\s*<(?:{_TAGS}|!doctype)[\s>]", re.IGNORECASE)
# A field holds HTML if this share of its values has markup. Fewer are texts about HTML.
_HTML_SHARE = 0.2
_CACHED_CHARS = 6_000_000


class RowReader:
    def __init__(self, layout: Layout) -> None:
        self._roles = layout.roles
        shown = layout.roles["text"] + layout.roles["title"]
        self._html = {f.name for f in shown if layout.sample.share(f, _MARKUP.search) > _HTML_SHARE}
        # A text in several languages is kept in fields that differ only in their affixes.
        self._variants = {
            one.name: [
                other for other in layout.roles["text"] if other.plain_name == one.plain_name
            ]
            for one in layout.roles["text"]
        }
        # Parsing HTML for each hit would cost more than its digest.
        self._parsed = SizedCache[str, Reply](_CACHED_CHARS)
        self.names = list(dict.fromkeys(f.name for found in self._roles.values() for f in found))
        rows = layout.sample.drawn
        texts = [row for row in rows if any(f.name in row for f in layout.roles["text"][:1])]
        self.example = self.document((texts or rows)[0], "") if rows else None

    def document(self, row: Reply, fallback_id: str) -> Document:
        fields: Reply = {}
        for role, candidates in self._roles.items():
            for field in candidates:
                if values := values_in(row.get(field.name)):
                    fields |= self._read(role, field, values, row)
                    break
        return document_from_fields(fields, fallback_id)

    def _read(self, role: str, field: Field, values: list[str], row: Reply) -> Reply:
        if role == "date":
            # The earliest, by which a list of dates is sorted too.
            return {role: min(filter(None, map(date_in, values)), default="")}
        if role == "title":
            return {role: self._plain(field, ", ".join(dict.fromkeys(values)))["text"]}
        if role != "text":
            return {role: values[0]}
        variants = ("\n\n".join(values_in(row.get(f.name))) for f in self._variants[field.name])
        return self._plain(field, "\n\n".join(dict.fromkeys(filter(None, variants))))

    def _plain(self, field: Field, text: str) -> Reply:
        """The text without its markup, and the blocks that the markup shows."""
        if not ((field.name in self._html or _OPENS_WITH_TAG.match(text)) and _MARKUP.search(text)):
            return {"text": text}
        if (parsed := self._parsed.get(text)) is None:
            from summarizer.readers.structure.paragraphs import text_and_blocks
            from summarizer.readers.web import markup

            parsed = {"text": text}
            with suppress(InputError):
                parsed = text_and_blocks(markup.paragraphs_of(markup.parse(text)))
            self._parsed.put(text, parsed, 2 * len(text))
        return parsed
