"""Every tunable, declared once.

Validation, the admin page, the command line, per-request overrides and the settings reference
are all generated from `Settings`.
"""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, Struct

from summarizer.errors import InputError

READING, WORDS, GROUPING, SHOWING, LIMITS = "Reading", "Words", "Grouping", "Showing", "Limits"

Depth = Literal["close", "quick"]


def about(group: str, label: str, help: str, low: Any = None, high: Any = None) -> Meta:
    return Meta(title=label, description=help, ge=low, le=high, extra={"group": group})


Lines = Annotated[
    tuple[Annotated[str, Meta(min_length=1, max_length=200)], ...], Meta(max_length=500)
]


# fmt: off
class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    hits: Annotated[int, about(
        READING, "Hits to read", "How many hits a page lists and its digest reads.", 1, 100,
    )] = 10
    reading: Annotated[Depth, about(
        READING, "Depth of reading",
        "Close has the local models check agreement, differences and answers. It needs the models "
        "and English text; without them the reading is quick, by words alone.",
    )] = "close"
    sentences_per_document: Annotated[int, about(
        READING, "Key sentences per hit",
        "How many of each hit's best sentences start the grouping. Others join when echoed.", 1, 50,
    )] = 10
    query_boost: Annotated[float, about(
        READING, "Favour query words",
        "How much a sentence gains by holding the query's words. 0 ignores the query.", 0.0, 10.0,
    )] = 2.0
    ranker: Annotated[Literal["luhn", "lexrank", "textrank", "lsa"], about(
        READING, "Sentence ranker",
        "The method that picks each hit's key sentences. Luhn is by far the fastest.",
    )] = "luhn"

    synonyms: Annotated[bool, about(
        WORDS, "Use synonyms", "Let “physician” match “doctor” in English text, through WordNet.",
    )] = True
    synonym_weight: Annotated[float, about(
        WORDS, "Weight of synonyms", "What a shared meaning counts for beside a shared word.",
        0.0, 1.0,
    )] = 0.3
    hypernym_depth: Annotated[int, about(
        WORDS, "Broader terms",
        "How many steps up a word may match a broader one: at 1, “poodle” matches “dog”.", 0, 3,
    )] = 1
    stop_words: Annotated[Lines, about(
        WORDS, "Stop words",
        "Words to ignore in all their forms, one a line, besides the built-in lists.",
    )] = ()
    synonym_groups: Annotated[Lines, about(
        WORDS, "Your synonyms",
        "Words or phrases that mean the same in your collection, with commas between them and one "
        "group a line: “pm, premier, prime minister”.",
    )] = ()
    boilerplate_phrases: Annotated[Lines, about(
        WORDS, "Boilerplate phrases",
        "A sentence with one of these phrases, one a line, is never shown. Cookie, newsletter and "
        "copyright notices are known already.",
    )] = ()

    clustering_rounds: Annotated[int, about(
        GROUPING, "Clustering rounds", "How often a split may move sentences between its halves.",
        1, 20,
    )] = 3
    split_threshold: Annotated[float, about(
        GROUPING, "Split threshold",
        "A group is cut in two until its sentences are at least this alike. Higher gives finer "
        "points, each with fewer sources.", 0.1, 0.95,
    )] = 0.5
    merge_threshold: Annotated[float, about(
        GROUPING, "Merge threshold",
        "Two sentences less alike than this are never compared. Higher leaves only close wording "
        "in the points.", 0.05, 0.95,
    )] = 0.15
    agreement_threshold: Annotated[float, about(
        GROUPING, "Proof of agreement",
        "How sure it must be that a sentence says what its point says. Higher drops more of those "
        "that are only on the same subject. Hits that tell several stories need more.", 0.0, 0.95,
    )] = 0.35
    copy_threshold: Annotated[float, about(
        GROUPING, "Reprint threshold",
        "A hit that shares this much of its wording with another is a reprint and counts once.",
        0.5, 1.0,
    )] = 0.8
    min_sources: Annotated[int, about(
        GROUPING, "Fewest sources", "How many independent hits it takes to make a point.",
        2, 10,
    )] = 2

    points_shown: Annotated[int, about(
        SHOWING, "Points shown at first", "The rest wait behind “more”.", 1, 50,
    )] = 7
    summary_words: Annotated[int, about(
        SHOWING, "Summary length", "About how many words the summary has.", 20, 1000,
    )] = 200
    topic_hits: Annotated[int, about(
        SHOWING, "Hits for topics", "How many of the top hits are sorted into topics.", 10, 200,
    )] = 100
    answer_confidence: Annotated[float, about(
        SHOWING, "Answer confidence", "The page shows only answers that are at least this sure.",
        0.0, 1.0,
    )] = 0.6

    max_documents: Annotated[int, about(
        LIMITS, "Documents in a request", "The most documents that one request may post or choose.",
        1, 2000,
    )] = 500
    max_request_bytes: Annotated[int, about(
        LIMITS, "Request size", "The largest body that the API accepts.", 10_000, 100_000_000,
    )] = 12_000_000
    max_query_words: Annotated[int, about(
        LIMITS, "Words in a query", "Longer queries are refused.", 5, 200,
    )] = 100
    max_depth_hits: Annotated[int, about(
        LIMITS, "Paging depth", "How far down the hit list a reader may page.", 200, 10_000,
    )] = 1000
