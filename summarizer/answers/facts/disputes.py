"""Whether sources give different answers to one question."""

import re
from itertools import product

from msgspec.structs import replace

from summarizer.answers.facts.voting import Group, Vote, word_parts
from summarizer.answers.results import Answer
from summarizer.answers.sources import Provenance
from summarizer.hits.pool import Pool
from summarizer.text.values import comparable, compatible

# To say that a source differs is to say that it answers the same question. So both passages must be
# fairly sure and worded alike or, for values, very sure. Many names can be right: a cup has many
# winners.
_VERY_SURE, _FAIRLY_SURE, _ALIKE = 0.9, 0.7, 0.5
# A name that so many times fewer sources give is more likely the answer to a narrower question.
_OUTNUMBERED = 3
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")


def disputing(groups: list[Group], provenance: Provenance) -> list[Group]:
    """The first answer and those that contradict it and each other, or nothing."""
    sides = groups[:1]
    for group in groups[1:]:
        is_rival = _answer_alike(provenance.pool, sides[0], group)
        if is_rival and all(_differ(side, group, provenance) for side in sides):
            sides.append(group)
    return sides if len(sides) > 1 else []


def with_latest(answers: list[Answer]) -> list[Answer]:
    """Mark the side with the most recent source, if every side is dated and there is just one."""
    dates = [max(s.date for s in answer.sources) if answer.disputed else None for answer in answers]
    newest = max(filter(None, dates), default="")
    if "" in dates or dates.count(newest) != 1:
        return answers
    return [replace(a, latest=date == newest) for a, date in zip(answers, dates, strict=True)]


def _answer_alike(pool: Pool, one: Group, other: Group) -> bool:
    for ours, theirs in product(one.witnesses, other.witnesses):
        if _are_two_occasions(pool, ours, theirs):
            continue
        first, second = pool.content_stems(ours.sentence), pool.content_stems(theirs.sentence)
        is_alike = len(first & second) >= _ALIKE * min(len(first), len(second))
        least = _FAIRLY_SURE if is_alike else _VERY_SURE
        if (is_alike or ours.value) and min(ours.support, theirs.support) >= least:
            return True
    return False


def _are_two_occasions(pool: Pool, one: Vote, other: Vote) -> bool:
    """Whether the sentences speak of different years, unless a date is what was asked for."""
    ours, theirs = (set(_YEAR.findall(pool.text(vote.sentence))) for vote in (one, other))
    is_date = one.value is not None and one.value.kind == "date"
    return bool(ours and theirs) and not ours & theirs and not is_date


def _differ(one: Group, other: Group, provenance: Provenance) -> bool:
    # A source that gives both does not take them for rivals: "Longwood, on Saint Helena".
    ours, theirs = ({provenance.source_of(v.sentence) for v in g.witnesses} for g in (one, other))
    if ours & theirs or _mentions(provenance.pool, one, other.shown):
        return False
    if _mentions(provenance.pool, other, one.shown):
        return False
    first, second = one.shown, other.shown
    if first.value and second.value:
        return comparable(first.value, second.value) and not compatible(first.value, second.value)
    # Different common nouns may well mean one thing, and so may names with a word in common.
    are_names = first.is_name and second.is_name and not first.parts & second.parts
    return are_names and len(ours) <= _OUTNUMBERED * len(theirs)


def _mentions(pool: Pool, group: Group, vote: Vote) -> bool:
    """Whether a sentence that gives the group's answer has the vote's words too."""
    wanted = word_parts(pool, vote.sentence, vote.start, vote.end)
    stems = (pool.stems[pool.tokens_in(witness.sentence)].tolist() for witness in group.witnesses)
    return any(map(wanted.issubset, stems))
