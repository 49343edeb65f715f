"""Choose a file's reader, and turn whatever goes wrong in it into a problem with a cause."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from pkgutil import resolve_name

from msgspec import Struct
from msgspec.structs import replace

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers import limits
from summarizer.readers.files import Found, Problem, unreadable
from summarizer.readers.options import DEFAULT_OPTIONS, ReadOptions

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
    _Format("reStructuredText", "prose.restructured:read", limits.MAX_MARKUP_BYTES, ".rst"),
    _Format("HTML", "web.pages:read", limits.MAX_MARKUP_BYTES, ".html .htm .xhtml"),
    _Format("RSS or Atom", "web.feeds:read", limits.MAX_MARKUP_BYTES, ".rss .atom .rdf .xml"),
    _Format("DOCX", "office.word:read", limits.MAX_TEXT_BYTES, ".docx"),
    _Format("PDF", "pdf.reader:read", limits.MAX_PDF_BYTES, ".pdf"),
)
_BY_SUFFIX = {suffix: each for each in _FORMATS for suffix in each.suffixes.split()}

SUFFIXES = tuple(_BY_SUFFIX)

_ADVICE = {
    ".doc .odt .pages .rtf": "save it as DOCX",
    ".key .odp .ppt .pptx": "save it as PDF",
    ".numbers .ods .xls": "save it as XLSX",
    ".7z .bz2 .gz .rar .tar .tgz .xz .zip .zst": "unpack it first",
}


def read_file(found: Found, options: ReadOptions = DEFAULT_OPTIONS) -> Iterator[Document | Problem]:
    """A file's documents and problems, as they are met. A bad file never raises."""
    return _read_as(PurePosixPath(found.name).suffix.lower(), found, options)


def read_copy(
    suffix: str, found: Found, content: Iterable[bytes], options: ReadOptions
) -> Iterator[Document | Problem]:
    """Reads bytes that lie in no file of their own, since most readers' libraries want one."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="hitgist-") as folder:
        path = Path(folder, "content")
        with path.open("wb") as file:
            file.writelines(content)
        copy = replace(found, path=str(path), size=path.stat().st_size)
        for item in _read_as(suffix, copy, options):
            yield replace(item, path=found.path) if isinstance(item, Problem) else item


def _read_as(suffix: str, found: Found, options: ReadOptions) -> Iterator[Document | Problem]:
    # README and report.2024 have no suffix that names a format.
    file_format = _BY_SUFFIX.get(suffix) if any(map(str.isalpha, suffix)) else _TEXT
    if file_format is None:
        yield Problem(found.path, "", _unsupported(suffix))
        return
    if not found.size and file_format.max_bytes:
        yield Problem(found.path, "", "is empty")
        return
    try:
        if file_format.max_bytes:
            limits.check_size(found.size, file_format.max_bytes, file_format.label)
        yield from resolve_name(f"{__package__}.{file_format.reader}")(found, options)
    except InputError as error:
        yield Problem(found.path, "", str(error))
    except UnicodeDecodeError as error:
        message = f"holds bytes that are not {error.encoding} text; if it is text, give --encoding"
        yield Problem(found.path, "", message)
    except OSError as error:
        yield unreadable(found.path, error)
    except ImportError as error:
        yield Problem(found.path, "", f"needs the package {error.name}, which is not installed")
    except Exception as error:  # Parsers fail on damaged input in more ways than they document.
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        yield Problem(found.path, "", f"is damaged, or is not {file_format.label}: {cause}")


def _unsupported(suffix: str) -> str:
    advice = [text for suffixes, text in _ADVICE.items() if suffix in suffixes.split()]
    return "; ".join([f"{suffix} files are not supported", *advice])
