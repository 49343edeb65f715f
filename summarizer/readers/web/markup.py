"""HTML -> paragraphs, each of the kind that its markup shows."""

import re
from collections.abc import Iterator

from lxml import etree, html

from summarizer.documents import BlockKind
from summarizer.errors import InputError
from summarizer.readers.structure.formulas import from_mathml
from summarizer.readers.structure.paragraphs import CELL_BREAK, PARAGRAPH_BREAK, Paragraph
from summarizer.readers.structure.superscripts import LOWER, RAISE, with_powers

# HTML's own, then the names that trafilatura gives them.
_BLOCK_NAMES = (
    "address article aside blockquote body caption center dd details div dl dt figcaption figure "
    "footer form h1 h2 h3 h4 h5 h6 header hr html li main nav ol p pre section summary table tr "
    "ul head item list quote row"
)
_BLOCKS = frozenset(_BLOCK_NAMES.split())
_CELLS = frozenset({"td", "th", "cell"})
_LINE_BREAKS = frozenset({"br", "lb"})
# An XPath condition.
HIDDEN = "[@hidden or contains(translate(@style, ' ', ''), 'display:none')]"
_UNSEEN = ("script", "style", "template", "title", "rt", "rp")
# Tags, then the class names, ARIA roles and EPUB types that publishing tools write.
_NAMES: dict[BlockKind, tuple[str, str]] = {
    "heading": ("h1 h2 h3 h4 h5 h6", "heading"),
    "code": ("pre", ""),
    "caption": ("caption figcaption", "caption wp-caption-text"),
    "contents": ("nav", "toc table-of-contents toctree-wrapper index"),
    "front": ("address", "byline author authors date dateline titlepage copyright-page colophon"),
    "note": ("", "footnote footnotes endnote endnotes rearnotes"),
    "references": ("", "references bibliography ref-list reflist"),
    "formula": ("", "equation formula"),
}
_KIND_BY_TAG = {tag: kind for kind, (tags, _) in _NAMES.items() for tag in tags.split()}
_KIND_BY_ROLE = {role: kind for kind, (_, roles) in _NAMES.items() for role in roles.split()}
# A page's wrappers have classes such as "index" or "toc" to say what kind of page it is.
_MOST_OF_A_PAGE = 0.7
_EMPTY_RAW_TEXT = re.compile(r"<(?:title|script|style|textarea|iframe)\b[^<>]*/>(?!\s*</)")
_NOTE_MARK = re.compile(r"\s*\[?(?:\d{1,3}|[*†‡↩︎¶#]+)\]?\s*")
# Stand-ins that survive the collapsing of white space, and that no parsed tree can hold.
_LINE_END, _CELL_END = "\x02", "\x03"
_BLANK_LINE = re.compile(rf"{_LINE_END}\s*{_LINE_END}")


def parse(markup: str) -> html.HtmlElement:
    # XHTML may close these in one tag, which HTML reads as opening them for the rest of the page.
    markup = _EMPTY_RAW_TEXT.sub("", markup)
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root = etree.fromstring(markup.encode(errors="replace"), parser)
    # Past its limit the parser drops the rest of the page without raising.
    if any("depth" in error.message.lower() for error in parser.error_log):
        raise InputError("is nested too deeply (the limit is 2,048 levels)")
    return html.Element("html") if root is None else root


def text_of(root: html.HtmlElement) -> str:
    return PARAGRAPH_BREAK.join(paragraph.text for paragraph in paragraphs_of(root))


def paragraphs_of(root: html.HtmlElement) -> list[Paragraph]:
    return [paragraph for _, paragraph in placed_paragraphs(root)]


