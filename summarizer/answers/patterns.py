"""The words and marks on either side of a mention, as n-grams and as defining patterns."""

import re

import numpy as np

from summarizer.answers import lexicon
from summarizer.answers.mentions import Mentions
from summarizer.answers.wording import FUNCTION_WORDS, among
from summarizer.digest.arrays import Ints

_FUNCTION_WORDS = " ".join(FUNCTION_WORDS)
_REACH_CHARS = 44
_PIECE = re.compile(r"\w+|[^\w\s\"“”‘]")
_SAME = dict.fromkeys(("are", "was", "were"), "is") | dict.fromkeys("—–", "—")
_SAME |= {"an": "a", "refer": "refers", "’": "'", "terms": "term", "calls": "call"}
# X is the term, without its article; ^ and $ are the ends of the sentence.
_PATTERNS = {
    "X is a": "X is a|X is the|X is any|X is one|X is when|X is simply|X is what",
    "X means": """X refers to|X means|X is defined|X can be defined|X describes|X denotes
        |X consists of|X occurs when|X involves|X , that is|X , meaning|X stands for""",
    "X, a": "X , a|X , the|X , which is|X , who is|X , or|X — a|X — the|X : a|X : the",
    "X (": "X (",
    "(X)": "( X|( or X",
    "called X": "called X|termed X|named X|dubbed X|call X|term X|word X",
    "known as X": "known as X|to as X|defined as X|defined X|define X|defines X",
    "such as X": "such as X|including X|especially X",
    "X and other": "X and other|X or other",
    "or X": ", or X",
    "is X": "is X",
}
_PATTERN_OF = {g.strip(): name for name, grams in _PATTERNS.items() for g in grams.split("|")}
_NAMING = frozenset(["called X", "known as X"])
# These say what the term is, where the others may only place it.
_DEFINING = frozenset(
    ["subject X is a", "subject X means", "pattern X, a", "pattern called X", "pattern known as X"]
)
_OPEN_CLASSES = {
    lexicon.MOSTLY_NOUN: "noun",
    lexicon.MOSTLY_VERB: "verb",
    lexicon.MOSTLY_ADJECTIVE: "adjective",
}


def wordings_of(mentions: Mentions) -> list[list[str]]:
    """For each mention, the names of the n-grams and patterns that it has."""
    pool, tokens = mentions.pool, mentions.pool.tokens
    last = tokens[mentions.ends - 1]
    columns = (
        pool.hit_of[mentions.sentences].tolist(),
        pool.sentences[mentions.sentences].tolist(),
        tokens["start"][mentions.firsts].tolist(),
        (last["start"] + last["length"]).tolist(),
        _word_classes(mentions, mentions.firsts - 1),
        _word_classes(mentions, mentions.ends),
    )
    return [
        _wording(pool.documents[hit].text, sentence[0], start, end, sentence[1], before, after)
        for hit, sentence, start, end, before, after in zip(*columns, strict=True)
    ]


def _wording(
    text: str, opening: int, start: int, end: int, closing: int, class_before: str, class_after: str
) -> list[str]:
    left = _pieces(text[max(start - _REACH_CHARS, opening) : start])
    right = [*_pieces(text[end : min(end + _REACH_CHARS, closing)])[:4], "$"]
    article = left.pop() if left and left[-1] in ("a", "the") else ""
    left = ["^", *left[-3:]]
    found = [" ".join([*left[-n:], "X"]) for n in range(1, min(len(left), 3) + 1)]
    found += [" ".join(["X", *right[:n]]) for n in range(1, min(len(right), 3) + 1)]
    patterns = {_PATTERN_OF[gram] for gram in found if gram in _PATTERN_OF}
    if left[-1] == "as" and "such" in left:
        patterns.add("such as X")
    found += [f"{left[-1]} X {right[0]}", f"article {article}"]
    # "sleep apnea" and "deep sleep" are other terms than "sleep".
    if not article and left[-1].isalpha() and class_before and not patterns & _NAMING:
        found.append(f"after a {class_before}")
    if right[0].isalpha() and class_after:
        found.append(f"before a {class_after}")
    if text[start - 1 : start] == "-" or right[0] in "-'":
        found.append("part of a word")
    if text[closing - 1] == "?":
        found.append("question")
    is_subject = left[-1] in "^,:;" or left[-1] in ("that", "term", "word")
    found += [f"pattern {name}" for name in sorted(patterns)]
    found += [f"subject {name}" for name in sorted(patterns) if is_subject and name[0] == "X"]
    return found


def is_defining(wording: list[str]) -> bool:
    return not _DEFINING.isdisjoint(wording)


def _pieces(text: str) -> list[str]:
    pieces = _PIECE.findall(text.lower())
    return list(map(_SAME.get, pieces, pieces))


def _word_classes(mentions: Mentions, places: Ints) -> list[str]:
    tokens = mentions.pool.tokens.take(places, mode="clip")
    rows = lexicon.rows_of(tokens["word"])
    classes = np.where(rows > 0, lexicon.classes_of(rows) & sum(_OPEN_CLASSES), lexicon.MOSTLY_NOUN)
    classes[among(tokens["word"], _FUNCTION_WORDS)] = 0
    return [_OPEN_CLASSES.get(found, "") for found in classes.tolist()]
