"""The features that each model of facts weighs, and the signs that their weights may have."""

from training.fitting import AGAINST, ANY, FOR, Bounds

# The public questions are too few or too leniently judged to teach that "not in 1820" speaks
# against 1820, that "Russian" names nobody, or that "Beijing Olympics" is no place for them.
RANKER_BOUNDS: Bounds = {
    "after a negation": (None, -2.0),
    "nationality": (None, -2.5),
    "repeats the question": (None, -1.0),
}

COVERAGE: Bounds = dict.fromkeys(
    ["keywords in the sentence", "keywords nearby", "keywords in the hit", "word pairs"], FOR
) | dict.fromkeys(
    [
        "rarest keyword missing",
        "names missing",
        "other words missing from the sentence",
        "verb missing",
        "only names",
        "superlative missing",
        "a name is not nearby",
        "the end of a name is not in the hit",
    ],
    AGAINST,
)
_READER: Bounds = {
    "reader's odds": FOR,
    "reader's odds above 0": FOR,
    "reader's choice": FOR,
    "same span as a candidate": FOR,
    "relevance": FOR,
    "passed over": ANY,
    "no candidate": ANY,
    "no value": ANY,
}

# Too rare in the data to be weighed fairly, and nearly always fatal. The public collections are
# also cut into sentences and paragraphs, which often lack a name that their article has.
_RARE_FAULTS: Bounds = {
    "qualified keyword": (None, -3.0),
    "denied verb": (None, -3.0),
    "unreal verb": (None, -3.0),
    "amount of something else": (None, -2.0),
    "the end of a name is not in the hit": (None, -2.0),
    "a name is not nearby": (None, -2.0),
    "superlative missing": (None, -0.7),
    "only names": (None, -0.7),
    "verb missing": (None, -0.5),
}

CLOSE_RANKER: Bounds = (
    {"first stage": FOR, "unread": ANY}
    | dict.fromkeys(
        ["hit score", "keywords nearby", "keywords in the hit", "fits the type", "usual form"], FOR
    )
    | {"qualified keyword": AGAINST, "the end of a name is not in the hit": (None, -1.5)}
    | _READER
)
SUPPORT: Bounds = (
    {"bias": ANY, "open question": ANY, "sentence length": ANY, "words": ANY}
    | dict.fromkeys(
        [
            "fits the type",
            "usual form",
            "keywords close by",
            "keywords in reach",
            "in the verb's role",
            "date as asked",
            "counts the focus",
            "focus close by",
            "after or before is",
            "after in",
            "after the question's preposition",
        ],
        FOR,
    )
    | dict.fromkeys(
        ["no day", "no sign of a place", "cut name", "joined phrase", "repeats the question"],
        AGAINST,
    )
    | {"after a negation": AGAINST}
    | COVERAGE
    | _RARE_FAULTS
)
CLOSE_SUPPORT: Bounds = SUPPORT | _READER | {"no value": (None, -2.0)}
CONFIDENCE: Bounds = {
    "bias": ANY,
    "support": FOR,
    "share of the votes": FOR,
    "share of the others": AGAINST,
    "sources": FOR,
    "support for a rival": AGAINST,
}
