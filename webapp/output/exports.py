"""A digest with its citations as JSON, Markdown or CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import quote

import msgspec
from msgspec import Struct

from summarizer.digest.results import Digest
from summarizer.documents import Span
from summarizer.hits.results import Hit, Reprint
from webapp.output import phrases
from webapp.output.printable import printable
from webapp.output.report import Line, notes_on, other_differences, sections_of

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&]|^[-+#=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_COLUMNS = "section point support variant text hit id title source date url start end page note"

_Row = dict[str, object]


def as_json(digest: Digest, query: str, left_out: Sequence[Hit]) -> bytes:
    return msgspec.json.encode(digest)


def as_markdown(digest: Digest, query: str, left_out: Sequence[Hit]) -> bytes:
    paragraphs = [f"# Digest: {_escaped(query)}" if query else "# Digest"]
    paragraphs.append(" ".join([f"{phrases.reading_text(digest)}.", *notes_on(digest, left_out)]))
    paragraphs += [] if digest.points else ["No two hits say the same thing."]
    for section in sections_of(digest, digest.points):
        paragraphs.append(f"## {section.title}")
        if section.is_prose:
            paragraphs += [line.text(_escaped) for line in section.lines]
        else:
            paragraphs.append("\n".join(_items(section.lines, "")))
    sources = []
    for hit in sorted([*digest.hits, *left_out], key=lambda hit: hit.number):
        # Not a numbered list, which Markdown would number anew where a hit is missing.
        sources.append(f"- \\[{hit.number}\\] {_reference(hit)}{' (left out)' * (hit in left_out)}")
        sources += [f"  - Reprint: {_reference(copy)}" for copy in hit.reprints]
    return "\n\n".join([*paragraphs, "## Sources", "\n".join([*sources, ""])]).encode()


def as_csv(digest: Digest, query: str, left_out: Sequence[Hit]) -> bytes:
    """A row for each cited sentence. The byte order mark makes Excel read it as UTF-8."""
    hits = {hit.id: hit for hit in [*digest.hits, *left_out]}
    rows = [
        _named(hits[span.id], hits[span.id].number) | msgspec.structs.asdict(span) | row
        for span, row in _cited(digest)
    ]
    for hit in hits.values():
        rows += [_named(copy, hit.number) | {"section": "reprint"} for copy in hit.reprints]
    notes = dict.fromkeys(digest.aside, "on another subject")
    notes |= {key: f"counts with hit {hits[to].number}" for key, to in digest.copies.items()}
    notes |= {hit.id: "unticked" for hit in left_out}
    for key, note in notes.items():
        rows.append(_named(hits[key], hits[key].number) | {"section": "note", "note": note})
    output = io.StringIO()
    writer = csv.DictWriter(output, _COLUMNS.split(), extrasaction="ignore")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return output.getvalue().encode("utf-8-sig")


def _items(lines: list[Line], indent: str) -> Iterator[str]:
    for line in lines:
        yield f"{indent}- {line.text(_escaped)}"
        yield from _items(line.under, f"{indent}  ")


def _cited(digest: Digest) -> Iterator[tuple[Span, _Row]]:
    for number, point in enumerate(digest.points, 1):
        row: _Row = {"section": "point", "point": number, "support": point.support}
        variants = [variant for conflict in point.conflicts for variant in conflict.variants]
        for span in point.sources:
            said = "; ".join(variant.text for variant in variants if span.id in variant.ids)
            is_first = point.first and point.first.id == span.id
            yield span, row | {"variant": said, "note": "first reported" if is_first else ""}
        if claim := phrases.partial_claim(point):
            yield claim, row | {"section": "claim"}
    for number, difference in enumerate(other_differences(digest), 1):
        for variant in difference.variants:
            row = {"section": "difference", "point": number, "support": variant.support}
            row |= {"variant": phrases.value_text(variant), "note": phrases.variant_remark(variant)}
            yield from ((span, row) for span in variant.sources)
    for figure in digest.figures:
        yield figure.source, {"section": "figure", "variant": phrases.figure_text(figure)}
    others = {"passage": digest.passages, "summary": digest.summary, "unique": digest.unique}
    for name, spans in others.items():
        for span in spans:
            yield span, {"section": name}


def _named(hit: Hit | Reprint, number: int) -> _Row:
    fields = "id", "title", "source", "date", "url"
    return {"hit": number} | {name: getattr(hit, name) for name in fields}


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts as a formula does."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", printable(text))


def _reference(hit: Hit | Reprint) -> str:
    title = _escaped(hit.title or hit.id)
    if url := phrases.safe_url(hit.url):
        title = f"[{title}]({quote(url, safe='%/:?=&#+,;@')})"
    return ", ".join(filter(None, (title, _escaped(hit.source), phrases.date_text(hit.date))))


class Format(Struct):
    media_type: str
    suffix: str
    # Takes a digest, its query, and the hits that the reader unticked.
    write: Callable[[Digest, str, Sequence[Hit]], bytes]


FORMATS = {
    "json": Format("application/json", "json", as_json),
    "markdown": Format("text/markdown; charset=utf-8", "md", as_markdown),
    "csv": Format("text/csv; charset=utf-8", "csv", as_csv),
}
