"""reStructuredText, through docutils, which may open no other file and pass on no raw markup."""

import re
from collections.abc import Iterator
from copy import copy
from textwrap import dedent

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser
from docutils.transforms.references import Substitutions

from summarizer.documents import BlockKind, Document
from summarizer.errors import InputError
from summarizer.readers.encoding import TextFile
from summarizer.readers.files import Found, Problem
from summarizer.readers.limits import MAX_RST_MARKS
from summarizer.readers.options import ReadOptions
from summarizer.readers.structure.paragraphs import Paragraph, table_row
from summarizer.readers.structure.record import read_paragraphs, stated_fields
from summarizer.readers.structure.superscripts import raised, with_powers

# These come from no configuration file.
_DEFAULTS = frontend.get_default_settings(Parser)
_SILENT = 5
_SETTINGS = {
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "report_level": _SILENT,
    "halt_level": _SILENT,
    "syntax_highlight": "none",
}
_KINDS: dict[str, BlockKind] = {
    "title": "heading",
    "subtitle": "heading",
    "rubric": "heading",
    "term": "heading",
    "literal_block": "code",
    "doctest_block": "code",
    "option_list": "table",
    "field_list": "table",
    "math_block": "formula",
    "caption": "caption",
    "attribution": "caption",
    "footnote": "note",
    "citation": "references",
}
_UNSEEN = (nodes.comment, nodes.substitution_definition, nodes.label, nodes.raw, nodes.image)
# A header as in e-mail, which PEPs and Pelican's articles have.
_HEADER = re.compile(r"(?:[\w-]+:(?: .*)?\n(?:[ \t]+\S.*\n)*){2,}\n")
# docutils leaves Sphinx's roles as they were written: :func:`~os.getcwd`, :ref:`text <label>`.
_ROLE = re.compile(r":[\w:+.-]+:`[~!]?(.*?)(?:\s*<[^<>]*>)?`", re.DOTALL)
_INLINE_MARKUP = re.compile(r"(?<!\S)[*`|]+[^\s*`|]|[^\W_]_(?!\w)")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_DIRECTIVE = re.compile(r"\.\. +([\w:+.-]+) ?::(.*)((?:\n[ \t]+:[\w-]+:.*)*)")
_DIRECTIVES_WITHOUT_TEXT = re.compile(r"raw|include|literalinclude|toctree|index|highlight|auto\w+")
_DIRECTIVES_OF_CODE = re.compile(r"code.*|sourcecode|doctest|test\w+|ipython|productionlist|math")


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    file = TextFile(found.path, options)
    text = file.read().lstrip("\n")
    # docutils takes quadratic time over the markup of one paragraph.
    if any(len(_INLINE_MARKUP.findall(each)) > MAX_RST_MARKS for each in _BLANK_LINE.split(text)):
        raise InputError(f"has more than {MAX_RST_MARKS:,} marks of inline markup in a paragraph")
    tree = _parse(text, has_header=_HEADER.match(text) is not None)
    opening = tree.next_node(lambda node: isinstance(node, nodes.paragraph | nodes.field_list))
    header = opening if isinstance(opening, nodes.field_list) else None
    fields = dict(map(_field, header.children)) if header else {}
    record = stated_fields(fields)
    if title := tree.next_node(nodes.title):
        record.setdefault("title", _text(title))
    yield from read_paragraphs(found, options, _paragraphs(tree, None, header), record)
    yield from file.remarks()


def _parse(text: str, *, has_header: bool = False) -> nodes.document:
    settings = copy(_DEFAULTS)
    vars(settings).update(_SETTINGS)
    # docutils drops a whole file for one long line; a paragraph may well be one.
    settings.line_length_limit = max([settings.line_length_limit, *map(len, text.split("\n"))])
    tree = utils.new_document("", settings)
    Parser(rfc2822=has_header).parse(text, tree)
    Substitutions(tree).apply()
    return tree


def _paragraphs(
    node: nodes.Node, kind: BlockKind | None, header: nodes.Node | None = None
) -> Iterator[Paragraph]:
    if isinstance(node, _UNSEEN):
        return
    kind = kind or ("front" if node is header else _KINDS.get(type(node).__name__))
    if kind == "heading" and isinstance(node.parent, nodes.table):
        kind = "caption"
    if isinstance(node, nodes.system_message):
        for source in node.findall(nodes.literal_block):
            yield from _unparsed(source.astext(), kind)
    elif isinstance(node, nodes.field):
        yield Paragraph(": ".join(_field(node)), kind)
    elif isinstance(node, nodes.row):
        yield from table_row(list(_paragraphs(cell, kind)) for cell in node.children)
    elif isinstance(node, nodes.FixedTextElement):
        yield Paragraph(node.astext().strip(), kind)
    elif isinstance(node, nodes.TextElement):
        if text := _text(node):
            yield Paragraph(text, kind or _kind_of_lone_inline(node))
    else:
        for child in node.children:
            yield from _paragraphs(child, kind, header)


def _kind_of_lone_inline(node: nodes.Element) -> BlockKind | None:
    kinds: dict[type, BlockKind] = {nodes.reference: "references", nodes.literal: "code"}
    return kinds.get(type(node.children[0])) if len(node.children) == 1 else None


def _unparsed(source: str, kind: BlockKind | None) -> Iterator[Paragraph]:
    """The text of what docutils could not read, which is mostly one of Sphinx's directives."""
    directive = _DIRECTIVE.match(source)
    if directive is None:
        # A heading with too short a line under it is kept anyway, and quoted in the warning.
        if source.count("\n") > 2:
            yield Paragraph(source.strip(), kind or "table")
        return
    name, argument, body = directive[1], directive[2].strip(), dedent(source[directive.end() :])
    if _DIRECTIVES_OF_CODE.fullmatch(name):
        yield Paragraph(body.strip(), kind or "code")
    elif not _DIRECTIVES_WITHOUT_TEXT.fullmatch(name):
        yield from _paragraphs(_parse(argument), kind or "heading")
        yield from _paragraphs(_parse(body), kind)


def _field(field: nodes.Node) -> tuple[str, str]:
    name, body = field.children
    return name.astext(), " ".join(paragraph.text for paragraph in _paragraphs(body, None))


def _text(node: nodes.Node) -> str:
    text = " ".join(with_powers(_inline(node)).split())
    return re.sub(r" ?\0", "", text)


def _inline(node: nodes.Node) -> str:
    if isinstance(node, nodes.footnote_reference):
        return "\0"  # It goes together with the space before it.
    if isinstance(node, nodes.citation_reference):
        return f"[{node.astext()}]"
    if isinstance(node, nodes.problematic):
        role = _ROLE.fullmatch(node.astext())
        return role[1] if role else node.astext()
    if isinstance(node, nodes.Text):
        return node.astext()
    text = "".join(map(_inline, node.children))
    return raised(text) if isinstance(node, nodes.superscript) else text
