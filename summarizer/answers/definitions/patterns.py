"""The words and marks on either side of a mention, as n-grams and as defining patterns."""

import re
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from summarizer.answers.definitions.mentions import Mentions
from summarizer.answers.question.words import FUNCTION_WORDS, among, listed
from summarizer.text.wordnet.forms import (
    MOSTLY_ADJECTIVE,
    MOSTLY_NOUN,
    MOSTLY_VERB,
    classes_of,
    rows_of,
)

# The mark of a context that says what the term is, where others only place it.
DEFINING = "defining pattern"

# X is the term without its article. In n-grams, ^ and $ are the ends of the sentence.
_PATTERNS = {
    "X is a": "X is a|X is the|X is any|X is one of|X is when|X is what",
    "X means": """X refers to|X means|X is defined|X can be defined|X describes|X denotes
        |X consists of|X occurs when|X involves|X , meaning|X stands for""",
    "X, a": "X , a|X , the|X , which is|X , who is|X , or|X — a|X — the|X : a|X : the|X , that is",
    "X:": "X :|X —",
    "X is": "X is",
    "X (": "X (",
    "(X)": "( X|( or X",
    "called X": "called X|termed X|named X|dubbed X|call X|term X|word X",
    "known as X": "known as X|to as X|defined as X|defined X|define X|defines X|definition of X",
    "such as X": "such as X|including X|especially X",
    "X and other": "X and other|X or other",
    "or X": ", or X",
    "is X": "is X",
}
_PATTERN_OF = {g.strip(): name for name, grams in _PATTERNS.items() for g in grams.split("|")}
_NAMING = frozenset(["called X", "known as X"])
_DEFINING_ANYWHERE = _NAMING | {"X, a", "abbreviation", "role X"}
_DEFINING_AS_SUBJECT = frozenset(["X is a", "X means", "X ... is a", "X are things that"])
_BEFORE_SUBJECT = listed("^ , : ; that term word and while whereas")
_PADDING = listed("basically essentially actually really simply just")
_NAMING_VERB = re.compile(r" (?:call|refer|term|known|nam(?:e|ing))")
_LATE_VERB = re.compile(
    r"""(?: \ ?\([^()]{1,60}\) | ,\ [^,]{1,60}, | \ (?:of|in)\ [^,]{1,30}? )
    \ (?: (?:is|are|was)\ (?:an?|the) | refers )\ """,
    re.VERBOSE,
)
_DESCRIBED = re.compile(
    r" \w+ (?:[\w-]+,? ){0,3}[\w-]+(?: (?:that|which|who|used|whose|where)|s (?:of|with)) "
)
_REACH_CHARS = 44
_PIECE = re.compile(r"\w+|[^\w\s\"“”‘]")
_SAME = dict.fromkeys(("are", "was", "were"), "is") | dict.fromkeys("—–", "—")
_SAME |= {"an": "a", "refer": "refers", "’": "'", "terms": "term", "calls": "call"}
_OPEN_CLASSES = {
    MOSTLY_NOUN: "noun",
    MOSTLY_VERB: "verb",
    MOSTLY_ADJECTIVE: "modifier",
}
_FUNCTION_WORDS = " ".join(FUNCTION_WORDS)


class _Mention(Struct, gc=False):
    # The sentence before the term, the term, and the sentence after it.
    before: str
    term: str
    after: str
    # The word classes of the word before and of the two after; empty for function words.
    classes: list[str]
    follows_role: bool


def contexts_of(mentions: Mentions) -> list[list[str]]:
    """For each mention, the names of the n-grams, patterns and other features that it has."""
    pool, tokens = mentions.pool, mentions.pool.tokens
    last = tokens[mentions.ends - 1]
    columns = (
        [pool.documents[hit].text for hit in pool.hit_of[mentions.sentences].tolist()],
        pool.sentences[mentions.sentences].tolist(),
        tokens["start"][mentions.firsts].tolist(),
        (last["start"] + last["length"]).tolist(),
        _word_classes(mentions),
        mentions.follows_role.tolist(),
    )
    return [
        _context(_Mention(text[bounds[0] : start], text[start:end], text[end : bounds[1]], *known))
        for text, bounds, start, end, *known in zip(*columns, strict=True)
    ]


