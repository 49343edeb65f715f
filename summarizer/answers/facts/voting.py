"""Spellings of one answer vote together: "Mandela" with "Nelson Mandela", 1821 with 5 May 1821."""

import re

import numpy as np
from msgspec import Struct

from summarizer.answers.facts.candidates import CUT_NAME, LONG_NAME, LONG_PHRASE, Candidates
from summarizer.answers.facts.measures import Measure
from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.question.parsing import Question
from summarizer.answers.results import MAX_ANSWERS
from summarizer.arrays import Floats

_VOTERS = 40
# A fuller spelling is shown, and a sentence counts as agreeing, from this share of the best vote.
_FULLER, _AGREEING = 0.15, 0.03
_YEAR = re.compile(r"\b\d{4}\b")
Parts = frozenset[object]


class Group(Struct):
    share: float
    # The candidate with the best score, and those that agree, starting with the one to show.
    best: int
    members: list[int]
    # What to show, as offsets in the tagged text.
    start: int = 0
    end: int = 0


def vote(tagged: Tagged, found: Candidates, question: Question, shares: Floats) -> list[Group]:
    voters = np.argsort(-shares, kind="stable")[:_VOTERS].tolist()
    votes = dict(zip(voters, shares[voters].tolist(), strict=True))
    wants_year = question.focus_text is not None and question.focus[-1].plain == "year"
    parts = {voter: _parts(tagged, found, voter, wants_year) for voter in voters}
    spellings: dict[Parts, list[int]] = {}
    for voter in voters:
        spellings.setdefault(parts[voter], []).append(voter)

    groups: list[tuple[list[Parts], list[int]]] = []
    for spelling, members in sorted(
        spellings.items(), key=lambda s: -sum(map(votes.__getitem__, s[1]))
    ):
        # It must fit every spelling so far: "Clinton" joins Bill or Hillary, but not the two.
        home = next((g for g in groups if all(spelling <= s or s <= spelling for s in g[0])), None)
        if home:
            home[0].append(spelling)
            home[1].extend(members)
        else:
            groups.append(([spelling], list(members)))

    totals = sorted(((sum(map(votes.__getitem__, m)), m) for _, m in groups), key=lambda g: -g[0])
    chosen = []
    for share, members in totals[:MAX_ANSWERS]:
        members.sort(key=lambda member: -votes[member])
        best = members[0]
        good = [
            m
            for m in members
            if m == best or (votes[m] >= _FULLER * votes[best] and _is_plain(found, m))
        ]
        shown = max(good, key=lambda member: len(parts[member]))
        others = [m for m in members if m != shown and votes[m] >= _AGREEING * votes[best]]
        start, end = found.starts.item(shown), found.ends.item(shown)
        if wants_year and shown < len(found.measures) and found.measures[shown].value.month:
            year = _YEAR.search(tagged.text, start, end)
            start, end = year.span() if year else (start, end)
        elif tagged.text[end - 2 : end + 1 : 2] == "..":
            end += 1  # the last stop of "U.S."
        chosen.append(Group(share, best, [shown, *others], start, end))
    return chosen


def _is_plain(found: Candidates, candidate: int) -> bool:
    return found.forms.item(candidate) not in (LONG_NAME, LONG_PHRASE)


def _parts(tagged: Tagged, found: Candidates, candidate: int, wants_year: bool) -> Parts:
    """What a candidate says. One spelling of an answer has all or some of another's parts."""
    if candidate < len(found.measures):
        return _value_parts(found.measures[candidate], wants_year)
    first, last = found.firsts.item(candidate), found.lasts.item(candidate)
    stems = tagged.stems[first : last + 1].tolist()
    # "York" is not "New York", nor "Virginia" "West Virginia": such a name is all or nothing.
    if found.forms.item(candidate) <= CUT_NAME and last > first and tagged.is_qualifier[first]:
        return frozenset([tuple(stems)])
    return frozenset(stems)


def _value_parts(measure: Measure, wants_year: bool) -> Parts:
    value = measure.value
    if value.kind != "date":
        return frozenset(
            [
                (value.kind, value.amount, value.upper, value.unit, *measure.types[:1])
                if value.amount is not None
                else measure.start
            ]
        )
    parts = {"year": value.year, "month": value.month, "day": value.day, "weekday": value.weekday}
    if wants_year and value.year:
        return frozenset([("year", value.year)])
    return frozenset(part for part in parts.items() if part[1] is not None)
