"""RSS and Atom files: a document for each entry."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import feedparser

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.files import Found, Problem
from summarizer.readers.options import ReadOptions
from summarizer.readers.rows import Row, read_rows
from summarizer.readers.web import markup


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    # A stream, since feedparser would fetch a string that looks like a URL.
    stream = BytesIO(Path(found.path).read_bytes())
    headers = {"content-type": f"application/xml; charset={options.encoding}"}
    with warnings.catch_warnings(action="ignore"):
        parsed = feedparser.parse(
            stream,
            response_headers=headers if options.encoding else None,
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    if not parsed.get("version"):
        raise InputError("is not an RSS or Atom feed; other XML is not supported")
    rows: list[Row] = [
        (f"item {number}", _record(entry, parsed.feed, found.url))
        for number, entry in enumerate(parsed.entries, 1)
    ]
    yield from read_rows(found, ReadOptions(date_order=options.date_order), lambda: iter(rows))
    # feedparser reads past a stray ampersand, but a feed that stops early has lost entries.
    if parsed.bozo and not _is_closed(stream.getvalue()):
        yield Problem(found.path, "", f"is cut short after {len(rows)} of its items")


def _is_closed(content: bytes) -> bool:
    content = content.replace(b"\0", b"").lower()
    return any(tag in content for tag in (b"</rss", b"</feed", b":feed>", b"</rdf"))


def _record(entry: Any, feed: Any, feed_url: str) -> dict[str, object]:
    bodies = [*entry.get("content", ()), entry.get("summary_detail")]
    link = entry.get("link", "")
    url = _destination(entry, feed_url or feed.get("link", ""))
    return {
        "id": entry.get("id") or (link if "://" in link else url or link),
        "text": max(map(_text, bodies), key=len),
        "title": _text(entry.get("title_detail")),
        "url": url,
        "date": entry.get("published") or entry.get("updated"),
        # An aggregator names each entry's outlet. Failing that, the link's host does.
        "source": entry.get("source", {}).get("title") or ("" if url else feed.get("title")),
        "language": entry.get("language") or feed.get("language"),
    }


def _destination(entry: Any, base: str) -> str:
    """Where an entry leads, past the redirector that counts its readers."""
    originals = [value for key, value in entry.items() if key.endswith("_origlink")]
    # feedparser offers the id of an entry that has no link.
    is_link = entry.get("links") or "://" in entry.get("link", "")
    link = next(iter(originals), entry.get("link", "") if is_link else "")
    try:
        url: str = urljoin(base, link) if link else ""
    except ValueError:
        return ""
    return url if "://" in url else ""


def _text(detail: Any) -> str:
    if not detail:
        return ""
    value: str = detail["value"]
    return markup.text_of(markup.parse(value)) if "html" in detail["type"] else value.strip()
