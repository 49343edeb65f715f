"""What templates need besides their data."""

from collections.abc import Iterable
from html import escape

from flask import Flask
from markupsafe import Markup

from summarizer.documents import span_of
from webapp.output import phrases
from webapp.pages.citations import document_url, span_url

_PHRASES = """answer_title counted date_text difference_title first_text hit_name partial_claim
    place_text reading_text safe_url support_text value_text variant_remark"""


def install(app: Flask) -> None:
    app.jinja_env.globals |= {"tuple": tuple, "partial_text": phrases.PARTIAL}
    app.jinja_env.filters |= {name: getattr(phrases, name) for name in _PHRASES.split()}
    app.jinja_env.filters |= {f.__name__: f for f in (marked, document_url, span_url, span_of)}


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
