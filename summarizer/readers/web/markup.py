"""HTML -> text, with a blank line between its blocks."""

from collections.abc import Iterator

from lxml import etree, html

from summarizer.errors import InputError

# HTML's own, then the names that trafilatura gives them.
_BLOCK_NAMES = (
    "address article aside blockquote caption dd details div dl dt figcaption figure footer "
    "h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul "
    "head item list quote row"
)
_BLOCKS = frozenset(_BLOCK_NAMES.split())
_CELLS = frozenset({"td", "th", "cell"})
_LINE_BREAKS = frozenset({"br", "lb"})
_UNSEEN = ("script", "style", "template", "title")
# Stand-ins that survive the collapsing of white space, and that no parsed tree can hold.
_BLOCK_END, _LINE_END, _CELL_END = "\x01", "\x02", "\x03"


def parse(markup: str) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root = etree.fromstring(markup.encode(errors="replace"), parser)
    # Past its limit the parser drops the rest of the page without raising.
    if any("depth" in error.message.lower() for error in parser.error_log):
        raise InputError("is nested too deeply (the limit is 2,048 levels)")
    return html.Element("html") if root is None else root


def text_of(root: html.HtmlElement) -> str:
    etree.strip_elements(root, *_UNSEEN, with_tail=False)
    blocks = map(_tidy, "".join(_pieces(root)).split(_BLOCK_END))
    return "\n\n".join(filter(None, blocks))


def _pieces(root: html.HtmlElement) -> Iterator[str]:
    open_pres = 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        step = 1 if event == "start" else -1
        if element.tag in _CELLS:
            yield _CELL_END
        elif element.tag in _BLOCKS:
            open_pres += step * (element.tag == "pre")
            yield _BLOCK_END
        elif element.tag in _LINE_BREAKS and event == "start":
            yield _LINE_END
        text = (element.text if event == "start" else element.tail) or ""
        yield text.replace("\n", _LINE_END) if open_pres else text


def _tidy(block: str) -> str:
    cells = filter(None, (cell.strip() for cell in block.split(_CELL_END)))
    lines = [" ".join(line.split()) for line in " | ".join(cells).split(_LINE_END)]
    return "\n".join(lines).strip()
