"""OpenDocument text: the body with its tables and frames, then the notes."""

import re
from collections.abc import Iterator
from posixpath import normpath
from typing import Any

import odfdo
from lxml import etree

from summarizer.documents import BlockKind, Document
from summarizer.errors import InputError
from summarizer.readers.files import Found, Problem
from summarizer.readers.office.archive import checked_archive
from summarizer.readers.office.styles import HIDDEN_TEXT_REMARK, kind_of_style
from summarizer.readers.options import ReadOptions
from summarizer.readers.structure.formulas import from_mathml
from summarizer.readers.structure.paragraphs import Paragraph, table_row
from summarizer.readers.structure.record import read_paragraphs, real_title
from summarizer.readers.structure.superscripts import raised, with_powers

_CHARACTERS = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
_NOT_TEXT = (
    *("text:tracked-changes", "office:annotation", "office:binary-data", "office:forms"),
    *(
        "text:note-citation",
        "text:number",
        "text:ruby-text",
        "text:script",
        "svg:title",
        "svg:desc",
    ),
)
_TEXT_STYLES = "//style:style[@style:family='text' or @style:family='paragraph']"
_HIDES_PARAGRAPH = "text:hidden-paragraph[@text:is-hidden='true']"
_RAISED = re.compile("super|[1-9]")
_KIND_BY_TAG: dict[str, BlockKind] = {
    "text:h": "heading",
    "text:table-of-content": "contents",
    "text:alphabetical-index": "contents",
    "text:bibliography": "references",
}


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    package = odfdo.Document(checked_archive(found))
    if b"encryption-data" in package.manifest.serialize():
        raise InputError("is encrypted; save a copy without a password")
    reader = _Reader(package)
    paragraphs = [*reader.paragraphs(package.body, None), *reader.notes]
    if reader.has_hidden_text:
        yield Problem(found.path, "", HIDDEN_TEXT_REMARK, skipped=False)
    record: dict[str, object] = {}
    if "meta.xml" in package.get_parts():
        meta = package.meta
        created = meta.get_element("//meta:creation-date")
        date = created.text if created else ""
        record = {"title": real_title(meta.title), "date": date, "language": meta.language}
    yield from read_paragraphs(found, options, paragraphs, record)


class _Reader:
    """odfdo's own plain text has comments, deletions and hidden text in it."""

    def __init__(self, package: odfdo.Document) -> None:
        self._package = package
        self._parts = set(package.get_parts())
        holders = [package.styles] if "styles.xml" in self._parts else []
        self._styles: dict[str | None, Any] = {
            style.get_attribute_string("style:name"): style
            for holder in (*holders, package.content)
            for style in holder.get_elements(_TEXT_STYLES)
        }
        self._lineages: dict[str | None, list[tuple[str, dict[str, str]]]] = {}
        self.notes: list[Paragraph] = []
        self.has_hidden_text = False

    def paragraphs(self, element: Any, kind: BlockKind | None) -> Iterator[Paragraph]:
        for child in element.children:
            if self._is_left_out(child):
                continue
            own_kind = kind or _KIND_BY_TAG.get(child.tag)
            if child.tag == "table:table-row":
                yield from table_row(list(self.paragraphs(cell, kind)) for cell in child.children)
            elif child.tag in ("text:p", "text:h"):
                frames: list[Any] = []
                if text := with_powers(self._characters(child, frames)).strip():
                    kinds = (kind_of_style(name) for name, _ in self._lineage(child))
                    yield Paragraph(text, own_kind or next(filter(None, kinds), None))
                for frame in frames:
                    yield from self.paragraphs(frame, kind)
            else:
                yield from self.paragraphs(child, own_kind)

    def _characters(self, element: Any, frames: list[Any]) -> str:
        pieces = [element.text.replace("\n", " ")]
        for child in element.children:
            if self._is_left_out(child):
                pass
            elif child.tag in _CHARACTERS:
                pieces.append(_CHARACTERS[child.tag])
            elif child.tag == "text:note":
                self.notes += self.paragraphs(child, "note")
            elif child.tag == "draw:object":
                pieces.append(self._formula(child))
            elif child.tag.startswith("draw:") and child.tag not in ("draw:frame", "draw:a"):
                frames.append(child)
            else:
                text = self._characters(child, frames)
                position = self._property(child, "style:text-position")
                pieces.append(raised(text) if _RAISED.match(position) else text)
            pieces.append((child.tail or "").replace("\n", " "))
        return "".join(pieces)

    def _formula(self, embedded: Any) -> str:
        path = normpath(f"{embedded.get_attribute_string('xlink:href')}/content.xml")
        if path not in self._parts:
            return ""
        part: Any = self._package.get_part(path)
        root = etree.fromstring(part.serialize(), etree.XMLParser(resolve_entities=False))
        return from_mathml(root) if root.tag.endswith("}math") else ""

    def _lineage(self, element: Any) -> list[tuple[str, dict[str, str]]]:
        """The name and the text properties of an element's style, and of those it is based on."""
        name = own = element.get_attribute_string("text:style-name")
        if own not in self._lineages:
            lineage: dict[str, dict[str, str]] = {}
            while name and name not in lineage:
                style = self._styles.get(name)
                properties = style and style.get_element("style:text-properties")
                lineage[name] = properties.attributes if properties else {}
                name = style and style.get_attribute_string("style:parent-style-name")
            self._lineages[own] = [(n.replace("_20_", " "), each) for n, each in lineage.items()]
        return self._lineages[own]

    def _property(self, element: Any, name: str) -> str:
        return next((each[name] for _, each in self._lineage(element) if name in each), "")

    def _is_left_out(self, element: Any) -> bool:
        if element.tag in _NOT_TEXT or element.tag.endswith("-source"):
            return True
        stated = element.attributes
        is_hidden = (
            "none" in (stated.get("text:display"), self._property(element, "text:display"))
            or stated.get("text:is-hidden") == "true"
            or (element.tag == "text:p" and element.get_element(_HIDES_PARAGRAPH) is not None)
        )
        self.has_hidden_text |= is_hidden and bool(element.text_recursive.strip())
        return is_hidden
