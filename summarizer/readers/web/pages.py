"""HTML pages: their articles, without menus and footers."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from itertools import groupby

from lxml import html

from summarizer.documents import Document
from summarizer.readers.encoding import TextFile
from summarizer.readers.files import Found, NoTextError, Problem
from summarizer.readers.options import ReadOptions
from summarizer.readers.structure.paragraphs import Paragraph
from summarizer.readers.structure.record import read_paragraphs
from summarizer.readers.web import markup
from summarizer.readers.web.metadata import stated_by

_SURROUNDINGS = (
    "//nav | //footer[not(ancestor::blockquote)] | //button | //select | //svg | //iframe"
    " | //*[@role='navigation' or @role='banner' or @role='contentinfo']"
    " | //body/header[not(.//h1)]"
    " | //*[(@id | @class)[re:test(., '^((site|page|main)[-_])?(nav|menu|footer|sidebar)$')]]"
    # A list of nothing but links is a menu.
    " | //ul[not(ancestor::article | .//text()[normalize-space()][not(ancestor::a)])]"
)
# On less text than this, trafilatura gives up and runs all of a page's words together.
_SHORT_PAGE_CHARACTERS = 400
_SHORTEST_PROSE = 80
_MATCHED_CHARACTERS = 30
_CONTAINERS = ("article", "section", "div", "main", "body", "td", "html")
_DIGITS = re.compile(r"\d+")

_Placed = tuple[html.HtmlElement, Paragraph]


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    file = TextFile(found.path, options)
    page = markup.parse(file.read())
    stated = stated_by(page)
    paragraphs = _articles(deepcopy(page)) or markup.paragraphs_of(page)
    if not paragraphs:
        raise NoTextError("has no text; if scripts fill the page, print it to PDF from a browser")
    yield from read_paragraphs(found, options, paragraphs, stated)
    yield from file.remarks()


def _articles(page: html.HtmlElement) -> list[Paragraph]:
    """trafilatura chooses the paragraphs. Their text and kinds come from the page's own markup."""
    regular_expressions = {"re": "http://exslt.org/regular-expressions"}
    hidden_words = f"//p//*{markup.HIDDEN} | //p{markup.HIDDEN}"
    for element in page.xpath(f"{_SURROUNDINGS} | {hidden_words}", namespaces=regular_expressions):
        if element.getparent() is not None and not element.xpath(".//main | .//article"):
            element.drop_tree()
    extracted = _extracted(deepcopy(page))
    placed = list(markup.placed_paragraphs(page))
    if sum(map(len, extracted)) < _SHORT_PAGE_CHARACTERS or len(extracted) < 2:
        marked = page.xpath("//main") or page.xpath("//article[not(ancestor::article)]")
        inside = {element for holder in marked for element in holder.iter()}
        plain = [paragraph for holder, paragraph in placed if holder in inside or not marked]
        is_all = sum(len(each.text) for each in plain) < 1.2 * sum(map(len, extracted))
        if plain and (marked or is_all):
            return plain
    chosen = _with_gaps_filled(placed, _with_other_articles(placed, _matches(placed, extracted)))
    kept = [
        paragraph for (_, paragraph), is_chosen in zip(placed, chosen, strict=True) if is_chosen
    ]
    is_matched = 2 * sum(len(each.text) for each in kept) > sum(map(len, extracted))
    return kept if is_matched else [Paragraph(text) for text in extracted]


def _extracted(page: html.HtmlElement) -> list[str]:
    # Importing trafilatura makes urllib3 warn of a proxy library that reading files never needs.
    with warnings.catch_warnings(action="ignore"):
        from trafilatura import bare_extraction

    # Without favor_recall, lists and short paragraphs of the article itself go missing.
    article = bare_extraction(page, include_comments=False, fast=True, favor_recall=True)
    body = getattr(article, "body", None)
    return [] if body is None else [paragraph.text for paragraph in markup.paragraphs_of(body)]


def _matches(placed: list[_Placed], extracted: list[str]) -> list[bool]:
    """Whether each paragraph was extracted. A label that repeats counts as often as it was."""
    left = Counter(end for text in extracted for end in _ends(text))
    matches = []
    for _, paragraph in placed:
        ends = _ends(paragraph.text)
        is_long = len(paragraph.text) > _SHORTEST_PROSE
        matches.append(any(end in left if is_long else left[end] > 0 for end in ends))
        left.subtract(end for end in ends if end in left)
    return matches


def _ends(text: str) -> tuple[str, str]:
    """A paragraph is known by either end, since the two readings differ in marks and spaces."""
    letters = "".join(filter(str.isalpha, text)) or "".join(text.split())
    return letters[:_MATCHED_CHARACTERS], letters[-_MATCHED_CHARACTERS:]


def _container(holder: html.HtmlElement) -> html.HtmlElement:
    return holder if holder.tag in _CONTAINERS else next(holder.iterancestors(*_CONTAINERS), holder)


def _place_in_template(container: html.HtmlElement) -> tuple[tuple[str, str], ...]:
    """The tags and first classes from the root down, which each post of a page has alike."""
    return tuple(
        (element.tag, _DIGITS.sub("", "".join(element.get("class", "").split()[:1])))
        if element.tag != "article"
        else ("article", "")
        for element in (container, *container.iterancestors())
    )


def _prose_indexes(placed: list[_Placed]) -> list[int]:
    """Of the paragraphs that are long, even without the share of their block that is links."""

    @cache
    def unlinked_share(holder: html.HtmlElement) -> float:
        linked = sum(len(link.text_content()) for link in holder.iterchildren("a"))
        return 1 - linked / len(holder.text_content()) if linked else 1

    return [
        index
        for index, (holder, paragraph) in enumerate(placed)
        if paragraph.kind is None and len(paragraph.text) * unlinked_share(holder) > _SHORTEST_PROSE
    ]


def _with_other_articles(placed: list[_Placed], chosen: list[bool]) -> list[bool]:
    """trafilatura stops at one article. A newsletter or a thread has more, built the same way."""
    containers = [_container(holder) for holder, _ in placed]
    places = {container: _place_in_template(container) for container in set(containers)}
    prose = _prose_indexes(placed)
    read = {containers[index] for index in prose if chosen[index]}
    read_places = {places[container] for container in read}
    unread = {
        containers[index] for index in prose if places[containers[index]] in read_places
    } - read
    # An article's heading and its notes can lie in other containers than its paragraphs.
    unread |= {
        element
        for container in unread
        for article in container.xpath("ancestor-or-self::article[1]")
        if read.isdisjoint(article.iter())
        for element in article.iter(*_CONTAINERS)
    }
    return [was or container in unread for was, container in zip(chosen, containers, strict=True)]


def _with_gaps_filled(placed: list[_Placed], chosen: list[bool]) -> list[bool]:
    """trafilatura drops or rewrites headings, code and tables that stand inside an article."""
    filled = list(chosen)
    for is_chosen, group in groupby(range(len(placed)), chosen.__getitem__):
        gap = list(group)
        if not is_chosen and gap[-1] + 1 < len(placed):
            for index in gap:
                is_inside = gap[0] > 0
                filled[index] = is_inside and placed[index][1].kind in ("code", "formula", "table")
            holder, last = placed[gap[-1]]
            # A heading that is a link belongs to another article.
            if last.kind == "heading" and not holder.xpath("ancestor::a | a[normalize-space()]"):
                filled[gap[-1]] = True
    return filled
