"""What word processors share: named styles that tell a paragraph's kind, and hidden text."""

import re

from summarizer.documents import BlockKind

HIDDEN_TEXT_REMARK = "has hidden text, which was left out"

# Word and LibreOffice store their own styles under English names, whatever their language.
_STYLE_NAMES: dict[BlockKind, re.Pattern[str]] = {
    "contents": re.compile(r"(?:toc|contents|index) ?\d|table of (?:contents|figures)"),
    "heading": re.compile(r"(?:toc )?heading ?\d*|title"),
    "front": re.compile(r"subtitle|authors?|date|affiliations?|byline|keywords|cover pages"),
    "code": re.compile(r"(?:html )?preformatted.*|(?:source )?code(?: block)?|verbatim|macro text"),
    "caption": re.compile(r"(?:\w+ ?)?caption|illustration|table|figure"),
    "references": re.compile(r"(?:endnote )?bibliograph(?:y|ies)(?: \d)?|references?"),
    "formula": re.compile(r"equation|formula"),
    "note": re.compile(r"(?:foot|end)note(?: text)?"),
}


def kind_of_style(name: str) -> BlockKind | None:
    name = name.lower()
    return next((kind for kind, names in _STYLE_NAMES.items() if names.fullmatch(name)), None)