def is_gram(name: str) -> bool:
    return "X" in name.split() and not name.startswith(("pattern: ", "subject: "))


def _context(mention: _Mention) -> list[str]:
    left = _pieces(mention.before[-_REACH_CHARS:])
    right = [p for p in _pieces(mention.after[:_REACH_CHARS])[:4] if p not in _PADDING] + ["$"]
    article = left.pop() if left and left[-1] in ("a", "the") else ""
    left = ["^", *left[-3:]]
    found = [" ".join([*left[-n:], "X"]) for n in range(1, min(len(left), 3) + 1)]
    found += [" ".join(["X", *right[:n]]) for n in range(1, min(len(right), 3) + 1)]
    patterns = {_PATTERN_OF[gram] for gram in found if gram in _PATTERN_OF}
    patterns.update(_longer_patterns(mention, left, right))
    found += [
        f"{left[-1]} X {right[0]}",
        f"article {article}",
        *_other_features(mention, left, right),
    ]
    found += [f"pattern: {name}" for name in sorted(patterns)]

    # "sleep apnea", "deep sleep" and "a baby's sleep" are other terms than "sleep".
    class_before, class_after, _ = mention.classes
    is_modified = not article and left[-1].isalpha() and not patterns & {*_NAMING, "role X"}
    if is_modified and class_before:
        found.append(f"after a {class_before}")
    is_whole = not (is_modified and (class_before in ("noun", "modifier") or left[-1] == "s"))
    is_subject = left[-1] in _BEFORE_SUBJECT
    if is_subject:
        found += [f"subject: {name}" for name in sorted(patterns) if name[0] == "X"]
        if class_after == "verb" or right[0] == "is":
            found.append("subject of a verb")
    if (is_whole and patterns & _DEFINING_ANYWHERE) or (
        is_subject and patterns & _DEFINING_AS_SUBJECT
    ):
        found.append(DEFINING)
    return found


def _longer_patterns(mention: _Mention, left: list[str], right: list[str]) -> Iterator[str]:
    if left[-1] == "as" and "such" in left:
        yield "such as X"
    if left[-1] == "(" and mention.term.isupper():
        yield "abbreviation"
    if mention.follows_role:
        yield "role X"
    if left[-1] in _BEFORE_SUBJECT and _LATE_VERB.match(mention.after):
        yield "X ... is a"
    is_things = right[0] == "is" and mention.classes[2] in ("noun", "modifier")
    if is_things and _DESCRIBED.match(mention.after):
        yield "X are things that"


def _other_features(mention: _Mention, left: list[str], right: list[str]) -> Iterator[str]:
    before, (_, class_after, class_later) = mention.before, mention.classes
    if right[0].isalpha() and class_after:
        yield f"before a {class_after}"
    if right[0] in ("is", ",", "—", ":"):
        following = class_later if right[0] == "is" else class_after
        yield f"{right[0]} and a {following or 'function word'}"
    if before.endswith("-") or right[0] in "-'":
        yield "part of a word"
    if before.rfind("(") > before.rfind(")"):
        yield "in brackets"
    if before.endswith(("“", '"')):
        yield "in quotes"
    if right[0] in ".,;(" and _NAMING_VERB.search(before):
        yield "named at a distance"
    if left[-1] == "of" and right[0] in ",—:(":
        yield "of, then explained"
    if mention.after.endswith("?"):
        yield "question"


def _pieces(text: str) -> list[str]:
    pieces = _PIECE.findall(text.lower())
    return list(map(_SAME.get, pieces, pieces))


def _word_classes(mentions: Mentions) -> list[list[str]]:
    places = np.column_stack([mentions.firsts - 1, mentions.ends, mentions.ends + 1])
    words = mentions.pool.tokens.take(places, mode="clip")["word"]
    rows = rows_of(words)
    classes = np.where(rows > 0, classes_of(rows) & sum(_OPEN_CLASSES), MOSTLY_NOUN)
    classes[among(words, _FUNCTION_WORDS)] = 0
    return [[_OPEN_CLASSES.get(found, "") for found in row] for row in classes.tolist()]
