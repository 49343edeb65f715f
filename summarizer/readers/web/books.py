"""EPUB books: a zip archive of HTML chapters, and a package file that puts them in order."""

import posixpath
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.files import Found, Problem
from summarizer.readers.limits import MAX_MARKUP_BYTES, check_size
from summarizer.readers.office.archive import checked_archive
from summarizer.readers.options import ReadOptions
from summarizer.readers.structure.paragraphs import Paragraph
from summarizer.readers.structure.record import read_paragraphs, real_title
from summarizer.readers.web import markup

_DUBLIN_CORE = "{http://purl.org/dc/elements/1.1/}"
_ENCRYPTION = "META-INF/encryption.xml"


def read(found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    paragraphs: list[Paragraph] = []
    with ZipFile(checked_archive(found)) as archive:
        names = set(archive.namelist())
        path = _xml(archive, "META-INF/container.xml").find(".//{*}rootfile").get("full-path")
        package = _xml(archive, path)
        chapters = _chapters(package, posixpath.dirname(path))
        # Many free books encrypt their fonts and nothing else.
        locked = _xml(archive, _ENCRYPTION).xpath("//@URI") if _ENCRYPTION in names else []
        if not chapters.keys().isdisjoint(map(unquote, locked)):
            raise InputError("is encrypted against copying (DRM)")
        size = sum(archive.getinfo(name).file_size for name in chapters if name in names)
        check_size(size, MAX_MARKUP_BYTES, "a book's chapters")
        for name, is_contents in chapters.items():
            if name not in names:
                yield Problem(found.path, f"chapter {name!r}", "is missing from the book")
                continue
            for paragraph in markup.paragraphs_of(_chapter(archive.read(name))):
                paragraphs.append(
                    Paragraph(paragraph.text, "contents") if is_contents else paragraph
                )
    yield from read_paragraphs(found, options, paragraphs, _stated(package))


def _xml(archive: ZipFile, name: str) -> Any:
    return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False))


def _chapters(package: Any, folder: str) -> dict[str, bool]:
    """Their paths in reading order, each with whether it is the table of contents."""
    items = {item.get("id"): item for item in package.iterfind(".//{*}manifest/{*}item")}
    spine = [items.get(entry.get("idref")) for entry in package.iterfind(".//{*}itemref")]
    return {
        posixpath.normpath(posixpath.join(folder, unquote(item.get("href")))): "nav"
        in item.get("properties", "").split()
        for item in spine
        if item is not None and "html" in item.get("media-type", "")
    }


def _chapter(content: bytes) -> Any:
    """EPUB allows UTF-8 and UTF-16 alone."""
    is_wide = content.startswith((b"\xff\xfe", b"\xfe\xff"))
    return markup.parse(content.decode("utf-16" if is_wide else "utf-8-sig", "replace"))


def _stated(package: Any) -> dict[str, object]:
    def value(name: str) -> str:
        return str(package.findtext(f".//{_DUBLIN_CORE}{name}") or "").strip()

    # Calibre writes an unknown date as the year 101.
    date = "" if value("date").startswith("0") else value("date")
    title, source = real_title(value("title")), value("publisher")
    return {"title": title, "date": date, "source": source, "language": value("language")}
