"""DOCX files: the body with its tables and text boxes, then the notes."""

from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml
from lxml import etree

from summarizer.documents import BlockKind, Document
from summarizer.errors import InputError
from summarizer.readers.files import Found, Problem
from summarizer.readers.office.archive import checked_archive
from summarizer.readers.office.properties import FALLBACK, stated_by
from summarizer.readers.office.styles import HIDDEN_TEXT_REMARK, kind_of_style
from summarizer.readers.options import ReadOptions
from summarizer.readers.structure.formulas import from_office_math
from summarizer.readers.structure.paragraphs import Paragraph, table_row
from summarizer.readers.structure.record import read_paragraphs
from summarizer.readers.structure.superscripts import raised, with_powers

_PARAGRAPH, _ROW, _RUN, _TEXT, _VALUE = map(qn, ("w:p", "w:tr", "w:r", "w:t", "w:val"))
_TEXT_BOX, _CONTROL = qn("w:txbxContent"), qn("w:sdt")
_FORMULAS = (qn("m:oMath"), qn("m:oMathPara"))
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Tab stops, tracked deletions and moves, the reading aids over Japanese words, and the copy of a
# text box that is kept for old readers.
_NOT_TEXT = (*map(qn, ("w:tabs", "w:del", "w:moveFrom", "w:rt")), FALLBACK)
_NOTES = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
_OFF = ("0", "false", "off")
_BODY_TEXT_LEVEL = "9"


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    package = docx.Document(checked_archive(found))
    notes = [link.target_part for link in package.part.rels.values() if link.reltype in _NOTES]
    reader = _Reader(package.styles.element)
    paragraphs = reader.read(package.element, None)
    for part in notes:
        paragraphs += reader.read(parse_xml(part.blob), "note")
    if not paragraphs and package.element.xpath("//w:drawing | //w:pict"):
        raise InputError("has pictures but no text; if it is a scan, run it through OCR first")
    if reader.has_hidden_text:
        yield Problem(found.path, "", HIDDEN_TEXT_REMARK, skipped=False)
    yield from read_paragraphs(found, options, paragraphs, stated_by(package))


def _value(element: Any, path: str) -> str | None:
    """That of a property at a path such as "rPr/vanish"; "" if it is there without one."""
    found = element.find("/".join(qn(f"w:{name}") for name in path.split("/")))
    return None if found is None else str(found.get(_VALUE, ""))


class _Reader:
    """python-docx's own paragraphs leave out insertions, form fields, formulas and text boxes."""

    def __init__(self, styles: Any) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in styles.iter(qn("w:style"))}
        self._hidden_notes: set[tuple[str, str]] = set()
        self.has_hidden_text = False

    def read(self, root: Any, kind: BlockKind | None) -> list[Paragraph]:
        etree.strip_elements(root, *_NOT_TEXT)
        return list(self._paragraphs(root, kind))

    def _lineage(self, style_id: str | None) -> list[Any]:
        """A style and those that it is based on."""
        styles: list[Any] = []
        while (style := self._styles.get(style_id)) is not None and style not in styles:
            styles.append(style)
            style_id = _value(style, "basedOn")
        return styles

    def _paragraphs(self, element: Any, kind: BlockKind | None) -> Iterator[Paragraph]:
        for child in element:
            if child.tag == _ROW:
                yield from table_row(list(self._paragraphs(cell, kind)) for cell in child)
            elif child.tag == _PARAGRAPH:
                styles = self._lineage(_value(child, "pPr/pStyle"))
                boxes: list[Any] = []
                if text := with_powers("".join(self._characters(child, styles, boxes))).strip():
                    yield Paragraph(text, kind or _kind(child, styles))
                for box in boxes:
                    yield from self._paragraphs(box, kind)
            elif child.tag == _CONTROL:
                gallery = _value(child, "sdtPr/docPartObj/docPartGallery") or ""
                yield from self._paragraphs(child, kind or kind_of_style(gallery))
            elif (f"{child.tag}Reference", child.get(qn("w:id"))) not in self._hidden_notes:
                yield from self._paragraphs(child, kind)

    def _characters(self, element: Any, styles: list[Any], boxes: list[Any]) -> Iterator[str]:
        for child in element:
            if child.tag == _TEXT:
                yield child.text or ""
            elif child.tag in _CHARACTERS:
                yield _CHARACTERS[child.tag]
            elif child.tag == _TEXT_BOX:
                boxes.append(child)
            elif child.tag == _RUN:
                yield self._run(child, styles, boxes)
            elif child.tag in _FORMULAS:
                for run in list(child.iter(qn("m:r"))):
                    if self._is_hidden(run, styles):
                        run.clear()
                yield from_office_math(child)
            else:
                yield from self._characters(child, styles, boxes)

    def _run(self, run: Any, styles: list[Any], boxes: list[Any]) -> str:
        if self._is_hidden(run, styles):
            self._hidden_notes.update((child.tag, child.get(qn("w:id"))) for child in run)
            return ""
        text = "".join(self._characters(run, styles, boxes))
        is_raised = self._setting(run, [], "rPr/vertAlign") == "superscript"
        return raised(text) if is_raised and text else text

    def _setting(self, run: Any, paragraph_styles: list[Any], path: str) -> str | None:
        holders = [run, *self._lineage(_value(run, "rPr/rStyle")), *paragraph_styles]
        return next((value for each in holders if (value := _value(each, path)) is not None), None)

    def _is_hidden(self, run: Any, styles: list[Any]) -> bool:
        is_hidden = self._setting(run, styles, "rPr/vanish") not in (None, *_OFF)
        if is_hidden and any((text.text or "").strip() for text in run.iter("{*}t")):
            self.has_hidden_text = True
        return is_hidden


def _kind(paragraph: Any, styles: list[Any]) -> BlockKind | None:
    for style in styles:
        if kind := kind_of_style(_value(style, "name") or ""):
            return kind
    levels = (_value(each, "pPr/outlineLvl") for each in (paragraph, *styles))
    if next(filter(None, levels), _BODY_TEXT_LEVEL) != _BODY_TEXT_LEVEL:
        return "heading"
    has_words = any(any(map(str.isalpha, text.text or "")) for text in paragraph.iter(_TEXT))
    return (
        "formula" if not has_words and next(paragraph.iter(*_FORMULAS), None) is not None else None
    )
