"""Links to a place in a document, which still find it after the document has been edited."""

from urllib.parse import urlencode
from zlib import crc32

from summarizer.documents import Span
from summarizer.text.analysis import Analysed

# No digest cites more at once, and looking for it costs its length at every sentence.
_LONGEST_SOUGHT = 3000


def document_url(key: str, query: str = "") -> str:
    return f"/document?{urlencode({'id': key} | ({'q': query} if query else {}))}"


def span_url(span: Span, query: str = "") -> str:
    place = f"start={span.start}&end={span.end}&check={_checksum(span.text)}"
    return f"{document_url(span.id, query)}&{place}#span"


def cited_place(hit: Analysed, start: int, end: int, check: str) -> tuple[int, int] | None:
    """Where the cited words stand now, if anywhere. A link without a checksum is trusted."""
    text, length = hit.document.text, end - start
    if not check:
        return (start, end) if start < end <= len(text) else None
    starts = [start, *hit.analysis.sentences["start"].tolist()]
    if not 0 < length <= min(len(text), _LONGEST_SOUGHT):
        starts = [start]
    found = (at for at in starts if _checksum(text[at : at + length]) == check)
    return next(((at, at + length) for at in found), None)


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
