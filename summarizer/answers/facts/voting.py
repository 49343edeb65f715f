"""Spellings of one answer vote together: "Mandela" with "Nelson Mandela", 1821 with 5 May 1821."""

from collections.abc import Iterable

from msgspec import Struct

from summarizer.answers.question.parsing import Question
from summarizer.answers.question.words import among
from summarizer.hits.pool import Pool
from summarizer.linear import Weights
from summarizer.text import traits
from summarizer.text.values import Value

# What an answer says. One spelling of it has all or some of another's parts.
Parts = frozenset[object]

_QUALIFIERS = "new north south east west northern southern eastern western central latin"
# A fuller spelling is shown if it has this share of the best one's vote.
_FULLER = 0.15
# A passage is a source of an answer if it is this likely to give it.
LEAST_SUPPORT = 0.5


class Vote(Struct, eq=False):
    """One place in a hit that offers an answer."""

    # In the pool, and as offsets in the sentence's document.
    sentence: int
    start: int
    end: int
    parts: Parts
    # The votes for a question add up to 1 at most.
    share: float
    features: Weights
    value: Value | None = None
    is_name: bool = False
    # Two phrases in one, or a clause. It is shown only when it is the best spelling.
    is_compound: bool = False
    # The reader has seen its sentence.
    was_read: bool = False
    # The probability that its passage, taken alone, gives this answer to the question.
    support: float = 0.0


class Group(Struct, eq=False):
    """The votes for one answer, the largest first."""

    votes: list[Vote]

    @property
    def share(self) -> float:
        return sum(vote.share for vote in self.votes)

    @property
    def support(self) -> float:
        return max(vote.support for vote in self.votes)

    @property
    def shown(self) -> Vote:
        """The fullest of the well-supported spellings."""
        best, *others = self.votes
        least_support = min(best.support, LEAST_SUPPORT)
        good = [
            vote
            for vote in others
            if vote.share >= _FULLER * best.share and vote.support >= least_support
            if not vote.is_compound
        ]
        return max([best, *good], key=lambda vote: len(vote.parts))

    @property
    def witnesses(self) -> list[Vote]:
        """The vote shown, and the others whose passages answer the question themselves."""
        shown = self.shown
        return [shown, *(v for v in self.votes if v is not shown and v.support >= LEAST_SUPPORT)]


def grouped(votes: Iterable[Vote]) -> list[Group]:
    """The answers, by their share of the votes."""
    spellings: dict[Parts, list[Vote]] = {}
    for vote in votes:
        spellings.setdefault(vote.parts, []).append(vote)
    groups: list[Group] = []
    for spelling, own in sorted(spellings.items(), key=lambda item: -Group(item[1]).share):
        # It must fit every spelling so far: "Clinton" joins Bill or Hillary, but not the two.
        fitting = (
            g for g in groups if all(spelling <= v.parts or v.parts <= spelling for v in g.votes)
        )
        if home := next(fitting, None):
            home.votes += own
        else:
            groups.append(Group(own))
    for group in groups:
        group.votes.sort(key=lambda vote: -vote.share)
    return sorted(groups, key=lambda group: -group.share)


def word_parts(pool: Pool, sentence: int, start: int, end: int) -> Parts:
    tokens = pool.tokens[pool.tokens_in(sentence)]
    tokens = tokens[(tokens["start"] + tokens["length"] > start) & (tokens["start"] < end)]
    telling = tokens[tokens["traits"] & traits.FUNCTION == 0]
    stems = (telling if len(telling) else tokens)["stem"].tolist()
    # "York" is not "New York", nor "Virginia" "West Virginia": such a name is all or nothing.
    is_name = len(telling) > 1 and (telling["traits"] & traits.CAPITAL).all()
    if is_name and among(telling["word"][:1], _QUALIFIERS).item():
        return frozenset([tuple(stems)])
    return frozenset(stems)


def value_parts(value: Value, question: Question) -> Parts:
    """Empty for a value that only its own text describes, such as a code."""
    if value.kind != "date":
        # As an age, "4 years" is "4 years old".
        measure = None if question.manner == ["how", "old"] else value.measure
        whole = value.kind, value.amount, value.upper, value.unit, measure
        return frozenset([whole] if value.amount is not None else [])
    if question.wants_year and value.year:
        return frozenset([("year", value.year)])
    parts = {"year": value.year, "month": value.month, "day": value.day, "weekday": value.weekday}
    return frozenset(part for part in parts.items() if part[1] is not None)
