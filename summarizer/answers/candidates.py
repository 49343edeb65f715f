"""The spans that could be an answer: names, noun phrases, titles, reasons and values."""

import re
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from summarizer.answers.measures import Measure, find_measures
from summarizer.answers.questions import Question
from summarizer.answers.tagging import Tagged
from summarizer.digest.arrays import Ints

NAME, LONG_NAME, NOUN_PHRASE, LONG_PHRASE, ADJECTIVE, QUOTED, SPELLED_OUT, REASON, VALUE = range(9)
MAX_WORDS = 5
_MAX_REASON_WORDS = 16
# A kind of candidate is looked for when the question has at least this chance of wanting it.
_WORTH_LOOKING = 0.1

# These read `Tagged.spelling`: a gap and a tag for each word.
_NAME = r"N(?:[-. ']N|(?: c)+[- ]N|'s N)*"
_PHRASE = r"(?:[jpn][- ]|N(?:[- ]N)?[- ]|d-){0,3}n"
_PATTERNS = [
    (NAME, re.compile(rf".(?:c-)?{_NAME}(?:-d)?")),
    (LONG_NAME, re.compile(rf".{_NAME}(?:(?: o(?: t)?| a) {_NAME}| d(?![- ][nd]))")),
    (NOUN_PHRASE, re.compile(r".(?:[jn][- ]|p-|(?<=[t-].)p |d-){0,3}n(?!-[jpn])")),
    (
        LONG_PHRASE,
        re.compile(rf".(?:{_PHRASE} (?:o(?: t)?|a) (?:{_PHRASE}|{_NAME})|{_NAME} {_PHRASE})"),
    ),
    (ADJECTIVE, re.compile(r"(?:.[jnd]-[jp]| j)(?![- ][njp])")),
]
_QUOTED = re.compile(r"""(?:["“‘]|``)([A-Z][^"“”|`]{1,48}?)[,.]? ?(?:["”’]|'')(?!\w)""")
_REASON = re.compile(
    r"\b(?:because(?: of)?|due to|owing to|caused by|as a result of|in order to|so that|thanks to)"
    r" ([^,;:.()|\"“”]+)"
)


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
    numeric = question.chance("NUM")
    measures = find_measures(tagged, question) if numeric >= _WORTH_LOOKING else []
    measures = [m for m in measures if not _is_asked(tagged, m.first, m.last)]
    rows = [(VALUE, m.first, m.last) for m in measures]
    if numeric <= 1 - _WORTH_LOOKING:
        rows += _phrases(tagged, question)
        rows += _texts(tagged, QUOTED, _QUOTED, 2 * MAX_WORDS)
    if question.chance("DESC:reason") >= _WORTH_LOOKING:
        rows += _texts(tagged, REASON, _REASON, _MAX_REASON_WORDS)
    if question.chance("ABBR:exp") >= _WORTH_LOOKING:
        rows += _spelled_out(tagged, question)
    forms, firsts, lasts = np.array(rows, np.intp).reshape(-1, 3).T

    # What only repeats the question answers nothing.
    is_new = (tagged.strengths < 1) & np.isin(tagged.tags, list(b"Nnjpdvm"))
    news = np.concatenate([[0], is_new.cumsum()])
    kept = (news[lasts + 1] > news[firsts]) | (forms == VALUE)
    forms, firsts, lasts = forms[kept], firsts[kept], lasts[kept]
    starts, ends = tagged.starts[firsts], tagged.ends[lasts]
    starts[: len(measures)] = [measure.start for measure in measures]
    ends[: len(measures)] = [measure.end for measure in measures]
    return Candidates(forms, firsts, lasts, starts, ends, measures)


def _is_asked(tagged: Tagged, first: int, last: int) -> bool:
    return bool(tagged.strengths.item(first) == 1 and tagged.strengths[first : last + 1].all())


def _phrases(tagged: Tagged, question: Question) -> list[tuple[int, int, int]]:
    tags = tagged.tags.copy()
    is_asked = (tagged.strengths == 1) & (tags != ord("N"))
    if question.focus:
        is_asked &= tagged.stems != question.focus[-1].stem_key
    tags[is_asked] = ord("q")
    spelling = tagged.spelling(tags)
    # Nobody answers "who" or "which city" with a plain noun while there are names.
    wants_name = question.chance("HUM:ind", "LOC:c", "LOC:state") > 0.9 and "N" in spelling
    return [
        (form, start // 2, end // 2 - 1)
        for form, pattern in _PATTERNS[: 2 if wants_name else None]
        for start, end in map(re.Match.span, pattern.finditer(spelling))
        if end - start <= 2 * MAX_WORDS
    ]


def _texts(
    tagged: Tagged, form: int, pattern: re.Pattern[str], most: int
) -> Iterator[tuple[int, int, int]]:
    spans = [match.span(1) for match in pattern.finditer(tagged.text)]
    for first, end in tagged.starts.searchsorted(spans).tolist():
        if 0 < end - first <= most:
            yield form, first, end - 1


def _spelled_out(tagged: Tagged, question: Question) -> Iterator[tuple[int, int, int]]:
    """Runs of words whose initials spell a keyword, with "of" and the like between them."""
    initials = "".join(
        "_" if tag in b"xtoai" else tagged.text[start].lower()[0]
        for tag, start in zip(tagged.tags.tolist(), tagged.starts.tolist(), strict=True)
    )
    for word in question.keywords:
        if 2 <= len(word.plain) <= 7:
            for match in re.finditer("_{0,2}".join(map(re.escape, word.plain)), initials):
                first, last = match.start(), match.end() - 1
                if tagged.sentence_of[first] == tagged.sentence_of[last]:
                    yield SPELLED_OUT, first, last
