"""The body of a reply from the web -> documents, by the same readers as files."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from msgspec.structs import replace

from summarizer.documents import Document
from summarizer.readers.encoding import as_browsers_read
from summarizer.readers.files import Found, Problem
from summarizer.readers.formats import read_content
from summarizer.readers.options import DEFAULT_OPTIONS, ReadOptions
from summarizer.readers.records import host_of

_FEED_START = re.compile(rb"<(?:\w+:)?(?:rss|feed|rdf)[\s>]", re.IGNORECASE)
_PAGE_START = re.compile(rb"<(?:!doctype html|html|head|body)[\s>]", re.IGNORECASE)
_SNIFFED_BYTES = 4096
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_SUFFIX_BY_TYPE = {
    "application/atom+xml": ".atom",
    "application/json": ".json",
    "application/pdf": ".pdf",
    "application/rss+xml": ".rss",
    "application/xhtml+xml": ".html",
    "application/xml": ".xml",
    "text/csv": ".csv",
    "text/html": ".html",
    "text/markdown": ".md",
    "text/xml": ".xml",
}


def read_fetched(
    content: bytes, url: str, content_type: str = "", options: ReadOptions = DEFAULT_OPTIONS
) -> Iterator[Document | Problem]:
    """A page gives one document, whose id is `url`; a feed gives one for each entry.

    `content_type` is the header as it came, with its charset. Nothing is fetched here.
    """
    from email.message import Message

    header = Message()
    header["content-type"] = content_type
    if not options.encoding and not content.startswith(_BYTE_ORDER_MARKS):
        with suppress(LookupError, ValueError):
            options = replace(options, encoding=as_browsers_read(header.get_content_charset("")))
    suffix = _suffix(content, header.get_content_type(), url)
    for item in read_content(content, suffix, Found(url, url, len(content), 0, url), options):
        if isinstance(item, Document) and item.id == url:
            # A page cannot pass itself off as another by naming that one as canonical.
            yield replace(item, url=url, source=item.source or host_of(url))
        else:
            yield item


def _suffix(content: bytes, media_type: str, url: str) -> str:
    """Feeds are served under any type, so the bytes have the first word."""
    start = content[:_SNIFFED_BYTES].replace(b"\0", b"")
    if start.startswith(b"%PDF-"):
        return ".pdf"
    if start.lstrip(b"".join(_BYTE_ORDER_MARKS)).lstrip().startswith(b"<"):
        feed, page = _FEED_START.search(start), _PAGE_START.search(start)
        if feed and not (page and page.start() < feed.start()):
            return ".rss"
        if page:
            return ".html"
    return _SUFFIX_BY_TYPE.get(media_type) or PurePosixPath(urlsplit(url).path).suffix.lower()
