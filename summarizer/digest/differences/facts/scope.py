"""When, where and of whom a fact holds. Facts of different scope are no rivals."""

from msgspec import Struct

from summarizer.digest.differences.facts.counted import OUTCOMES
from summarizer.digest.differences.facts.wording import MODALS, Wording
from summarizer.text import traits
from summarizer.text.english import PREPOSITIONS
from summarizer.text.values import Value
from summarizer.text.wordnet import forms, taxonomy
from summarizer.text.words import listed

# So many sentences, a headline and a date line among them, say what a report is about.
OPENING = 4
_PERIODS = listed("hour day night week weekend month quarter half year season decade game match")
_WHICH_PERIOD = listed("last this next previous a per each")
_EARLIER = listed("ago previously")
_RANKS = listed("first second third fourth fifth final previous original")
# Beside a figure, these make it a part, an addition or a rate, and so no rival of a total.
_PART_BEFORE = listed(
    """another other including included includes further additional extra first last next top each
    final opening"""
)
_PART_AFTER = listed("of more additional extra each per apiece fewer less")
_DEGREES = listed("seriously critically badly slightly lightly totally completely partly")
# "Since May" and "in June" are no rivals, and neither are "by 5%" and "to 7%".
_ROLES = listed("since until by from before after to between")
_SUPPOSING = MODALS | listed("can must")
_LOCATION_FIELD = 12
_PLACING = listed("in at across")
_PLACE_WORDS, _OWNER_WORDS, _DATE_REACH = 4, 2, 10


class Scope(Struct, gc=False):
    # The other dates of its sentence, and phrases such as "last season".
    years: set[int]
    months: set[int]
    weekdays: set[int]
    periods: set[str]
    # "second", "ago", "since": words that set it apart from a plain report of the matter.
    occasions: set[str]
    # Stems: of "in the north", of "prior" in "3 prior arrests", and of the nearest name.
    place: set[int]
    modifiers: set[int]
    owner: set[int]
    role: str
    is_part: bool
    is_forecast: bool
    # "Said on Monday" dates the report, and not the event.
    dates_report: bool


def scope_of(
    wording: Wording, value: Value, phrase: range, head: int | None, verb: int | None
) -> Scope:
    """`phrase` is the tokens of the value with its hedge and its measure."""
    words, clause = wording.plain, wording.clause_of(phrase[-1])
    dates = [
        other
        for other in wording.values
        if other.kind == "date" and other is not value and _applies(wording, other, phrase)
    ]
    # "Monday" names only a day, though it was resolved to a whole date.
    named = [d for d in dates if d.weekday is None or not wording.text[d.start : d.end].isalpha()]
    before = wording.word(phrase.start - 1)
    return Scope(
        years={date.year for date in named if date.year},
        months={date.month for date in named if date.month},
        weekdays={date.weekday for date in dates if date.weekday is not None},
        periods=_periods(wording, phrase),
        occasions=_occasions(wording, phrase, value),
        place=_place(wording, range(phrase.stop, clause.stop)),
        modifiers={
            wording.stems[token]
            for token in range(phrase.stop, head or 0)
            if wording.is_content[token]
        },
        owner=_owner(wording, value, phrase),
        role=before if before in _ROLES else "",
        is_part=value.kind == "number"
        and (
            before in _PART_BEFORE
            or (verb is not None and words[verb] in OUTCOMES and words[verb - 1] in _DEGREES)
            or (not value.measure.dimension and wording.word(phrase.stop) in _PART_AFTER)
        ),
        is_forecast=any(words[token] in _SUPPOSING for token in clause),
        dates_report=value.kind == "date" and _dates_report(wording, value),
    )


def _applies(wording: Wording, date: Value, phrase: range) -> bool:
    """A date holds for what follows it in its sentence, and for what stands shortly before it."""
    token = wording.tokens_of(date.start, date.end).start
    is_near = token - phrase.stop <= _DATE_REACH and wording.word(token - 1) != "of"
    return (token < phrase.start or is_near) and not _dates_report(wording, date)


def _dates_report(wording: Wording, value: Value) -> bool:
    tokens = wording.tokens_of(value.start, value.end)
    near = wording.traits[max(tokens.start - 3, 0) : tokens.stop + 1]
    return value.weekday is not None and any(trait & traits.REPORTING for trait in near)


def _occasions(wording: Wording, phrase: range, value: Value) -> set[str]:
    clause = wording.clauses[phrase[-1]]
    found = {
        word
        for word, number in zip(wording.plain, wording.clauses, strict=True)
        if word in _RANKS and number == clause
    }
    if value.kind == "number":
        found |= _EARLIER.intersection(wording.plain[: phrase.start])
        for token, word in enumerate(wording.plain[: phrase.stop + _DATE_REACH]):
            if word == "since" and token + 1 < wording.size and not wording.is_verb(token + 1):
                found.add(word)
    return found


def _periods(wording: Wording, phrase: range) -> set[str]:
    found = set()
    for token, word in enumerate(wording.plain):
        if word in _PERIODS and token not in phrase:
            before = wording.word(token - 1)
            if before in _WHICH_PERIOD:
                found.add(f"{before} {word}")
    return found


def _place(wording: Wording, after: range) -> set[int]:
    """The words of "in the north", after the figure in its clause or at the sentence's start."""
    found = set()
    for token in (0, *after):
        if wording.plain[token] in _PLACING:
            end = min(token + 1 + _PLACE_WORDS, wording.clause_of(token).stop)
            for inside in range(token + 1, end):
                if wording.plain[inside] in PREPOSITIONS:
                    break
                if wording.is_name[inside] or _is_location(wording.plain[inside]):
                    found.add(wording.stems[inside])
    return found


def _is_location(word: str) -> bool:
    senses = taxonomy.noun_senses(forms.row_of([word]))[:1]
    return any(taxonomy.field_of(sense) == _LOCATION_FIELD for sense in senses)


def _owner(wording: Wording, value: Value, phrase: range) -> set[int]:
    """The name that an age stands beside, or else the last name before the value."""
    # Whoever is quoted does not own the figure.
    quoting = (t + 1 for t in range(phrase.start) if wording.traits[t] & traits.REPORTING)
    tokens = range(max(quoting, default=0), phrase.start)
    if value.measure.dimension == "age" and value.measure_length:
        tokens = range(phrase.stop, min(phrase.stop + 4, wording.clause_of(phrase[-1]).stop))
        end = next((token for token in tokens if not wording.is_content[token]), tokens.stop)
        tokens = range(phrase.stop, end)
    elif value.measure.dimension == "age":
        tokens = tokens[-_OWNER_WORDS:]
    names = [token for token in tokens if wording.is_name[token]]
    if not names and wording.word(0) in PREPOSITIONS | {"despite"}:  # "With 3 goals, Holm won"
        after = range(wording.clause_of(phrase[-1]).stop, wording.size)
        names = [token for token in after[:_OWNER_WORDS] if wording.is_name[token]]
    return {wording.stems[token] for token in names[-_OWNER_WORDS:]}
