"""Which column of a row holds which field of a document."""

import re
from functools import lru_cache

from summarizer.readers.options import ReadOptions

# Best first, and without case, spaces or punctuation: "Published At" is "publishedat".
USUAL_NAMES = {
    "id": "id docid documentid articleid postid guid uuid identifier",
    "text": "text body content contents fulltext articletext articlebody bodytext contenttext "
    "maintext pagecontent article story transcript passage document selftext message abstract "
    "description summary snippet",
    "title": "title headline heading subject name",
    "url": "url link href permalink weburl articleurl sourceurl uri",
    "date": "date published publishedat publisheddate publishedon datepublished publicationdate "
    "publishdate pubdate datetime timestamp created createdat createdutc posted updated year",
    "source": "source outlet publisher publication sourcename newspaper sitename site domain",
    "language": "language lang languagecode locale",
    "parent": "parent",
    "pages": "pages",
    "blocks": "blocks",
}

_PUNCTUATION = re.compile(r"[\W_]+")

Columns = dict[str, tuple[str, ...]]


def plain_name(name: object) -> str:
    return _PUNCTUATION.sub("", str(name)).casefold()


@lru_cache(maxsize=64)
def columns_of(names: tuple[str, ...], options: ReadOptions) -> Columns:
    """The columns that can fill each field, best first. Fields that have none are left out."""
    by_plain_name: dict[str, list[str]] = {}
    for name in names:
        by_plain_name.setdefault(plain_name(name), []).append(name)

    def matching(wanted: str) -> list[str]:
        return sorted(by_plain_name.get(plain_name(wanted), ()), key=lambda name: name != wanted)

    named_text = matching(options.text_column)[:1] if options.text_column else []
    columns = {}
    for field, usual_names in USUAL_NAMES.items():
        named = options.column_for(field)
        found = (matching(named)[:1] if named else []) or [
            name
            for usual in usual_names.split()
            if usual in by_plain_name
            for name in matching(usual)
            if name not in named_text
        ]
        if found:
            columns[field] = tuple(found)
    return columns


def no_text_column(names: tuple[str, ...], options: ReadOptions) -> str:
    wanted = options.text_column or "text"
    shown = ", ".join(repr(str(name)[:40]) for name in names[:12]) or "nothing"
    return f"{wanted!r} is missing (found {shown}{', ...' if len(names) > 12 else ''})"
