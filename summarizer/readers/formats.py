"""Choose a file's reader, and turn whatever goes wrong in it into a problem with a cause."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from pkgutil import resolve_name

from msgspec import Struct
from msgspec.structs import replace

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers import limits
from summarizer.readers.files import Found, NoTextError, Problem, unreadable
from summarizer.readers.options import DEFAULT_OPTIONS, ReadOptions
from summarizer.readers.packed import unpacked

# Raised whenever a file would be read differently, so that indexing reads unchanged files again.
READERS_VERSION = 2


class _Format(Struct, frozen=True):
    label: str
    # Named, not imported, so that a format costs nothing until a file needs it.
    reader: str
    max_bytes: int | None
    suffixes: str


_TEXT = _Format("text", "prose.plain:read", limits.MAX_DOCUMENT_BYTES, ".txt .text")
_FORMATS = (
    _TEXT,
    _Format("JSON Lines", "tables.json_files:read_lines", None, ".jsonl .ndjson"),
    _Format("JSON", "tables.json_files:read", None, ".json"),
    _Format("CSV", "tables.csv_files:read", None, ".csv .tsv .tab"),
    _Format("XLSX", "tables.workbooks:read", limits.MAX_TEXT_BYTES, ".xlsx .xlsm"),
    _Format("Markdown", "prose.markdown:read", limits.MAX_MARKUP_BYTES, ".md .markdown"),
    _Format("reStructuredText", "prose.restructured:read", limits.MAX_RST_BYTES, ".rst"),
    _Format("e-mail", "prose.mail:read_message", limits.MAX_MESSAGE_BYTES, ".eml"),
    _Format("a mailbox", "prose.mail:read_mailbox", None, ".mbox"),
    _Format("HTML", "web.pages:read", limits.MAX_MARKUP_BYTES, ".html .htm .xhtml"),
    _Format("RSS or Atom", "web.feeds:read", limits.MAX_MARKUP_BYTES, ".rss .atom .rdf .xml"),
    _Format("EPUB", "web.books:read", limits.MAX_TEXT_BYTES, ".epub"),
    _Format("DOCX", "office.word:read", limits.MAX_TEXT_BYTES, ".docx"),
    _Format("PPTX", "office.slides:read", limits.MAX_UNPACKED_BYTES, ".pptx"),
    _Format("OpenDocument text", "office.open_document:read", limits.MAX_TEXT_BYTES, ".odt"),
    _Format("PDF", "pdf.reader:read", limits.MAX_PDF_BYTES, ".pdf"),
)
_BY_SUFFIX = {suffix: each for each in _FORMATS for suffix in each.suffixes.split()}
_GZIP = ".gz"

SUFFIXES = (*_BY_SUFFIX, _GZIP)

_ADVICE = {
    ".doc .pages .rtf": "save it as DOCX",
    ".key .odp .ppt": "save it as PPTX",
    ".numbers .ods .xls": "save it as XLSX",
    ".msg .pst": "save its messages as EML",
    ".7z .bz2 .gz .rar .tar .tgz .xz .zip .zst": "unpack it first",
}


def read_file(found: Found, options: ReadOptions = DEFAULT_OPTIONS) -> Iterator[Document | Problem]:
    """A file's documents and problems, as they are met. A bad file never raises."""
    name = PurePosixPath(found.name.lower())
    if name.suffix != _GZIP:
        return _read(name.suffix, found, options, None)
    suffix = PurePosixPath(name.stem).suffix
    inside = _format(suffix)
    return _read(suffix, found, options, unpacked(found, inside.max_bytes if inside else None))


def read_content(
    content: bytes, suffix: str, found: Found, options: ReadOptions
) -> Iterator[Document | Problem]:
    """As `read_file`, for bytes that lie in no file, in the format that a suffix names."""
    return _read(suffix, found, options, [content])


def _format(suffix: str) -> _Format | None:
    # README and report.2024 have no suffix that names a format.
    return _BY_SUFFIX.get(suffix) if any(map(str.isalpha, suffix)) else _TEXT


def _read(
    suffix: str, found: Found, options: ReadOptions, content: Iterable[bytes] | None
) -> Iterator[Document | Problem]:
    file_format = _format(suffix)
    if file_format is None:
        yield Problem(found.path, "", _unsupported(suffix))
        return
    try:
        if content is None:
            yield from _run_reader(file_format, found, options)
        else:
            yield from _run_on_copy(file_format, found, options, content)
    except InputError as error:
        yield Problem(found.path, "", str(error), is_empty=isinstance(error, NoTextError))
    except UnicodeDecodeError as error:
        message = f"holds bytes that are not {error.encoding} text; if it is text, give --encoding"
        yield Problem(found.path, "", message)
    except OSError as error:
        yield unreadable(found.path, error)
    except ImportError as error:
        yield Problem(found.path, "", f"needs the package {error.name}, which is not installed")
    except RecursionError:
        yield Problem(found.path, "", "is nested too deeply")
    except Exception as error:  # Parsers fail on damaged input in more ways than they document.
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        yield Problem(found.path, "", f"is damaged, or is not {file_format.label}: {cause}")


def _run_reader(
    file_format: _Format, found: Found, options: ReadOptions
) -> Iterator[Document | Problem]:
    # A streamed format has no limit, and may well have no rows yet.
    if file_format.max_bytes:
        if not found.size:
            raise NoTextError("is empty")
        limits.check_size(found.size, file_format.max_bytes, file_format.label)
    yield from resolve_name(f"{__package__}.{file_format.reader}")(found, options)


def _run_on_copy(
    file_format: _Format, found: Found, options: ReadOptions, content: Iterable[bytes]
) -> Iterator[Document | Problem]:
    """Readers go through a file several times, and some of their libraries take only a path."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="hitgist-") as folder:
        path = Path(folder, "content")
        with path.open("wb") as file:
            file.writelines(content)
        copy = replace(found, path=str(path), size=path.stat().st_size)
        for item in _run_reader(file_format, copy, options):
            yield replace(item, path=found.path) if isinstance(item, Problem) else item


def _unsupported(suffix: str) -> str:
    advice = [text for suffixes, text in _ADVICE.items() if suffix in suffixes.split()]
    return "; ".join([f"{suffix} files are not supported", *advice])
