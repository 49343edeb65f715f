"""A digest with its citations as JSON, Markdown or CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from urllib.parse import quote

import msgspec

from summarizer.digest.results import Digest
from summarizer.documents import Span
from summarizer.hits.results import Hit
from webapp.phrases import date_text, safe_url, support_text
from webapp.printable import printable

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&]|^[-+#=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_COLUMNS = "section point support variant text hit id title source date url start end page"


def as_json(digest: Digest, query: str) -> bytes:
    return msgspec.json.encode(digest)


def as_markdown(digest: Digest, query: str) -> bytes:
    numbers = {hit.id: number for number, hit in enumerate(digest.hits, 1)}

    def cite(ids: Iterable[str]) -> str:
        return f"\\[{', '.join(map(str, sorted({numbers[key] for key in ids})))}\\]"

    lines = [f"# Digest: {_escaped(query)}" if query else "# Digest", "", "## Points", ""]
    for point in digest.points:
        lines.append(
            f"- {_escaped(point.text)} {cite(s.id for s in point.sources)} ({support_text(point)})"
        )
        if point.context:
            lines.append(f"  - After: {_escaped(point.context.text)} {cite([point.context.id])}")
        for conflict in point.conflicts:
            variants = (
                f"**{_escaped(v.text)}** {cite(v.ids)}{' (latest)' * v.latest}"
                for v in conflict.variants
            )
            lines.append(f"  - Sources differ: {'; '.join(variants)}")
    lines += [] if digest.points else ["No two hits say the same thing."]
    lines += [
        "",
        "## Summary",
        "",
        " ".join(f"{_escaped(s.text)} {cite([s.id])}" for s in digest.summary),
    ]
    lines += [
        "",
        "## Only here",
        "",
        *(f"- {_escaped(s.text)} {cite([s.id])}" for s in digest.unique),
    ]
    lines += [
        "",
        "## Sources",
        "",
        *(f"{n}. {_reference(hit)}" for n, hit in enumerate(digest.hits, 1)),
    ]
    return "\n".join([*lines, ""]).encode()


def as_csv(digest: Digest, query: str) -> bytes:
    """A row for each cited sentence. The byte order mark makes Excel read it as UTF-8."""
    hits = {hit.id: (number, hit) for number, hit in enumerate(digest.hits, 1)}
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(_COLUMNS.split())
    for *opening, span in _cited(digest):
        number, hit = hits[span.id]
        row = *opening, span.text, number, hit.id, hit.title, hit.source, hit.date, hit.url
        writer.writerow([*map(_cell, row), span.start, span.end, span.page])
    return output.getvalue().encode("utf-8-sig")


def _cited(digest: Digest) -> Iterator[tuple[str, int | None, int | None, str, Span]]:
    for number, point in enumerate(digest.points, 1):
        variants = [variant for conflict in point.conflicts for variant in conflict.variants]
        for span in point.sources:
            said = "; ".join(variant.text for variant in variants if span.id in variant.ids)
            yield "point", number, point.support, said, span
    for section, spans in (("summary", digest.summary), ("unique", digest.unique)):
        yield from ((section, None, None, "", span) for span in spans)


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts as a formula does."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", printable(text))


def _reference(hit: Hit) -> str:
    title = _escaped(hit.title or hit.id)
    if url := safe_url(hit.url):
        title = f"[{title}]({quote(url, safe='%/:?=&#+,;@')})"
    return ", ".join(filter(None, (title, _escaped(hit.source), date_text(hit.date))))


FORMATS: dict[str, tuple[str, str, Callable[[Digest, str], bytes]]] = {
    "json": ("application/json", "json", as_json),
    "markdown": ("text/markdown; charset=utf-8", "md", as_markdown),
    "csv": ("text/csv; charset=utf-8", "csv", as_csv),
}
