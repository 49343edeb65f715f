"""What templates need besides their data."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from urllib.parse import quote

from flask import Flask
from markupsafe import Markup

from summarizer.documents import Span
from webapp import phrases


def install(app: Flask) -> None:
    shared = phrases.counted, phrases.date_text, phrases.safe_url, phrases.support_text
    app.jinja_env.filters |= {f.__name__: f for f in (*shared, marked, document_url, span_url)}


def marked(text: str, marks: Iterable[tuple[int, int]]) -> Markup:
    """Escaped text with these stretches marked. Neighbouring words share one mark."""
    parts: list[str] = []
    position = 0
    for start, end in marks:
        gap = text[position:start]
        if parts and gap in ("", " ", "-"):
            parts[-1] = gap
        else:
            parts += escape(gap), "<mark>"
        parts += escape(text[start:end]), "</mark>"
        position = end
    return Markup("".join(parts) + escape(text[position:]))


@lru_cache(1024)
def document_url(key: str) -> str:
    return f"/document?id={quote(key)}"


def span_url(span: Span) -> str:
    return f"{document_url(span.id)}&start={span.start}&end={span.end}#span"
