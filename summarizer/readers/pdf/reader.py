"""PDF files: their text layer as flowing paragraphs, and where each page starts in it."""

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
from summarizer.readers.pdf.flow import flowing_text
from summarizer.readers.pdf.front import mark_front_matter, title_of
from summarizer.readers.pdf.kinds import mark_kinds
from summarizer.readers.pdf.lines import Line, lines_of
from summarizer.readers.pdf.margins import without_running_lines
from summarizer.readers.pdf.order import BodyStyle, body_style, stacks_of
from summarizer.readers.pdf.pieces import Piece, piece_of, pieces_of
from summarizer.readers.pdf.runs import runs_of
from summarizer.readers.pdf.words import LineJoiner
from summarizer.readers.structure.record import read_paragraphs, real_title

# PDFium is not thread-safe, and a server reads uploads in threads.
_PDFIUM = Lock()
_CREATION_DAY = re.compile(r"(?:D:)?((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")

# A page's lines, and those that stand at an angle to them, such as stamps and a chart's labels.
_Page = tuple[list[Line], list[Line]]


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    pages: list[_Page] = []
    lost: dict[str, list[int]] = {}
    with _PDFIUM, closing(_open(found)) as file:
        if len(file) > MAX_PDF_PAGES:
            raise InputError(f"has {len(file):,} pages, past the limit of {MAX_PDF_PAGES:,}")
        stated_title, created = map(file.get_metadata_value, ("Title", "CreationDate"))
        for index in range(len(file)):
            try:
                pages.append(_page(file, index))
            except InputError as error:
                pages.append(([], []))
                lost.setdefault(str(error), []).append(index + 1)
    if not any(lines for lines, _ in pages):
        raise InputError(next(iter(lost), "has no text"))
    for fault, numbers in lost.items():
        others = f" ({len(numbers):,} pages are like this)" if len(numbers) > 1 else ""
        yield Problem(found.path, f"page {numbers[0]}", fault + others)
    body = body_style([lines for lines, _ in pages])
    pieces = list(_pieces(pages, body))
    joiner = LineJoiner(pieces)
    title = title_of(real_title(stated_title), pieces, body, joiner)
    mark_front_matter(pieces, title, body)
    paragraphs, starts = flowing_text(pieces, body, joiner, len(pages))
    day = _CREATION_DAY.match(created)
    record = {"title": title, "date": "-".join(day.groups()) if day else "", "pages": starts}
    yield from read_paragraphs(found, options, paragraphs, record)


def _open(found: Found) -> pdfium.PdfDocument:
    # PDFium gives no cause for a file that it may not open.
    Path(found.path).open("rb").close()
    try:
        return pdfium.PdfDocument(found.path)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("is encrypted; save a copy without a password") from None
        raise InputError("is damaged, or is not PDF") from None


def _page(file: pdfium.PdfDocument, index: int) -> _Page:
    """Raises an InputError that says why a page cannot be read. A blank page is no fault."""
    try:
        with closing(file[index]) as page, closing(page.get_textpage()) as layer:
            upright, turned = runs_of(layer)
            if not upright and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
                raise InputError(
                    "is a scan or a picture without text; run the file through OCR first"
                )
            return lines_of(upright), lines_of(turned)
    except pdfium.PdfiumError:
        raise InputError("is damaged") from None


def _pieces(pages: list[_Page], body: BodyStyle) -> Iterator[Piece]:
    for number, (lines, running) in enumerate(without_running_lines([lines for lines, _ in pages])):
        stacks = stacks_of(lines, body)
        pieces = [piece for stack in stacks for piece in pieces_of(stack, number) if piece.text]
        mark_kinds(pieces, body)
        yield from pieces
        for asides in filter(None, (running, pages[number][1])):
            note = piece_of(asides, number)
            note.kind = "note"
            yield note
