"""Results as short plain text. A quotation stays on one line, so it cannot pass for a citation."""

import json
import re
from collections.abc import Iterable

from summarizer.answers import Answer, Answers, Source
from summarizer.backends.protocols import Search
from summarizer.digest.results import Digest, shown_at_first
from summarizer.documents import Document
from summarizer.engine import SearchReply
from summarizer.errors import InputError
from summarizer.hits.results import Hit
from summarizer.settings import Settings
from webapp.output import phrases
from webapp.output.printable import printable
from webapp.output.report import notes_on, sections_of

_QUOTED_CHARS = 600
_LINES_PER_SECTION = 12
_CANDIDATES = 3
# How much of a part stands before the words that it was asked to be around.
_LEAD_IN = 0.25


def of_search(reply: SearchReply, page: int) -> str:
    lacking = f", {reply.complete} with every word" * (reply.complete < reply.total)
    lines = [f"{phrases.counted(reply.total, 'hit')}{lacking}.", *[phrases.PARTIAL] * reply.partial]
    for hit in reply.hits:
        reprints = hit.reprints and f"+{phrases.counted(len(hit.reprints), 'reprint')}"
        remarks = reprints or "", "partial match" * (not hit.complete)
        lines += [f"[{hit.number}] {_reference(hit, *remarks)}", f"  {_short(hit.snippet)}"]
    return "\n".join(filter(str.strip, [*lines, f"Page {page + 1} has more." * reply.more]))


def of_no_hits(search: Search, partial: bool, correction: str | None) -> str:
    remarks = [
        phrases.PARTIAL * partial,
        "A date filter leaves out undated documents." * bool(search.since or search.until),
        f"Did you mean: {printable(correction)}" if correction else "",
    ]
    return " ".join(filter(None, ["No hits.", *remarks]))


def of_digest(digest: Digest, settings: Settings) -> str:
    shown = sorted(shown_at_first(digest.points, settings.points_shown))
    points = [digest.points[place] for place in shown]
    notes = [f"{phrases.reading_text(digest)}.", *notes_on(digest)]
    if not points:
        notes.append("No two hits say the same thing about the query.")
    lines = [" ".join(notes)]
    for section in sections_of(digest, points):
        # The summary is made of the points.
        if section.title == "Summary" and points:
            continue
        lines += ["", f"{section.title}:"]
        for line in section.lines[:_LINES_PER_SECTION]:
            lines += [f"- {line.text(_short)}", *(f"  - {one.text(_short)}" for one in line.under)]
        if (rest := len(section.lines) - _LINES_PER_SECTION) > 0:
            lines.append(f"({rest} more; narrow the query to see them)")
    sources = (f"[{hit.number}] {_reference(hit)}" for hit in digest.hits)
    return "\n".join([*lines, "", "Sources:", *sources])


def of_answers(reply: Answers, settings: Settings) -> str:
    if reply.type is None:
        return 'That is not a question. Ask "When did ...?" or "What is ...?", or use digest.'
    if not reply.answers:
        return "No answer found. Try digest or search."
    sure = reply.sure(settings.answer_confidence)
    shown = sure or reply.answers[:_CANDIDATES]
    cited: dict[str, Source] = {}
    for source in (source for answer in shown for source in answer.sources):
        cited.setdefault(source.id, source)
    numbers = {key: number for number, key in enumerate(cited, 1)}
    lines = [f"{phrases.answer_title(reply, sure)}:" if sure else "No sure answer. The candidates:"]
    for answer in shown:
        lines += _answer_lines(reply, answer, numbers)
    sources = (f"[{numbers[key]}] {_reference(source)}" for key, source in cited.items())
    return "\n".join([*lines, "", "Sources:", *sources])


def of_document(document: Document, start: int, around: str, length: int) -> str:
    text = document.text
    if words := around.removesuffix("…").split():
        found = re.compile(r"\s+".join(map(re.escape, words)), re.IGNORECASE).search(text, start)
        if not found:
            raise InputError(f"The document does not have those words after character {start:,}.")
        start = max(found.start() - int(length * _LEAD_IN), 0)
    if start > len(text):
        raise InputError(f"The document has only {phrases.counted(len(text), 'character')}.")
    end = min(start + length, len(text))
    page = f", from page {document.page_at(start)}" if document.pages else ""
    more = f" For more, read with start={end}." * (end < len(text))
    place = f"Characters {start} to {end} of {len(text)}{page}.{more}"
    return f"{_reference(document)}\n{place}\n\n{text[start:end]}"


def _answer_lines(reply: Answers, answer: Answer, numbers: dict[str, int]) -> Iterable[str]:
    stated = answer.passage.text if reply.kind == "passage" else answer.text
    support = (
        f"{answer.confidence:.0%} confidence, {phrases.counted(len(answer.sources), 'source')}"
    )
    cites = sorted({numbers[source.id] for source in answer.sources})
    yield f"- {_short(stated)} {cites} ({support}{', latest' * answer.latest})"
    if reply.kind == "factoid":
        yield f"  - {_short(answer.sentence.text)} [{numbers[answer.sources[0].id]}]"


def _reference(cited: Hit | Source | Document, *remarks: str) -> str:
    """The id is in JSON's quotes, so that any id can be handed back exactly."""
    page = getattr(cited, "page", None)
    details = cited.title, cited.source, phrases.date_text(cited.date), page and f"page {page}"
    url = phrases.safe_url(getattr(cited, "url", ""))
    named = [_short(detail) for detail in (*details, *remarks, url) if detail]
    return " · ".join([*named, f"id {json.dumps(cited.id, ensure_ascii=False)}"])


def _short(text: str) -> str:
    return printable(text[:_QUOTED_CHARS]) + "…" * (len(text) > _QUOTED_CHARS)
