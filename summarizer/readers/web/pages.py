"""HTML pages: the article, without menus and footers."""

import re
import warnings
from collections.abc import Iterator
from copy import deepcopy
from unicodedata import normalize

from lxml import html

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.encoding import TextFile
from summarizer.readers.files import Found, Problem
from summarizer.readers.options import ReadOptions
from summarizer.readers.rows import read_record
from summarizer.readers.structure.record import title_of
from summarizer.readers.web import markup

# trafilatura's own metadata is not used: it guesses at dates, and day or month first with them.
_DATE_NAMES = (
    "article:published_time datepublished dc.date.issued dcterms.issued dc.date dcterms.date "
    "citation_publication_date citation_date pubdate publishdate publish-date date"
)
_SURROUNDINGS = (
    "//nav | //footer[not(ancestor::blockquote)]"
    " | //*[@role='navigation' or @role='banner' or @role='contentinfo']"
    " | //body/header[not(.//h1)]"
    " | //*[(@id | @class)[re:test(., '^((site|page|main)[-_])?(nav|menu|footer|sidebar)$')]]"
    # A list of nothing but links is a menu.
    " | //ul[not(ancestor::article | .//text()[normalize-space()][not(ancestor::a)])]"
)
# On less text than this, trafilatura gives up and runs all of a page's words together.
_SHORT_PAGE_CHARACTERS = 400


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    file = TextFile(found.path, options)
    page = markup.parse(file.read())
    record = _stated(page)
    text = _article(deepcopy(page)) or markup.text_of(page)
    if not text:
        raise InputError("has no text; if scripts fill the page, print it to PDF from a browser")
    record |= {"text": text, "title": record["title"] or title_of(text, found)}
    yield from read_record(found, options, record)
    yield from file.remarks()


def _article(page: html.HtmlElement) -> str:
    for element in page.xpath(
        _SURROUNDINGS, namespaces={"re": "http://exslt.org/regular-expressions"}
    ):
        if element.getparent() is not None and not element.xpath(".//main | .//article"):
            element.drop_tree()
    # Importing trafilatura makes urllib3 warn of a proxy library that reading files never needs.
    with warnings.catch_warnings(action="ignore"):
        from trafilatura import bare_extraction

    # Without favor_recall, lists and short paragraphs of the article itself go missing.
    article = bare_extraction(deepcopy(page), include_comments=False, fast=True, favor_recall=True)
    text = markup.text_of(getattr(article, "body", page))
    if len(text) >= _SHORT_PAGE_CHARACTERS and "\n" in text:
        return text
    marked = page.xpath("//main") or page.xpath("//article[not(ancestor::article)]")
    plain = "\n\n".join(map(markup.text_of, marked or [page])).strip()
    return plain if plain and (marked or len(plain) < 1.2 * len(text)) else text


def _stated(page: html.HtmlElement) -> dict[str, str]:
    """What the page says about itself."""
    meta = {
        (tag.get("property") or tag.get("name") or tag.get("itemprop") or "").lower(): content
        for tag in reversed(page.xpath("//meta"))
        if (content := tag.get("content", "").strip())
    }

    def first(path: str) -> str:
        return " ".join(page.xpath(f"string({path})").split())

    linked_data = " ".join(page.xpath("//script[@type='application/ld+json']/text()"))
    dates = [
        *(meta[name] for name in _DATE_NAMES.split() if name in meta),
        *re.findall(r'"datePublished"\s*:\s*"([^"]+)"', linked_data),
        first("//*[@itemprop='datePublished']/@datetime"),
        first("//article//time/@datetime"),
        first("//time[not(ancestor::aside | ancestor::nav | ancestor::footer)]/@datetime"),
    ]
    urls = [first("//link[@rel='canonical']/@href"), meta.get("og:url", "")]
    title, heading = first("//title[not(ancestor::svg)]"), first("//article//h1") or first("//h1")
    # A title is often the heading with the site's name after it.
    if heading and normalize("NFC", title).startswith(normalize("NFC", heading)):
        title = heading
    return {
        "title": meta.get("og:title") or title or heading,
        "url": next((url for url in urls if "://" in url), ""),
        "date": next(filter(None, dates), ""),
        "source": meta.get("og:site_name", ""),
        "language": page.get("lang") or page.get("xml:lang") or meta.get("og:locale", ""),
    }
