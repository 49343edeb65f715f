"""The English patterns in which a sentence says what a term is, such as "X is a" and "called X"."""

import re
from collections.abc import Iterator

from msgspec import Struct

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
NAMING = frozenset(["called X", "known as X"])
DEFINING_ANYWHERE = NAMING | {"X, a", "abbreviation", "role X"}
DEFINING_AS_SUBJECT = frozenset(["X is a", "X means", "X ... is a", "X are things that"])
_BEFORE_SUBJECT = frozenset(["^", ",", ":", ";", "that", "term", "word", "and", "while", "whereas"])
_PADDING = frozenset(["basically", "essentially", "actually", "really", "simply", "just"])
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


class Frame(Struct, gc=False):
    """What stands around one mention of a term."""

    # The nearest words and marks on either side, in lower case, without the term's article.
    left: list[str]
    right: list[str]
    article: str
    grams: list[str]
    patterns: set[str]

    @property
    def is_subject(self) -> bool:
        return self.left[-1] in _BEFORE_SUBJECT


def frame_of(before: str, term: str, after: str) -> Frame:
    """`before` and `after` are the rest of the term's sentence."""
    left = _pieces(before[-_REACH_CHARS:])
    right = [p for p in _pieces(after[:_REACH_CHARS])[:4] if p not in _PADDING] + ["$"]
    article = left.pop() if left and left[-1] in ("a", "the") else ""
    left = ["^", *left[-3:]]
    grams = [" ".join([*left[-n:], "X"]) for n in range(1, min(len(left), 3) + 1)]
    grams += [" ".join(["X", *right[:n]]) for n in range(1, min(len(right), 3) + 1)]
    frame = Frame(left, right, article, grams, {_PATTERN_OF[g] for g in grams if g in _PATTERN_OF})
    frame.patterns.update(_longer_patterns(frame, term, after))
    return frame


def _longer_patterns(frame: Frame, term: str, after: str) -> Iterator[str]:
    if frame.left[-1] == "as" and "such" in frame.left:
        yield "such as X"
    if frame.left[-1] == "(" and term.isupper():
        yield "abbreviation"
    if frame.is_subject and _LATE_VERB.match(after):
        yield "X ... is a"
    if frame.right[0] == "is" and _DESCRIBED.match(after):
        yield "X are things that"


def _pieces(text: str) -> list[str]:
    pieces = _PIECE.findall(text.lower())
    return list(map(_SAME.get, pieces, pieces))
