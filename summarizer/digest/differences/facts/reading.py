"""The facts of a sentence: each figure or date, with the words that say what it is of."""

import re

from summarizer.digest.differences.facts import counted
from summarizer.digest.differences.facts.scope import Scope, scope_of
from summarizer.digest.differences.facts.wording import Wording
from summarizer.lazy import lazy
from summarizer.text.languages import ENGLISH
from summarizer.text.values import Value
from summarizer.text.words import listed

# A sentence with more numerals than this is a list or a table, with no words for each figure.
MOST_NUMERALS = 16
# A word's weight in a fact's context falls by these for each content word and clause in between.
_PER_WORD, _PER_CLAUSE, _FAINTEST = 0.85, 0.6, 0.08
_FRACTION = re.compile(r"(?:third|quarter|fifth|sixth|eighth|tenth)s?")
_BRACKETED = re.compile(r"\[[\d,;\s–-]*$")
_BOUNDS, _CLOSELY = listed("by before after"), listed("just shortly soon")
# What leads up to a bare whole number that is an amount, and to one with a fraction.
_BEFORE_AMOUNT = (
    listed("of at to is was are were reached numbered totalled totaled"),
    listed("at is was averaged averaging measured measuring"),
)


class Fact:
    def __init__(self, wording: Wording, value: Value, tokens: range) -> None:
        """`tokens` are those of the value and its measure."""
        self.wording, self.value, self.tokens = wording, value, tokens
        self.sentence, self.hit = wording.sentence, wording.hit
        # The first token of its hedge, if it has one.
        self.opening = max(tokens.start - len(value.hedge_words.split()), 0)
        self.is_count = value.kind == "number" and not value.measure.dimension
        self.head = counted.head_at(wording, tokens.stop) if value.kind == "number" else None
        self.governor = counted.governor_of(wording, self.opening)
        self.verb = counted.verb_at(wording, tokens.stop if self.head is None else self.head + 1)
        self.outcome = self.noun = ""
        if self.is_count:
            self.outcome = counted.outcome_of(wording, tokens, self.governor, self.head, self.verb)
            self.noun = counted.counted_noun(wording, self.head, self.outcome)

    @property
    def role(self) -> str:
        """What it tells of a disaster, if that is something that each report opens with."""
        dimension = self.value.measure.dimension
        return dimension if dimension == "magnitude" else self.outcome

    @property
    def text(self) -> str:
        value = self.value
        return " ".join(self.wording.text[value.start : value.end + value.measure_length].split())

    @lazy
    def holder(self) -> int:
        """The stem of "mother" in "a mother of three", which tells what a bare number counts."""
        is_held = self.governor is not None and self.wording.word(self.opening - 1) == "of"
        return self.wording.stems[self.governor or 0] if is_held else 0

    @lazy
    def scope(self) -> Scope:
        phrase = range(self.opening, self.tokens.stop)
        return scope_of(self.wording, self.value, phrase, self.head, self.verb)

    @lazy
    def context(self) -> dict[int, float]:
        """The weight of each content word near it, by token."""
        wording, tokens, found = self.wording, self.tokens, {}
        for edge, side in (
            (tokens[0], range(tokens.start - 1, -1, -1)),
            (tokens[-1], range(tokens.stop, wording.size)),
        ):
            weight, clause = 1.0, wording.clauses[edge]
            for token in side:
                if wording.clauses[token] != clause:
                    weight, clause = weight * _PER_CLAUSE, wording.clauses[token]
                if weight < _FAINTEST:
                    break
                if wording.is_content[token]:
                    found[token] = weight
                    weight *= _PER_WORD
        return found


def facts_in(wording: Wording) -> list[Fact]:
    if len(wording.figures) > MOST_NUMERALS or wording.is_about_own_text:
        return []
    values = wording.values
    facts = [
        Fact(wording, value, tokens)
        for previous, value in zip([None, *values], values, strict=False)
        if value.kind in ("number", "date", "time", "score")
        and (tokens := wording.tokens_of(value.start, value.end + value.measure_length))
        and not (previous and _converts(wording.text, previous, value))
        and _is_quantity(wording, value, tokens)
    ]
    return [fact for fact in facts if not _is_label(fact)]


def kind_likeness(one: Fact, other: Fact) -> float:
    """How likely two facts are to be of one kind of thing, from 0 to 1."""
    if one.value.kind != other.value.kind or one.is_count != other.is_count:
        return 0
    if not one.is_count:
        return float(one.value.measure.dimension == other.value.measure.dimension)
    if one.outcome and other.outcome and one.outcome != other.outcome:
        return 0
    if one.holder and one.holder == other.holder and not (one.noun and other.noun):
        return 1
    return counted.noun_likeness(one.noun, other.noun)


def _converts(text: str, previous: Value, value: Value) -> bool:
    """As the second does in "$20m (£11m)"."""
    between = text[previous.end + previous.measure_length : value.start].strip()
    return previous.kind == value.kind == "number" and between[:1] == "(" and len(between) < 10


def _is_quantity(wording: Wording, value: Value, tokens: range) -> bool:
    """False for "3D", "Apollo 11", "two thirds", "several dozen" and "one of the largest"."""
    if wording.ends[tokens[-1]] > value.end + value.measure_length:
        return False
    before, after = wording.word(tokens.start - 1), wording.word(tokens.stop)
    if value.kind != "number" or value.measure.dimension or value.amount == 0:
        return before not in ("several", "few")
    if wording.language != ENGLISH:
        return True
    if before and wording.is_name[tokens.start - 1] and wording.gaps[tokens.start] in (" ", "-"):
        return after.endswith("s") and wording.is_content[tokens.stop]
    if wording.plain[tokens.start] == "one" and before in ("no", "the", "this", "that", "any"):
        return False
    if _FRACTION.fullmatch(after):
        return False
    is_member = after in ("of", "another") and wording.word(tokens.stop + 1) not in ("them", "whom")
    return before not in ("several", "few", "number", "no") and not (
        is_member and (value.amount or 0) < 10
    )


def _is_label(fact: Fact) -> bool:
    """Whether a number only names something: a reference, a version or a score."""
    wording, value = fact.wording, fact.value
    if _BRACKETED.search(wording.text, max(value.start - 20, 0), value.start):
        return True
    # Half of "2 × 10³⁰" is no amount.
    if "×" in wording.text[max(value.start - 2, 0) : value.end + 2]:
        return True
    # ".500" is no 500, and "ten days ago" depends on when it was written.
    if (
        wording.text[value.start - 1 : value.start] == "."
        or wording.word(fact.tokens.stop) == "ago"
    ):
        return True
    if value.kind == "time":  # "by 7 a.m." is only a bound
        start = fact.tokens.start
        return wording.word(start - 1) in _BOUNDS and wording.word(start - 2) not in _CLOSELY
    if not fact.is_count or fact.outcome or value.hedge:
        return False
    if wording.language != ENGLISH:
        return fact.head is None
    is_fraction = bool(value.size % 1)
    before = wording.word(fact.tokens.start - 1)
    return (is_fraction or fact.head is None) and before not in _BEFORE_AMOUNT[is_fraction]