def placed_paragraphs(root: html.HtmlElement) -> Iterator[tuple[html.HtmlElement, Paragraph]]:
    """Each paragraph, with the innermost block that holds it. The tree is altered on the way."""
    _flatten_formulas(root)
    etree.strip_elements(root, *_UNSEEN, with_tail=False)
    _drop_note_links(root)
    page_length = len("".join(root.itertext()))
    open_blocks: list[tuple[html.HtmlElement, BlockKind | None]] = [(root, None)]
    pieces: list[str] = []
    data_rows = {row for row in root.iter("tr", "row") if _holds_data(row)}
    row = None
    for event, element in etree.iterwalk(root, events=("start", "end")):
        starts = event == "start"
        if element.tag in _CELLS and row is not None:
            pieces.append(_CELL_END)
        elif row is not None and element is not row and element.tag in _BLOCKS:
            pieces.append(" ")
        elif element.tag in _BLOCKS or element.tag in _CELLS or element is root:
            holder, kind = open_blocks[-1]
            for text in _texts("".join(pieces), is_code=kind == "code"):
                yield holder, Paragraph(text, kind)
            pieces.clear()
            row = element if starts and element in data_rows else None
            if starts:
                own_kind = "table" if row is not None else _kind(element, page_length)
                open_blocks.append((element, kind or own_kind))
            else:
                open_blocks.pop()
        elif element.tag in _LINE_BREAKS and starts:
            pieces.append(_LINE_END)
        elif element.tag == "sup":
            pieces.append(RAISE if starts else LOWER)
        pieces.append((element.text if starts else element.tail) or "")


def _holds_data(row: html.HtmlElement) -> bool:
    """False for the rows of a table that only lays out a page."""
    cells = [cell for cell in row if cell.tag in _CELLS]
    if any(
        cell.xpath("(.//table | .//pre | .//h1 | .//h2 | .//p[2] | .//br[3])") for cell in cells
    ):
        return False
    return sum(any(map(str.strip, cell.itertext())) for cell in cells) > 1


def _kind(element: html.HtmlElement, page_length: int) -> BlockKind | None:
    if element.tag in _KIND_BY_TAG:
        return _KIND_BY_TAG[element.tag]
    if element.tag in ("p", "li") and not (element.text or "").strip() and len(element) == 1:
        only = element[0]
        if not (only.tail or "").strip():
            if only.tag == "code":
                return "code"
            if only.tag == "a" and only.get("href") and element.tag == "li":
                return "contents" if only.get("href").startswith("#") else "references"
    stated = " ".join(element.get(name, "") for name in ("class", "role", "epub:type"))
    for role in stated.replace("doc-", "").lower().split():
        if role in _KIND_BY_ROLE:
            length = len("".join(element.itertext()))
            is_wrapper = role in element.get("class", "") and length > _MOST_OF_A_PAGE * page_length
            return None if is_wrapper else _KIND_BY_ROLE[role]
    return None


def _flatten_formulas(root: html.HtmlElement) -> None:
    for formula in list(root.iter("math")):
        text, is_displayed = from_mathml(formula), formula.get("display") == "block"
        formula.clear(keep_tail=True)
        formula.tag, formula.text = "div" if is_displayed else "span", text
        formula.set("role", "formula")
    # KaTeX draws each formula a second time, beside its MathML.
    for drawing in root.xpath(".//span[@class='katex-html']"):
        drawing.clear(keep_tail=True)


def _drop_note_links(root: html.HtmlElement) -> None:
    """A raised link is a footnote's mark whatever it follows, and "¶" is a heading's anchor."""
    for link in root.xpath(".//a[contains(@href, '#')]"):
        text = "".join(link.itertext())
        is_raised = link.getparent().tag == "sup" or link.find("sup") is not None
        roles = link.get("role", "") + link.get("epub:type", "")
        if _NOTE_MARK.fullmatch(text) and (is_raised or "noteref" in roles or text[0] in "¶#↩"):
            link.clear(keep_tail=True)


def _texts(block: str, *, is_code: bool) -> Iterator[str]:
    if is_code:
        texts = [with_powers(block).replace(_LINE_END, "\n").replace(_CELL_END, " ").strip()]
    else:
        texts = [_tidy(part) for part in _BLANK_LINE.split(block)]
    return filter(None, texts)


def _tidy(text: str) -> str:
    cells = filter(None, (with_powers(cell.strip()).strip() for cell in text.split(_CELL_END)))
    lines = [" ".join(line.split()) for line in CELL_BREAK.join(cells).split(_LINE_END)]
    return "\n".join(lines).strip()
