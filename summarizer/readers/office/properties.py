"""What Word and PowerPoint files state about themselves."""

from typing import Any

from summarizer.readers.structure.record import real_title

# Holds a second copy of a text box or a formula, for old programs.
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


def stated_by(package: Any) -> dict[str, object]:
    """For a file without properties the libraries make up a title, which counts as none."""
    stated = package.core_properties
    title = real_title(stated.title)
    return {"title": title, "date": stated.created, "language": stated.language}
