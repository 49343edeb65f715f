"""Markdown, with its front matter."""

import re
import tomllib
from collections.abc import Iterator
from datetime import date

import yaml
from markdown_it import MarkdownIt

from summarizer.documents import Document
from summarizer.readers.columns import columns_of
from summarizer.readers.encoding import read_text
from summarizer.readers.files import Found, Problem
from summarizer.readers.options import DEFAULT_OPTIONS, ReadOptions
from summarizer.readers.prose.plain import title_of
from summarizer.readers.records import fields_of
from summarizer.readers.rows import read_record
from summarizer.readers.web import markup

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.{0,20000}?)\n\1[ \t]*(?:\n|\Z)", re.DOTALL)
# Past its nesting limit the parser drops text; its default of 20 is a list ten levels deep.
_MARKDOWN = MarkdownIt("commonmark", {"maxNesting": 200}).enable(["table", "strikethrough"])


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    stated, body = _split_front_matter(read_text(found.path, options))
    page = markup.parse(_MARKDOWN.render(body))
    text = markup.text_of(page)
    record = fields_of(stated, columns_of(tuple(stated), DEFAULT_OPTIONS))
    heading = " ".join(page.xpath("string(//h1)").split())
    record |= {
        "id": "",
        "text": text,
        "title": record.get("title") or heading or title_of(text, found),
    }
    return read_record(found, options, record)


def _split_front_matter(text: str) -> tuple[dict[str, object], str]:
    """What looks like front matter but does not parse as such stays in the text."""
    match = _FRONT_MATTER.match(text)
    if match is None:
        return {}, text
    try:
        # The base loader builds nothing but text, so "lang: no" is Norwegian and not False.
        values = (
            tomllib.loads(match[2]) if match[1] == "+++" else yaml.load(match[2], yaml.BaseLoader)
        )
    except (yaml.YAMLError, tomllib.TOMLDecodeError):
        # Most often a title with a colon in it and no quotes around it.
        pairs = [line.partition(": ") for line in match[2].splitlines() if line.strip()]
        values = (
            {key: value.strip() for key, _, value in pairs} if all(p[1] for p in pairs) else None
        )
    if not isinstance(values, dict):
        return {}, text
    stated = {key: value for key, value in values.items() if isinstance(value, str | date)}
    return dict(stated), text[match.end() :]
