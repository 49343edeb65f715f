"""Which column of a row holds which field of a document."""

import re
from collections.abc import Iterable
from functools import lru_cache

from summarizer.readers.options import ReadOptions

# Best first, and without case, spaces or punctuation: "Published At" is "publishedat".
USUAL_NAMES = {
    "id": "id docid documentid articleid postid guid uuid identifier",
    "text": "text body content contents fulltext articletext articlebody bodytext contenttext "
    "maintext pagecontent article story transcript passage document selftext message abstract "
    "abstractnote description summary snippet",
    "title": "title headline documenttitle articletitle itemtitle pagetitle posttitle heading "
    "subject name",
    "url": "url link href permalink weburl articleurl sourceurl uri articlelink pageurl "
    "pdflink pdfurl",
    "date": "date published publishedat publisheddate publishedon datepublished publicationdate "
    "publishdate pubdate datetime timestamp created createdat createdutc posted "
    "datecreated creationdate postdate dateissued updated year publicationyear pubyear",
    "source": "source outlet publisher publication sourcename newspaper sitename site domain",
    "language": "language lang languagecode locale",
    "parent": "parent",
    "pages": "pages",
    "blocks": "blocks",
}

_SIGNS = {
    "title": re.compile(r"title|headline|\b(?:titel|titre|t[ií]tulo|titolo)\b"),
    "date": re.compile(r"\b(?:date|year|time(?:stamp)?|published|datum|fecha|jahr)\b|\w at$"),
}
_WORD_BOUNDARY = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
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


def unused_likely_columns(names: Iterable[str], options: ReadOptions) -> dict[str, list[str]]:
    """For each field that no column fills, the columns whose names suggest that they could."""
    names = tuple(names)
    columns = columns_of(names, options)
    used = {name for found in columns.values() for name in found}
    likely = {
        field: [name for name in names if name not in used and sign.search(_spaced(name))]
        for field, sign in _SIGNS.items()
        if field not in columns
    }
    return {field: found for field, found in likely.items() if found}


def _spaced(name: object) -> str:
    """Both firstSeenAt and FIRST_SEEN_AT become "first seen at"."""
    return _WORD_BOUNDARY.sub(" ", str(name)).strip().lower()


def no_text_column(names: tuple[str, ...], options: ReadOptions) -> str:
    wanted = options.text_column or "text"
    shown = ", ".join(repr(str(name)[:40]) for name in names[:12]) or "nothing"
    return f"{wanted!r} is missing (found {shown}{', ...' if len(names) > 12 else ''})"
