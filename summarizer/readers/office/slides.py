"""PPTX files: what an audience sees, with each slide as a page."""

from collections.abc import Iterator
from typing import Any

import pptx
from lxml import etree
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn

from summarizer.documents import BlockKind, Document
from summarizer.readers.files import Found, Problem
from summarizer.readers.office.archive import checked_archive
from summarizer.readers.office.properties import FALLBACK, stated_by
from summarizer.readers.options import ReadOptions
from summarizer.readers.structure.formulas import from_office_math
from summarizer.readers.structure.paragraphs import PARAGRAPH_BREAK, Paragraph, table_row
from summarizer.readers.structure.record import read_paragraphs
from summarizer.readers.structure.superscripts import raised, with_powers

_KIND_BY_PLACEHOLDER: dict[str, BlockKind] = {
    "title": "heading",
    "ctrTitle": "heading",
    "subTitle": "front",
}
_RUNNING_PLACEHOLDERS = ("dt", "ftr", "hdr", "sldNum")
_YES, _NO = ("1", "true"), ("0", "false")


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    package = pptx.Presentation(checked_archive(found))
    paragraphs: list[Paragraph] = []
    starts, length = [], 0
    left_out: dict[str, list[int]] = {}
    for number, slide in enumerate(package.slides, 1):
        starts.append(length)
        if slide.element.get("show") in _NO:
            left_out.setdefault("is hidden, so it was left out", []).append(number)
            continue
        if _has_notes(slide):
            left_out.setdefault("has speaker's notes, which were left out", []).append(number)
        if slide.element.xpath(".//p:cNvPr[@hidden='1' or @hidden='true']/../..//a:t"):
            left_out.setdefault("has hidden text, which was left out", []).append(number)
        shown = _slide(slide)
        paragraphs += shown
        length += sum(len(paragraph.text) + len(PARAGRAPH_BREAK) for paragraph in shown)
    for remark, numbers in left_out.items():
        others = f" ({len(numbers):,} slides are like this)" if len(numbers) > 1 else ""
        yield Problem(found.path, f"slide {numbers[0]}", remark + others, skipped=False)
    end = max(length - len(PARAGRAPH_BREAK), 0)
    record = stated_by(package) | {"pages": [min(start, end) for start in starts]}
    yield from read_paragraphs(found, options, paragraphs, record)


def _has_notes(slide: Any) -> bool:
    frame = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
    return frame is not None and bool(frame.text.strip())


def _slide(slide: Any) -> list[Paragraph]:
    """The title first. python-pptx's own shapes leave out those with a formula, and diagrams."""
    etree.strip_elements(slide.element, FALLBACK)
    paragraphs = list(_paragraphs(slide.element, None, slide.part))
    return sorted(paragraphs, key=lambda paragraph: paragraph.kind != "heading")


def _paragraphs(element: Any, kind: BlockKind | None, part: Any) -> Iterator[Paragraph]:
    for child in element:
        if _is_left_out(child):
            continue
        if child.tag == qn("a:tr"):
            yield from table_row(list(_paragraphs(cell, kind, part)) for cell in child)
        elif child.tag == qn("a:p"):
            if text := with_powers("".join(map(_characters, child))).strip():
                yield Paragraph(text, kind)
        elif diagram := child.get(qn("r:dm")):
            data = parse_xml(part.related_part(diagram).blob)
            yield from _paragraphs(data, kind, part)
        else:
            yield from _paragraphs(child, kind or _KIND_BY_PLACEHOLDER.get(_role(child)), part)


def _role(shape: Any) -> str:
    placeholder = shape.find("*/*/" + qn("p:ph"))
    return "" if placeholder is None else str(placeholder.get("type", ""))


def _is_left_out(shape: Any) -> bool:
    properties = shape.find("*/" + qn("p:cNvPr"))
    is_hidden = properties is not None and properties.get("hidden") in _YES
    return is_hidden or _role(shape) in _RUNNING_PLACEHOLDERS


def _characters(run: Any) -> str:
    if run.tag == qn("a:br"):
        return " "
    if run.tag not in (qn("a:r"), qn("a:fld")):
        return from_office_math(run)
    text, properties = run.findtext(qn("a:t")) or "", run.find(qn("a:rPr"))
    baseline = "" if properties is None else properties.get("baseline", "")
    return raised(text) if baseline[:1] not in ("", "0", "-") else text
