"""The words and marks on either side of a mention, as n-grams and as defining patterns."""

import re
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from summarizer.answers.definitions.mentions import Mentions
from summarizer.answers.question.words import FUNCTION_WORDS, among
from summarizer.text.defining import DEFINING_ANYWHERE, DEFINING_AS_SUBJECT, NAMING, frame_of
from summarizer.text.wordnet.forms import (
    MOSTLY_ADJECTIVE,
    MOSTLY_NOUN,
    MOSTLY_VERB,
    classes_of,
    rows_of,
)

# The mark of a context that says what the term is, where others only place it.
DEFINING = "defining pattern"

_NAMING_VERB = re.compile(r" (?:call|refer|term|known|nam(?:e|ing))")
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
    frame = frame_of(mention.before, mention.term, mention.after)
    left, right, article, patterns = frame.left, frame.right, frame.article, frame.patterns
    if mention.follows_role:
        patterns.add("role X")
    if mention.classes[2] not in ("noun", "modifier"):
        patterns.discard("X are things that")
    found = frame.grams.copy()
    found += [
        f"{left[-1]} X {right[0]}",
        f"article {article}",
        *_other_features(mention, left, right),
    ]
    found += [f"pattern: {name}" for name in sorted(patterns)]

    # "sleep apnea", "deep sleep" and "a baby's sleep" are other terms than "sleep".
    class_before, class_after, _ = mention.classes
    is_modified = not article and left[-1].isalpha() and not patterns & {*NAMING, "role X"}
    if is_modified and class_before:
        found.append(f"after a {class_before}")
    is_whole = not (is_modified and (class_before in ("noun", "modifier") or left[-1] == "s"))
    is_subject = frame.is_subject
    if is_subject:
        found += [f"subject: {name}" for name in sorted(patterns) if name[0] == "X"]
        if class_after == "verb" or right[0] == "is":
            found.append("subject of a verb")
    if (is_whole and patterns & DEFINING_ANYWHERE) or (
        is_subject and patterns & DEFINING_AS_SUBJECT
    ):
        found.append(DEFINING)
    return found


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


def _word_classes(mentions: Mentions) -> list[list[str]]:
    places = np.column_stack([mentions.firsts - 1, mentions.ends, mentions.ends + 1])
    words = mentions.pool.tokens.take(places, mode="clip")["word"]
    rows = rows_of(words)
    classes = np.where(rows > 0, classes_of(rows) & sum(_OPEN_CLASSES), MOSTLY_NOUN)
    classes[among(words, _FUNCTION_WORDS)] = 0
    return [[_OPEN_CLASSES.get(found, "") for found in row] for row in classes.tolist()]
