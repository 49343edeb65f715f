"""When a page was published. A page holds many dates, and a wrong one is worse than none."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, islice

from lxml import html

from summarizer.errors import InputError
from summarizer.readers.date_order import AmbiguousDateError
from summarizer.readers.dates import normal_date

_STANDARD_NAMES = (
    "article:published_time article:published ld:datepublished datepublished dc.date.issued "
    "dcterms.issued dc.date dcterms.date dc.date.created dcterms.created citation_publication_date "
    "citation_date pubdate publishdate publish-date date"
)
_OTHER_NAME = re.compile(r"pub(?:lish(?:ed)?|lication)?[-_.]?(?:date|time|at)$|ld:datecreated")
_DAY = (
    r"(?:19|20)\d\d[-/.年] ?\d\d?[-/.月] ?\d\d?日?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d"
    r"|\d\d?(?:\.|st|nd|rd|th|er)? (?:de )?[^\W\d]{3,10}\.?,? (?:de )?(?:19|20)\d\d"
    r"|[A-Za-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?,? (?:19|20)\d\d"
)
_DAY_IN_TEXT = re.compile(rf"(?<![A-Za-z\d])(?:{_DAY})(?!\d)")
_DATELINE = re.compile(rf"({_DAY}) ?(?:--|[–—])")
_DAY_IN_URL = re.compile(r"/((?:19|20)\d\d)[/-](\d\d)[/-](\d\d)[/-]")
_NAMED_FOR_DATES = re.compile(
    r"(?<![a-z])(?:post|entry|pub)?(?:date|time)|publish|byline|meta", re.I
)
_REVISED = re.compile(r"updat|modif|revis|review|edited|aktualis|mis à jour|更新", re.IGNORECASE)
_ELSEWHERE = re.compile(r"comment(?!ary)|related|sidebar|event|teaser", re.IGNORECASE)
_LONGEST_BYLINE = 120
_MOST_DATES = 50
_ELEMENTS_AFTER_HEADLINE = 300


def publication_date(
    page: html.HtmlElement, meta: Mapping[str, str], headline: html.HtmlElement | None, url: str
) -> str:
    """As the page writes it, from the most explicit statement that can be read; or ""."""
    marked = page.xpath("//*[@itemprop='datePublished' or @pubdate or contains(@class, 'dt-publ')]")
    candidates = chain(
        (meta[name] for name in _STANDARD_NAMES.split() if name in meta),
        (_stated_in(element) for element in marked[:_MOST_DATES] if not _is_elsewhere(element)),
        _beside(headline) if headline is not None else (),
        (value for name, value in meta.items() if _OTHER_NAME.search(name)),
        _only_time(page),
        ("-".join(day) for day in _DAY_IN_URL.findall(url)),
    )
    ambiguous = ""
    for candidate in candidates:
        try:
            # Templates print an empty date as the year 1 or as Unix time 0.
            if normal_date(candidate)[:10] not in ("", "0001-01-01", "1970-01-01"):
                return candidate
        except AmbiguousDateError:
            ambiguous = ambiguous or candidate
        except InputError:
            continue
    return ambiguous


def _text(element: html.HtmlElement) -> str:
    return " ".join(" ".join(element.itertext()).split())


def _stated_in(element: html.HtmlElement) -> str:
    day = _DAY_IN_TEXT.search(_text(element))
    return str(element.get("datetime") or element.get("content") or (day[0] if day else ""))


def _names(element: html.HtmlElement) -> str:
    return " ".join(element.get(name, "") for name in ("class", "id", "itemprop"))


def _is_elsewhere(element: html.HtmlElement) -> bool:
    """Whether it dates a comment, another article or an event."""
    for holder in (element, *element.iterancestors()):
        if holder.tag in ("article", "main", "body") and not holder.xpath("ancestor::article"):
            return holder.tag == "article" and "comment-" in _names(holder)
        if holder.tag in ("aside", "nav") or _ELSEWHERE.search(_names(holder)):
            return True
    return False


def _is_revision(element: html.HtmlElement) -> bool:
    names = _names(element)
    before = element.getprevious()
    label = (element.getparent().text if before is None else before.tail) or ""
    day = _DAY_IN_TEXT.search(text := _text(element))
    label = label[-30:] + (text[: day.start()] if day else text)
    return bool(_REVISED.search(label) or (_REVISED.search(names) and "publish" not in names))


def _beside(headline: html.HtmlElement) -> Iterator[str]:
    """The dates of the byline, which stands between the headline and the text, or just above."""
    paragraphs = 0
    for element in headline.xpath(f"following::*[position() < {_ELEMENTS_AFTER_HEADLINE}]"):
        if element.tag == "p" and len(text := _text(element)) > _LONGEST_BYLINE:
            if dateline := _DATELINE.match(text):
                yield dateline[1]
            # The first can be a standfirst, with the byline under it.
            if (paragraphs := paragraphs + 1) == 2:
                break
        elif _is_byline(element):
            yield _stated_in(element)
    # Outside an article, what stands above may be the masthead with today's date.
    if headline.xpath("ancestor::article"):
        above = (
            each for sibling in headline.itersiblings(preceding=True) for each in sibling.iter()
        )
        yield from map(_stated_in, filter(_is_byline, islice(above, 20)))


def _is_byline(element: html.HtmlElement) -> bool:
    return (
        (element.tag == "time" or _NAMED_FOR_DATES.search(_names(element)) is not None)
        and len(_text(element)) < _LONGEST_BYLINE
        and element.find(".//time") is None
        and not (_is_elsewhere(element) or _is_revision(element) or _is_in_sentence(element))
    )


def _is_in_sentence(element: html.HtmlElement) -> bool:
    paragraph = next(element.iterancestors("p", "li", "td"), None)
    text = "" if paragraph is None else _text(paragraph)
    return len(text) > _LONGEST_BYLINE or (text.endswith(".") and text.count(" ") > 7)


def _only_time(page: html.HtmlElement) -> list[str]:
    """Of several that stand apart from the headline, none is known to be the page's own."""
    times = {
        _stated_in(element)
        for element in page.xpath("//time[ancestor::article or not(ancestor::footer)]")[
            :_MOST_DATES
        ]
        if not (_is_elsewhere(element) or _is_revision(element) or _is_in_sentence(element))
    }
    return list(times) if len(times) == 1 else []