# fmt: on


class Setting(Struct, frozen=True):
    """One declaration, in the form that forms, options and docs are made from."""

    name: str
    kind: Literal["bool", "int", "float", "choice", "lines"]
    group: str
    label: str
    help: str
    default: Any
    low: float | None
    high: float | None
    choices: tuple[str, ...]


DEFAULTS = Settings()


@cache
def declared() -> dict[str, Setting]:
    found = {}
    for name, hint in get_type_hints(Settings, include_extras=True).items():
        base, *_, meta = get_args(hint)
        kind: Any = {Literal: "choice", tuple: "lines"}.get(get_origin(base), base.__name__)
        choices = get_args(base) if kind == "choice" else ()
        found[name] = Setting(
            name, kind, meta.extra["group"], meta.title, meta.description,
            getattr(DEFAULTS, name), meta.ge, meta.le, choices,
        )  # fmt: skip
    return found


def changed(settings: Settings, changes: Mapping[str, object]) -> Settings:
    """Settings with checked changes. Values may be text, as forms and URLs give them."""
    if not changes:
        return settings
    values = msgspec.structs.asdict(settings)
    for name, value in changes.items():
        if name not in declared():
            raise InputError(f"There is no setting named {name[:50]!r}.")
        values[name] = _checked(declared()[name], value)
    return Settings(**values)


def overridden(settings: Settings, overrides: Mapping[str, object]) -> Settings:
    """As `changed`, for one request: a caller may not move the server's limits."""
    for name in overrides:
        if name in declared() and declared()[name].group == LIMITS:
            raise InputError(f"{name} is a limit of the server, which a request cannot change.")
    return changed(settings, overrides)


def _checked(setting: Setting, value: object) -> object:
    if setting.kind == "lines" and isinstance(value, str):
        value = [line.strip() for line in value.splitlines() if line.strip()]
    elif isinstance(value, str):
        value = value.strip().lower()
    try:
        # JSON's numbers have no ".5".
        typed = float(value) if setting.kind == "float" and isinstance(value, str) else value
        checked = msgspec.convert({setting.name: typed}, Settings, strict=False)
        if setting.kind == "lines":
            msgspec.json.encode(checked)  # refuses half of a surrogate pair
        return getattr(checked, setting.name)
    except (msgspec.ValidationError, ValueError):
        allowed = {
            "bool": "true or false",
            "int": f"a whole number from {setting.low} to {setting.high}",
            "float": f"a number from {setting.low} to {setting.high}",
            "choice": f"one of {', '.join(setting.choices)}",
            "lines": "a list of at most 500 lines of 1 to 200 characters",
        }[setting.kind]
        raise InputError(f"{setting.name} must be {allowed}, not {value!r:.50}.") from None
