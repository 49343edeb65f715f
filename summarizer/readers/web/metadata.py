"""What a page says about itself: its headline, address, outlet and language."""

import json
import re
from collections.abc import Iterator
from html import unescape
from typing import Any
from unicodedata import normalize

from lxml import html

from summarizer.readers.records import host_of
from summarizer.readers.web.page_dates import publication_date

_TITLE_NAMES = "citation_title ld:headline og:title dc.title dcterms.title twitter:title"
_OUTLET_NAMES = "og:site_name ld:publisher citation_journal_title dc.publisher dcterms.publisher"
_LANGUAGE_NAMES = "dc.language dcterms.language ld:inlanguage og:locale content-language"
_URL_NAMES = "og:url ld:url dc.identifier dcterms.identifier"
_SEPARATOR = re.compile(r"(\s+[|–—·•»«:/-]{1,2}\s+|\s*[|｜]\s*|\s*_(?=[^\x00-\x7f]))")
_ARTICLE_TYPE = re.compile("Article|Posting|Report|Review|Recipe|Book|Thesis")
_MOST_HEADINGS = 30
_LONGEST_TITLE = 500


def stated_by(page: html.HtmlElement) -> dict[str, str]:
    """trafilatura's metadata is not used: it guesses at dates and takes any h1 for the title."""
    meta = _meta_tags(page) | _linked_data(page)

    def values(names: str) -> list[str]:
        return [meta[name] for name in names.split() if name in meta]

    urls = [*page.xpath("//link[@rel='canonical']/@href"), *values(_URL_NAMES)]
    url = next((url.strip() for url in urls if "://" in url), "")
    outlets = [name for name in values(_OUTLET_NAMES) if "://" not in name]
    titles = [*values(_TITLE_NAMES), _tidy(page.xpath("string(//title[not(ancestor::svg)])"))]
    # An outlet's name can have its slogan after it.
    outlet = _SEPARATOR.split(outlets[0])[0] if outlets else ""
    site_names = {_key(name) for name in (*outlets, outlet, *host_of(url).split(".")[:-1]) if name}
    title, heading = _headline(page, [each[:_LONGEST_TITLE] for each in titles if each], site_names)
    languages = [page.get("lang"), page.get("xml:lang"), *values(_LANGUAGE_NAMES)]
    return {
        "title": title,
        "url": url,
        "date": publication_date(page, meta, heading, url),
        "source": outlet,
        "language": next(filter(None, languages), ""),
    }


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, normalize("NFC", text).casefold()))


def _meta_tags(page: html.HtmlElement) -> dict[str, str]:
    """By name in lower case. Of several with one name, the first counts."""
    return {
        name.lower().replace("dc:", "dc.").replace("dcterms:", "dcterms."): content
        for tag in reversed(page.xpath("//meta"))
        for attribute in ("property", "name", "itemprop", "http-equiv")
        for name in tag.get(attribute, "").split()
        if (content := _tidy(tag.get("content", "")))
    }


def _linked_data(page: html.HtmlElement) -> dict[str, str]:
    """The JSON-LD of the page's article, or else of the page, under names such as ld:headline."""
    things: list[dict[str, Any]] = []
    for script in page.xpath("//script[@type='application/ld+json']/text()"):
        try:
            things += _things(json.loads(script.strip().removesuffix(";"), strict=False))
        except (ValueError, RecursionError):
            # Templates leave stray commas and quotes; the date is still worth having.
            dates = re.findall(r'"datePublished"\s*:\s*"([^"]+)"', script)
            things += [{"@type": "WebPage", "datePublished": date} for date in dates[:1]]
    articles = [thing for thing in things if _ARTICLE_TYPE.search(str(thing.get("@type")))]
    pages = [thing for thing in things if "Page" in str(thing.get("@type", "Page"))]
    stated = {}
    for thing in (*pages[:1], *articles[:1]):
        for name, value in thing.items():
            text = value.get("name") if isinstance(value, dict) else value
            if isinstance(text, str) and text.strip():
                stated[f"ld:{name.lower()}"] = _tidy(unescape(text))
    return stated


def _things(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for item in value:
            yield from _things(item)
    elif isinstance(value, dict):
        if "@graph" not in value:
            yield value
        yield from _things([value.get("@graph"), value.get("mainEntity")])


def _headline(
    page: html.HtmlElement, titles: list[str], site_names: set[str]
) -> tuple[str, html.HtmlElement | None]:
    """The heading that the page's titles bear out, or else a title without the site's name."""
    headings = [
        (text, element)
        for element in [*page.iter("h1"), *page.iter("h2")][:_MOST_HEADINGS]
        if (text := _tidy(element.text_content()).rstrip("¶"))
        and _key(text) not in site_names
        and not element.xpath(".//a[@href='/'] | ancestor::a[@href='/']")
    ]
    for title in titles:
        longest_part = max(map(len, map(_key, _SEPARATOR.split(title))))
        enough = min(longest_part, 0.6 * len(_key(title)))
        in_title = [each for each in headings if _key(each[0]) in _key(title)]
        for text, element in sorted(in_title, key=lambda each: -len(each[0])):
            # A site's name or a section's can be a heading too, but is seldom the longer part.
            is_whole = len(_key(text)) >= enough
            is_first = element.tag == "h1" and title.startswith(text) and len(in_title) == 1
            if is_whole or (is_first and _SEPARATOR.match(title, len(text))):
                return text, element
    main = [each for each in headings if each[1].tag == "h1"]
    in_article = [each for each in main if each[1].xpath("ancestor::article")]
    if len(in_article) == 1:
        return in_article[0]
    text, heading = main[0] if main else ("", None)
    own_titles = (_without_site(title, site_names) for title in titles)
    return next(filter(None, (*own_titles, text, *titles)), ""), heading


def _without_site(title: str, site_names: set[str]) -> str:
    parts = _SEPARATOR.split(title)
    while len(parts) > 1 and (
        _key(parts[-1]).removeprefix("the") in site_names
        or _key(parts[-1]) in site_names
        # Unlike a dash, these are no punctuation of a headline.
        or (parts[-2].strip() in "|｜_·•»" and len(parts[-1]) < len(parts[0]))
    ):
        del parts[-2:]
    return "".join(parts[2:] if _key(parts[0]) in site_names else parts)
