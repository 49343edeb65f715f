import re
from datetime import datetime
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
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


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx", "a.pptx", "a.odt", "a.epub"])
def test_office_files_that_cannot_be_read_are_named(read, name, monkeypatch):
    content = saved(docx.Document())
    assert read(name, b"").refusal == "is empty"
    assert "damaged" in read(name, content[:2000]).refusal
    assert "encrypted" in read(name, bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)).refusal
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", len(content))
    assert "unpacks to" in read(name, content).refusal


def with_paragraph(content, package=None):
    package = package or docx.Document()
    package.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w', 'm')}>{content}</w:p>"))
    return saved(package)


def test_formulas_powers_and_footnote_marks(read):
    def term(name, text):
        return f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>"

    def raised(text):
        return f'<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>{text}</w:t></w:r>'

    fraction = f"<m:oMath><m:f>{term('num', '1')}{term('den', 'n+1')}</m:f></m:oMath>"
    content = [run("At "), term("oMath", "p=0.03"), run(", $320"), raised(1), run(" buys 10")]
    content += [raised(6), run(" or "), fraction]
    assert read("a.docx", with_paragraph("".join(content))).outline == [
        "At p=0.03, $320 buys 10⁶ or 1/(n+1)"
    ]
    assert read("a.docx", with_paragraph(fraction)).outline == ["formula: 1/(n+1)"]


def test_hidden_text_is_left_out_and_reported(read):
    package = docx.Document()
    package.styles.add_style("Aside", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    package.styles.add_style("Small aside", WD_STYLE_TYPE.PARAGRAPH).base_style = package.styles[
        "Aside"
    ]
    package.add_paragraph("Open.").add_run(" Private.").font.hidden = True
    package.add_paragraph("Private.", "Small aside").add_run("Shown.").font.hidden = False
    result = read("a.docx", saved(package))
    assert result.outline == ["Open.", "Shown."]
    assert [(p.message, p.skipped) for p in result.problems] == [
        ("has hidden text, which was left out", False)
    ]


def test_styles_tell_what_is_not_prose(read):
    package = docx.Document()
    package.core_properties.title = "Proceedings Template - WORD"
    for text, style in [("Tides", "Title"), ("A. Vale", "Subtitle"), ("The range.", "Caption")]:
        package.add_paragraph(text, style)
    result = read("a.docx", saved(package))
    assert result.outline == ["heading: Tides", "front: A. Vale", "caption: The range."]
    assert result.document.title == "Tides"


def test_strict_open_xml(read):
    strict = BytesIO()
    with ZipFile(BytesIO(with_paragraph(run("Calm.")))) as usual, ZipFile(strict, "w") as copy:
        for name in usual.namelist():
            usual_space = rb"http://schemas.openxmlformats.org/(officeDocument|\w+ml)/2006/"
            copy.writestr(
                name, re.sub(usual_space, rb"http://purl.oclc.org/ooxml/\1/", usual.read(name))
            )
    assert read("a.docx", strict.getvalue()).document.text == "Calm."
