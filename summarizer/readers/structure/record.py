"""The last step for every file that is one document with a structure."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from summarizer.documents import Document
from summarizer.errors import InputError
from summarizer.readers.columns import columns_of
from summarizer.readers.files import Found, NoTextError, Problem
from summarizer.readers.limits import MAX_ROW_CHARACTERS
from summarizer.readers.options import DEFAULT_OPTIONS, ReadOptions
from summarizer.readers.records import fields_of
from summarizer.readers.rows import read_record
from summarizer.readers.structure.conventions import with_conventions
from summarizer.readers.structure.paragraphs import Paragraph, text_and_blocks

_LINE_ON_ITS_OWN = re.compile(r"(.{1,150})\n(?:[ \t]*|[=-]{3,})\n")
# What programs and templates leave in a file's properties.
_PLACEHOLDER_TITLE = re.compile(
    r"(?:untitled|no title|title|document|presentation|slide)[ \d-]*|\(anonymous\)|about:blank"
    r"|microsoft \w+ - .*|(?:word|powerpoint) \w+|\S+\.[a-z]{3,4}|.*\.(?:docx?|pdf|indd|dvi|tex)"
    r"|.*\btemplate(?: - \w+)?|[\W\d]*",
    re.IGNORECASE,
)


def read_paragraphs(
    found: Found,
    options: ReadOptions,
    paragraphs: Iterable[Paragraph],
    stated: Mapping[str, object],
) -> Iterator[Document | Problem]:
    """`stated` holds the fields that the file gives of itself, such as its title and date."""
    record = {**stated, **text_and_blocks(with_conventions(paragraphs))}
    if not record["text"] and not record.get("title"):
        raise NoTextError("has no text")
    if len(str(record["text"])) > MAX_ROW_CHARACTERS:
        raise InputError(f"has more text than the limit of {MAX_ROW_CHARACTERS:,} characters")
    record["title"] = record.get("title") or title_of(str(record["text"]), found)
    return read_record(found, options, record)


def stated_fields(header: Mapping[str, object]) -> dict[str, object]:
    """What a header such as Markdown's front matter says of its document, under any usual name."""
    fields = fields_of(header, columns_of(tuple(header), DEFAULT_OPTIONS))
    wanted = ("title", "url", "date", "source", "language", "parent")
    return {name: fields[name] for name in wanted if name in fields}


def real_title(stated: str | None) -> str:
    """The title in a file's properties, unless no author wrote it."""
    title = " ".join((stated or "").split())
    return "" if _PLACEHOLDER_TITLE.fullmatch(title[:300]) else title


def title_of(text: str, found: Found) -> str:
    """A short first line that stands alone and is no sentence, or else the file's name."""
    match = _LINE_ON_ITS_OWN.match(text.lstrip())
    line = match[1].strip() if match else ""
    if any(map(str.isalpha, line)) and not line.endswith((".", ",", ":", ";")):
        return line
    return PurePosixPath(found.name.removesuffix(".gz")).stem
