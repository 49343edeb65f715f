"""Which fields hold the parts of a document. A name proposes a field, and its values decide."""

import re
from collections.abc import Callable, Iterable

from summarizer.backends.remote.fields import PRIVATE_NAME, Field
from summarizer.backends.remote.sample import Sample, date_in
from summarizer.readers.columns import USUAL_NAMES

# Beside the usual names of columns, best first.
_MORE_NAMES = {
    "text": "rendereditem",
    "title": "label",
    "url": "identifieruri canonicalurl",
    "date": "dateissued issued issuedate releasedate datecreated creationdate",
    "source": "host hostname",
    "parent": "root nestparent parentid",
}
# As the last word of a longer name, such as "review_text", these may name the text too.
_TEXT_WORDS = {"text", "body", "content", "abstract", "description", "summary", "transcript"}
# These stand in for a text, and give way to a longer field.
_STAND_INS = {"message", "abstract", "description", "summary", "snippet", "rendereditem"}
_NOT_TEXT = re.compile(f"title|author|subject|keyword|tags|anchor|suggest|{PRIVATE_NAME.pattern}")
_PUBLISHED = re.compile("pub|issued|posted|release|created")
_NOT_PUBLISHED = re.compile(
    "stamp|index|crawl|fetch|harvest|ingest|import|accession|available|modif|change|updat|edit|"
    "expir|embargo|delet|birth"
)
_URL = re.compile(r"\s*(https?://|www\.)", re.IGNORECASE)
_DATA = re.compile(r'\s*(<\?xml|\[?\{\s*"|https?://\S*$)')
_SENTENCE_END = re.compile(r"[.!?。]\W*$|</p>$")
_SHORTEST_SENTENCE, _SHORTEST_PROSE, _LONGEST_NAME, _LONGEST_TITLE = 3, 12, 12, 50
# This many documents dated within one hour were dated as they were loaded.
_BULK_ROWS = 10

# The fields for a role, of which a document uses the first that it has; and why there are none.
Guess = tuple[list[Field], str]


def may_have_role(field: Field) -> bool:
    """Whether its name alone makes it worth a look."""
    roles = ("text", "title", "url", "date", "source", "language")
    return field.words[-1] in _TEXT_WORDS or any(_named(role, [field]) for role in roles)


def guess(role: str, fields: list[Field], sample: Sample) -> Guess:
    """`fields` are those that the sample has and that no other role has taken."""
    fields = sorted(fields, key=lambda field: (-len(sample.of(field)), len(field.name), field.name))
    if role == "date":
        return _date(fields, sample)
    if role == "parent":
        return _named(role, fields)[:1], ""
    fields = [field for field in fields if field.kind in ("words", "string")]
    if role == "text":
        return _text(fields, sample)
    named = _named(role, fields)
    if role == "title":
        endings = [field for field in fields if field.words[-1] in ("title", "headline")]
        if not named and len({field.plain_name for field in endings}) > 1:
            return [], f"It could be {_listed(endings)}."
        # A list of subjects is no title.
        named += [field for field in endings if field not in named]
        named = [f for f in named if f.plain_name != "subject" or max(map(len, sample.of(f))) == 1]
    tests: dict[str, Callable[[Field], bool]] = {
        "title": lambda field: sample.length(field) <= _LONGEST_TITLE,
        "url": lambda field: sample.share(field, _URL.match) >= 0.5,
        "source": lambda field: (
            sample.length(field) <= _LONGEST_NAME
            and sample.share(field, re.compile(r"\s*(\w+:/)?/").match) < 0.5
        ),
        "language": lambda field: sample.length(field) > 0,
    }
    chosen: list[Field] = []
    for field in filter(tests[role], named):
        if sample.without(chosen, field):
            chosen.append(field)
    doubt = f"The values of {_listed(named)} do not fit." if named and not chosen else ""
    # Filters and counts use one field, and a hit must show what they go by.
    return chosen[:1] if role == "source" else chosen, doubt


