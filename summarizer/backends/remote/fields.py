"""A field of someone else's index, in terms that Solr and OpenSearch share."""

import re
from datetime import datetime
from typing import Literal

from dateutil.relativedelta import relativedelta
from msgspec import Struct

from summarizer.readers.columns import plain_name
from summarizer.text.languages import NAMES

# "words" is analysed text, and "string" a value that is indexed whole.
Kind = Literal["words", "string", "date", "number", "other"]

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W_A-Z]+")
# What applications put around a name to say its vocabulary, type or language.
_AFFIXES = frozenset(
    "dcterms field attr meta metatag metadata 3b search api txt str und iso cjk".split()  # noqa: SIM905
) | {name.lower() for name in NAMES.values()}
# Unless the owner says so, what such a field holds is neither shown nor searched.
PRIVATE_NAME = re.compile("provenance|internal|private|admin|note|secret|password|token|email")
_START_OF_YEAR = "0000-01-01T00:00:00"
_PERIODS = {4: relativedelta(years=1), 7: relativedelta(months=1), 10: relativedelta(days=1)}


class Field(Struct, frozen=True):
    name: str
    # The name without what made it match a dynamic field: "title" for "title_txt_en".
    bare_name: str
    kind: Kind
    # It can be queried, comes back with a hit, can be sorted by, and can have its values counted.
    searchable: bool = True
    returned: bool = True
    sortable: bool = True
    countable: bool = True
    has_lists: bool = False
    # Without positions a search for a phrase is an error.
    has_positions: bool = True
    # The server fills it with the time of indexing.
    is_clock: bool = False
    # The fields in which the server indexes the same values another way.
    copies: tuple[str, ...] = ()

    @property
    def words(self) -> list[str]:
        """What its name says: ["date", "issued"] for "dc.date.issued_dt"."""
        words = [word.lower() for word in _WORD.findall(self.bare_name)]
        telling = [w for w in words if w == "id" or (len(w) > 2 and w not in _AFFIXES)]
        return telling or words or [self.bare_name]

    @property
    def plain_name(self) -> str:
        return plain_name("".join(self.words))


def date_bounds(field: Field, since: str, until: str) -> tuple[str, str]:
    """The first value in the period and the first one past it, or "" for no bound.

    A string field holds ISO dates, and a number field years.
    """
    if field.kind == "string":
        return since or "0", f"{until}~"
    if field.kind == "number":
        first = since and str(int(since[:4]) + (len(since) > 4))
        return first, until and str(int(until[:4]) + 1)
    if until and not until.startswith("9999"):
        until = (_instant(until) + _PERIODS.get(len(until), relativedelta(seconds=1))).isoformat()
    else:
        until = ""
    return since and f"{_instant(since).isoformat()}Z", until and f"{until}Z"


def _instant(date: str) -> datetime:
    date = date.removesuffix("Z")
    return datetime.fromisoformat(date + _START_OF_YEAR[len(date) :])
