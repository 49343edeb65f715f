"""Markdown, with its front matter."""

import re
import tomllib
from collections.abc import Iterator
from datetime import date
from html import escape

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from summarizer.documents import Document
from summarizer.readers.encoding import TextFile
from summarizer.readers.files import Found, Problem
from summarizer.readers.options import ReadOptions
from summarizer.readers.structure.record import read_paragraphs, stated_fields
from summarizer.readers.web import markup

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.{0,20000}?)\n\1[ \t]*(?:\n|\Z)", re.DOTALL)
# Past its nesting limit the parser drops text; its default of 20 is a list ten levels deep.
_MARKDOWN = (
    MarkdownIt("commonmark", {"maxNesting": 200})
    .enable(["table", "strikethrough"])
    .use(footnote_plugin, inline=False, move_to_end=False)
)
_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)[^<>]*>")
_NEED_NO_CLOSING = frozenset({"br", "hr", "img", "wbr", "input", "source", "col", "meta", "link"})
# Left open, these would make all that follows their own raw text.
_SWALLOWING = re.compile(
    r"<(?=(script|style|textarea|title|template|iframe|xmp|noembed|noframes|plaintext)\b|!--)", re.I
)


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    file = TextFile(found.path, options)
    stated, body = _split_front_matter(file.read())
    page = markup.parse(_as_html(body))
    paragraphs = markup.paragraphs_of(page)
    for paragraph in paragraphs:
        if paragraph.kind is None and paragraph.text[:2] == paragraph.text[-2:] == "$$":
            paragraph.kind = "formula"
    record = stated_fields(stated)
    record.setdefault("title", " ".join(page.xpath("string(//h1)").split()))
    yield from read_paragraphs(found, options, paragraphs, record)
    yield from file.remarks()


def _as_html(body: str) -> str:
    tokens = _MARKDOWN.parse(body)
    for token in tokens:
        if token.type == "html_block":
            token.content = _with_open_tags_as_text(token.content)
        elif token.type.startswith("footnote_reference_"):
            token.tag, token.attrs = "div", {"role": "doc-footnote"} if token.nesting > 0 else {}
        elif token.children:
            token.children = [child for child in token.children if child.type != "footnote_ref"]
            _show_lone_tags(token.children)
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _show_lone_tags(inline: list[Token]) -> None:
    """A tag that its paragraph never closes is being talked about: "a <script> tag", "<name>"."""
    tags = [
        (token, tag[1], tag[2].lower())
        for token in inline
        if token.type == "html_inline" and (tag := _TAG.match(token.content))
    ]
    closed = {name for _, slash, name in tags if slash} | _NEED_NO_CLOSING
    for token, _, name in tags:
        if name not in closed and ("=" not in token.content or _SWALLOWING.match(token.content)):
            token.content = escape(token.content)


def _with_open_tags_as_text(block: str) -> str:
    closed = {tag[2].lower() for tag in _TAG.finditer(block) if tag[1]}
    last_comment_end = block.rfind("-->")

    def shown(opening: re.Match[str]) -> str:
        name = opening[1]
        is_closed = name.lower() in closed if name else opening.start() < last_comment_end
        return "<" if is_closed else "&lt;"

    mended = _SWALLOWING.sub(shown, block)
    # Markdown took the rest of the file for that tag's content, and left it unparsed.
    is_swallowed = mended.lstrip().startswith("&lt;")
    return _as_html(mended) if is_swallowed else mended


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