def _text(fields: list[Field], sample: Sample) -> Guess:
    def is_prose(field: Field) -> bool:
        is_sentence = sample.share(field, _SENTENCE_END.search) > 0.5
        return sample.length(field) >= (_SHORTEST_SENTENCE if is_sentence else _SHORTEST_PROSE)

    fields = [field for field in fields if sample.share(field, _DATA.match) < 0.5]
    prose = [f for f in fields if is_prose(f) and not _NOT_TEXT.search(f.plain_name)]
    prose.sort(key=sample.length, reverse=True)
    named = _named("text", fields)
    # Beside real prose, a word or two under a name such as "content" is a label.
    named = [field for field in named if not prose or sample.length(field) >= _SHORTEST_SENTENCE]
    stand_ins = [field for field in named if field.plain_name in _STAND_INS]
    endings = [field for field in prose if field.words[-1] in _TEXT_WORDS and field not in named]
    named = [field for field in named if field not in stand_ins]
    chosen: list[Field] = []
    for field in named + sorted(stand_ins + endings, key=sample.length, reverse=True):
        if sample.repeats(chosen, field) < 1:
            chosen.append(field)
    # Prose under any other name counts only in a kind of document that has no text so far.
    for field in prose:
        is_variant = any(field.plain_name == other.plain_name for other in chosen)
        if sample.repeats(chosen, field) < 1 and (is_variant or sample.without(chosen, field) == 1):
            rivals = [other for other in prose if _rivals(field, other, sample)]
            if rivals and not chosen:
                return [], f"It could be {_listed([field, *rivals])}."
            chosen.append(field)
    return chosen, ""


def _rivals(field: Field, other: Field, sample: Sample) -> bool:
    """Whether the same documents have both, and neither is clearly the longer."""
    return (
        field.plain_name != other.plain_name
        and sample.without([other], field) < 0.5
        and sample.repeats([field], other) < 1
        and sample.length(field) < 1.5 * sample.length(other)
    )


def _date(fields: list[Field], sample: Sample) -> Guess:
    typed = [field for field in fields if field.kind == "date"]
    # Of two fields with one name, the one that can be filtered and sorted.
    named = _named("date", sorted(fields, key=lambda f: (f.kind != "date", not f.sortable)))
    named += [
        field
        for field in typed + [f for f in fields if {"date", "year"} & set(f.words)]
        if _PUBLISHED.search(field.plain_name) and field not in named
    ]
    clocks = [f for f in typed if f.is_clock or "stamp" in f.plain_name]

    def is_publication(field: Field) -> bool:
        dates = [date_in(values[0]) for values in sample.of(field)]
        hours = {date[:13] for date in dates}
        return (
            sum(map(bool, dates)) >= len(dates) / 2
            and not field.is_clock
            # The convention of Elasticsearch for the time of an event.
            and (field.name == "@timestamp" or not _NOT_PUBLISHED.search(field.plain_name))
            and sample.repeats([clock for clock in clocks if clock != field], field) < 0.5
            and not (len(dates) >= _BULK_ROWS and len(hours) == 1 and "T" in dates[0])
        )

    if found := list(filter(is_publication, named)):
        most = max(len(sample.of(field)) for field in found)
        return [next(field for field in found if len(sample.of(field)) >= most / 4)], ""
    if len(found := list(filter(is_publication, typed))) == 1:
        return found, ""
    if found:
        return [], f"It could be {_listed(found)}."
    rejected = dict.fromkeys(named + typed)
    return [], f"No date of publication seems to be in {_listed(rejected)}." if rejected else ""


def _named(role: str, fields: list[Field]) -> list[Field]:
    """Those that have one of the role's names, best first."""
    names = f"{USUAL_NAMES.get(role, '')} {_MORE_NAMES.get(role, '')}".split()
    # A year says less than any date.
    names.sort(key=lambda name: name == "year")
    found = [field for field in fields if field.plain_name in names]
    return sorted(found, key=lambda field: names.index(field.plain_name))


def _listed(fields: Iterable[Field]) -> str:
    return " or ".join([field.name for field in fields][:5])
