"""What DOCX and XLSX files share: a zip archive, to be checked before it is unpacked."""

import zipfile
from pathlib import Path

from summarizer.errors import InputError
from summarizer.readers.files import Found
from summarizer.readers.limits import MAX_UNPACKED_BYTES, MB

# Office keeps both an encrypted file and one from before 2007 in a container that opens so.
_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")


def check_archive(found: Found) -> None:
    with Path(found.path).open("rb") as file:
        if file.read(len(_COMPOUND_FILE)) == _COMPOUND_FILE:
            raise InputError(
                "is encrypted, or in the format of Office 2003; "
                "save a copy in today's format, without a password"
            )
        with zipfile.ZipFile(file) as archive:
            # zipfile stops unpacking at a member's stated size, so that size can be trusted.
            size = sum(member.file_size for member in archive.infolist())
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"unpacks to {size // MB:,} MB, past the limit of {MAX_UNPACKED_BYTES // MB} MB"
        )
