"""PDF files: their text layer, and where each page starts in it."""

import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from threading import Lock

import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.files import Found, Problem
from summarizer.readers.limits import MAX_PDF_PAGES
from summarizer.readers.options import ReadOptions
from summarizer.readers.pdf.layout import (
    TextLine,
    join_pages,
    mend_broken_words,
    paragraphs,
    without_running_lines,
)
from summarizer.readers.prose.plain import title_of
from summarizer.readers.rows import read_record

# PDFium is not thread-safe, and a server reads uploads in threads.
_PDFIUM = Lock()
_CREATION_DAY = re.compile(r"(?:D:)?((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_PLACEHOLDER_TITLE = re.compile(
    r"untitled\b.*|\(anonymous\)|about:blank|microsoft \w+ - .*|.*\.[a-z]{3,4}", re.I
)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    pages: list[list[TextLine]] = []
    lost: dict[str, list[int]] = {}
    with _PDFIUM, closing(_open(found)) as file:
        if len(file) > MAX_PDF_PAGES:
            raise InputError(f"has {len(file):,} pages, past the limit of {MAX_PDF_PAGES:,}")
        stated_title, created = map(file.get_metadata_value, ("Title", "CreationDate"))
        for index in range(len(file)):
            lines, fault = _page(file, index)
            pages.append(lines)
            if fault:
                lost.setdefault(fault, []).append(index + 1)
    if not any(pages):
        raise InputError(next(iter(lost), "has no text"))
    for fault, numbers in lost.items():
        others = f" ({len(numbers):,} pages are like this)" if len(numbers) > 1 else ""
        yield Problem(found.path, f"page {numbers[0]}", fault + others)
    mend_broken_words(pages)
    text, starts = join_pages([paragraphs(lines) for lines in without_running_lines(pages)])
    day = _CREATION_DAY.match(created)
    title = "" if _PLACEHOLDER_TITLE.fullmatch(stated_title.strip()) else stated_title.strip()
    record = {
        "text": text,
        "title": title or title_of(text, found),
        "date": "-".join(day.groups()) if day else "",
        "pages": starts,
    }
    yield from read_record(found, options, record)


def _open(found: Found) -> pdfium.PdfDocument:
    # PDFium gives no cause for a file that it may not open.
    Path(found.path).open("rb").close()
    try:
        return pdfium.PdfDocument(found.path)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("is encrypted; save a copy without a password") from None
        raise InputError("is damaged, or is not PDF") from None


def _page(file: pdfium.PdfDocument, index: int) -> tuple[list[TextLine], str]:
    """A page's lines, or why it has none. A blank page is no fault."""
    try:
        with closing(file[index]) as page, closing(page.get_textpage()) as layer:
            lines = list(_lines(layer))
            if not lines and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
                return [], "is a scan or a picture without text; run the file through OCR first"
            return lines, ""
    except pdfium.PdfiumError:
        return [], "is damaged"


def _lines(layer: pdfium.PdfTextPage) -> Iterator[TextLine]:
    position = 0
    for line in layer.get_text_range(errors="replace").split("\r\n"):
        length = len(line.encode("utf-16-le")) // 2
        if line.strip():
            first = position + len(line) - len(line.lstrip())
            last = position + length - 1 - (len(line) - len(line.rstrip()))
            (left, bottom, _, top), (_, last_bottom, right, _) = (
                _box(layer, first),
                _box(layer, last),
            )
            text = line.replace("\x02", "\ufffe").translate(_LIGATURES).strip()
            yield TextLine(text, left, right, bottom, last_bottom, top - bottom)
        position += length + 2


def _box(layer: pdfium.PdfTextPage, position: int) -> tuple[float, float, float, float]:
    index = max(raw.FPDFText_GetCharIndexFromTextIndex(layer, position), 0)
    left, bottom, right, top = layer.get_charbox(index, loose=True)
    return left, bottom, right, top
