"""What the files of office suites and e-books share: a zip archive, checked before it is opened."""

import re
import zipfile
from io import BytesIO
from pathlib import Path

from summarizer.errors import InputError
from summarizer.readers.files import Found
from summarizer.readers.limits import MAX_UNPACKED_BYTES, MB

# Office keeps both an encrypted file and one from before 2007 in a container that opens so.
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
# Strict Office Open XML is the usual kind under other namespaces, which no library knows.
_STRICT = re.compile(rb'(?<=["\'])http://purl\.oclc\.org/ooxml/(\w+)/')
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"


def checked_archive(found: Found) -> BytesIO:
    """The file's bytes, once they are known to unpack within the limit."""
    content = BytesIO(Path(found.path).read_bytes())
    if content.read(len(_COMPOUND_FILE)) == _COMPOUND_FILE:
        raise InputError(
            "is encrypted, or in the format of Office 2003; "
            "save a copy in today's format, without a password"
        )
    with zipfile.ZipFile(content) as archive:
        # zipfile stops unpacking at a member's stated size, so that size can be trusted.
        size = sum(member.file_size for member in archive.infolist())
        if size > MAX_UNPACKED_BYTES:
            raise InputError(
                f"unpacks to {size // MB:,} MB, past the limit of {MAX_UNPACKED_BYTES // MB} MB"
            )
        if "_rels/.rels" in archive.namelist() and _STRICT.search(archive.read("_rels/.rels")):
            content = _with_usual_namespaces(archive)
    content.seek(0)
    return content


def _with_usual_namespaces(strict: zipfile.ZipFile) -> BytesIO:
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as usual:
        for name in strict.namelist():
            member = strict.read(name)
            is_xml = name.endswith((".xml", ".rels"))
            usual.writestr(name, _STRICT.sub(_USUAL, member) if is_xml else member)
    return content
