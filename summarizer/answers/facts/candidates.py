"""The spans that could be an answer: names, noun phrases, titles and values."""

import re
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from summarizer.answers.facts.measures import Measure, find_measures
from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.question.parsing import Question
from summarizer.arrays import Ints, count_in
from summarizer.text.wordnet.forms import COMMON, PROPER

# The forms of a candidate. A cut name is what is left of one without the question's words.
NAME, CUT_NAME, LONG_NAME, NOUN_PHRASE, LONG_PHRASE, ADJECTIVE = range(6)
QUOTED, SPELLED_OUT, VALUE = range(6, 9)
MAX_WORDS = 5
# A kind of candidate is looked for when the question has at least this chance of wanting it.
_WORTH_LOOKING = 0.1

# These read `Tagged.spelling`: a gap and a tag for each word.
_NAME = r"(?:c[- ])?N(?:[-. ']N|(?:[- ]c)+[- ]N|-[xio]-N)*"
_PHRASE = r"(?:[jpn][- ]|N(?:[- ]N)?[- ]|d-){0,3}n"
_NAMES = re.compile(rf".{_NAME}(?:-d)?")
_NAME_PATTERNS = {
    rf".{_NAME}(?:(?: o(?: t)?| a|'s) {_NAME}| d(?![- ][nd]))": LONG_NAME,
}
# "in Ajaccio, Corsica", but not a list of places.
_PLACE_PATTERNS = {rf"(?<=i) {_NAME},{_NAME}(?![-.,' ][Nas])(?![- ][npbv])": LONG_NAME}
_PHRASE_PATTERNS = {
    r".(?:[jn][- ]|[pN]-|(?<=[t-].)p |d-){0,3}n(?:'s n)?(?!-[jpn])": NOUN_PHRASE,
    rf".(?:{_PHRASE} (?:o(?: t)?|a) (?:{_PHRASE}|{_NAME})|{_NAME} {_PHRASE})": LONG_PHRASE,
    r"(?:.[jnd]-[jp]| j)(?![- ][njp])": ADJECTIVE,
}
_TELLING = np.isin(np.arange(128), list(b"Nnjpdvm"))
_QUOTED = re.compile(r"""(?:["“‘]|``)([A-Z][^"“”|`]{1,48}?)[,.]? ?(?:["”’]|'')(?!\w)""")


class Candidates(Struct):
    forms: Ints
    # The first and last token of each, and its offsets in the tagged text.
    firsts: Ints
    lasts: Ints
    starts: Ints
    ends: Ints
    # Values come first, and each has one of these.
    measures: list[Measure]


def find_candidates(tagged: Tagged, question: Question) -> Candidates:
    numeric = question.probability("NUM")
    measures = find_measures(tagged, question) if numeric >= _WORTH_LOOKING else []
    rows = [(VALUE, m.first, m.last) for m in measures]
    if numeric <= 1 - _WORTH_LOOKING:
        rows += _phrases(tagged, question)
        rows += _quoted(tagged)
    if question.probability("ABBR:exp") >= _WORTH_LOOKING:
        rows += _spelled_out(tagged, question)
    forms, firsts, lasts = np.array(rows, np.intp).reshape(-1, 3).T

    # What only repeats the question answers nothing.
    is_new = (tagged.strengths < 1) & _TELLING[tagged.tags] & ~tagged.among("jr sr")
    kept = (count_in(is_new, firsts, lasts) > 0) | (forms == VALUE)
    kept &= (forms != CUT_NAME) | ~tagged.having(COMMON)[lasts] | tagged.having(PROPER)[lasts]
    forms, firsts, lasts = forms[kept], firsts[kept], lasts[kept]
    starts, ends = tagged.starts[firsts], tagged.ends[lasts]
    starts[: len(measures)] = [measure.start for measure in measures]
    ends[: len(measures)] = [measure.end for measure in measures]
    return Candidates(forms, firsts, lasts, starts, ends, measures)


def _phrases(tagged: Tagged, question: Question) -> list[tuple[int, int, int]]:
    is_asked = tagged.strengths == 1
    if question.focus:
        is_asked &= tagged.stems != question.focus[-1].stem_key
    tags = np.where(is_asked, np.uint8(ord("q")), tagged.tags)
    cut = tagged.spelling(tags)
    spelling = tagged.spelling(np.where(tagged.tags == ord("N"), tagged.tags, tags))
    spans = dict.fromkeys(map(re.Match.span, _NAMES.finditer(cut)), CUT_NAME)
    spans |= dict.fromkeys(map(re.Match.span, _NAMES.finditer(spelling)), NAME)

    patterns = _NAME_PATTERNS | (_PLACE_PATTERNS if question.opener == "where" else {})
    # Nobody answers "who" or "which city" with a plain noun while there are names.
    if not spans or question.probability("HUM:ind", "LOC:c", "LOC:state") < 1 - _WORTH_LOOKING / 2:
        patterns |= _PHRASE_PATTERNS
    for pattern, form in patterns.items():
        spans = dict.fromkeys(map(re.Match.span, re.finditer(pattern, spelling)), form) | spans
    return [
        (form, start // 2, end // 2 - 1)
        for (start, end), form in spans.items()
        if end - start <= 2 * MAX_WORDS
    ]


def _quoted(tagged: Tagged) -> Iterator[tuple[int, int, int]]:
    spans = [match.span(1) for match in _QUOTED.finditer(tagged.text)]
    for first, end in tagged.starts.searchsorted(spans).tolist():
        if 0 < end - first <= 2 * MAX_WORDS:
            yield QUOTED, first, end - 1


def _spelled_out(tagged: Tagged, question: Question) -> Iterator[tuple[int, int, int]]:
    """Runs of words whose initials spell a keyword. "Of" and the like may count or not."""
    initials = "".join(
        (letter.upper() if tag in b"xtoai" else letter.lower())[0]
        for tag, start in zip(tagged.tags.tolist(), tagged.starts.tolist(), strict=True)
        for letter in tagged.text[start]
    )
    for word in question.keywords:
        if 2 <= len(word.plain) <= 7 and word.plain.isalpha():
            pattern = "[A-Z]{0,2}".join(f"(?i:{letter})" for letter in word.plain)
            for match in re.finditer(f"(?=[a-z]){pattern}(?<=[a-z])", initials):
                first, last = match.start(), match.end() - 1
                if tagged.sentence_of[first] == tagged.sentence_of[last]:
                    yield SPELLED_OUT, first, last
