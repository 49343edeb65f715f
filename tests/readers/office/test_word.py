from datetime import datetime
from io import BytesIO

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from summarizer.readers.office import archive


def saved(package):
    content = BytesIO()
    package.save(content)
    return content.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def test_headings_tables_and_paragraphs_in_order(read):
    package = docx.Document()
    package.core_properties.created = datetime(2024, 3, 25, 10)
    package.add_heading("Budget")
    for cell, text in zip(package.add_table(1, 2).rows[0].cells, "ab", strict=True):
        cell.text = text
    package.add_paragraph("It\trose.")
    result = read("a.docx", saved(package))
    assert result.outline == ["heading: Budget", "table: a | b", "It\trose."]
    assert (result.document.title, result.document.date) == ("Budget", "2024-03-25T10:00:00Z")


def test_tracked_changes_text_boxes_and_footnotes(read):
    package = docx.Document()
    paragraph = f"""<w:p {nsdecls("w")}><w:ins>{run("New.")}</w:ins>
    <w:moveFrom>{run("Old.")}</w:moveFrom>
    <w:r><w:pict><w:txbxContent><w:p>{run("Box.")}</w:p></w:txbxContent></w:pict></w:r></w:p>"""
    package.element.body.insert(0, parse_xml(paragraph))
    note = f"<w:footnote><w:p>{run('Note.')}</w:p></w:footnote>"
    notes = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>"
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes.encode())
    package.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    assert read("a.docx", saved(package)).document.text == "New.\n\nBox.\n\nNote."


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx"])
def test_office_files_that_cannot_be_read_are_named(read, name, monkeypatch):
    content = saved(docx.Document())
    assert read(name, b"").refusal == "is empty"
    assert "damaged" in read(name, content[:2000]).refusal
    assert "encrypted" in read(name, bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)).refusal
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", len(content))
    assert "unpacks to" in read(name, content).refusal
