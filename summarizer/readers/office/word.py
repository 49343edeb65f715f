"""DOCX files: the body with its tables and text boxes, then the notes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml
from lxml import etree

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.files import Found, Problem
from summarizer.readers.office.archive import check_archive
from summarizer.readers.options import ReadOptions
from summarizer.readers.rows import read_record
from summarizer.readers.structure.record import title_of

_PARAGRAPH, _ROW, _TEXT, _TEXT_BOX = map(qn, ("w:p", "w:tr", "w:t", "w:txbxContent"))
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Tab stops, tracked deletions and moves, and the copy of a text box that is kept for old readers.
_NOT_TEXT = (
    *map(qn, ("w:pPr", "w:del", "w:moveFrom")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)
_NOTES = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    check_archive(found)
    with Path(found.path).open("rb") as file:
        package = docx.Document(file)
    notes = [link.target_part for link in package.part.rels.values() if link.reltype in _NOTES]
    roots = [package.element, *(parse_xml(part.blob) for part in notes)]
    for root in roots:
        etree.strip_elements(root, *_NOT_TEXT)
    text = "\n\n".join(block for root in roots for block in _blocks(root) if block)
    if not text and package.element.xpath("//w:drawing | //w:pict"):
        raise InputError("has pictures but no text; if it is a scan, run it through OCR first")
    # Asked for properties that a file lacks, python-docx makes some up.
    links = package.part.package.rels.values()
    record: dict[str, object] = {"text": text, "title": title_of(text, found)}
    if any(link.reltype == RELATIONSHIP_TYPE.CORE_PROPERTIES for link in links):
        stated = package.core_properties
        record["title"] = stated.title.strip() or record["title"]
        record |= {"date": stated.created, "language": stated.language}
    return read_record(found, options, record)


def _blocks(element: Any) -> Iterator[str]:
    """python-docx's own paragraphs leave out tracked insertions, form fields and text boxes."""
    for child in element:
        if child.tag == _ROW:
            yield from _row(child)
        elif child.tag == _PARAGRAPH:
            boxes: list[Any] = []
            yield "".join(_characters(child, boxes)).strip()
            for box in boxes:
                yield from _blocks(box)
        else:
            yield from _blocks(child)


def _row(row: Any) -> list[str]:
    """One line, unless the table lays out whole paragraphs."""
    cells = [list(filter(None, _blocks(cell))) for cell in row]
    blocks = [block for cell in cells for block in cell]
    return blocks if any(len(cell) > 1 for cell in cells) else [" | ".join(blocks)]


def _characters(element: Any, boxes: list[Any]) -> Iterator[str]:
    for child in element:
        if child.tag == _TEXT:
            yield child.text or ""
        elif child.tag in _CHARACTERS:
            yield _CHARACTERS[child.tag]
        elif child.tag == _TEXT_BOX:
            boxes.append(child)
        else:
            yield from _characters(child, boxes)
