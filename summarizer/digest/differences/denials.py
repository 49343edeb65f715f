"""Someone's denial of what other hits state in other words, which the entailment model confirms."""

import re
from collections.abc import Iterator

from msgspec import Struct

from summarizer.arrays import sums
from summarizer.digest.differences.budget import Budget
from summarizer.digest.differences.clashes import Clash, Side, Witnesses
from summarizer.digest.differences.facts.wording import MODALS, Wording
from summarizer.digest.differences.showing.attribution import CLAIMING
from summarizer.digest.linking import stance
from summarizer.models import ENTAILMENT, Models
from summarizer.text import traits
from summarizer.text.english import PREPOSITIONS
from summarizer.text.languages import ENGLISH
from summarizer.text.wordnet import forms
from summarizer.text.words import listed

# So many sentences with a "not" are read, and for each denial so many that might state the matter.
MOST_DENIALS, _MOST_CANDIDATES, _MOST_ASKED = 60, 30, 3
# Sentences of two hits must entail the matter, and one of them surely.
_ENTAILED, _SURELY = 0.65, 0.9
_REACH, _PREMISE_BEFORE, _PREMISE_AFTER = 6, 10, 6
_NEGATIONS = listed("not no never t")
# With these the denial is of knowing or telling, or holds only for now, or is a plea.
_NO_FACT = listed(
    """say said says comment know known clear immediately immediate respond return available yet
    disclose specify confirm think believe want sure even longer reveal elaborate guilty been"""
)
_UNSTATED = MODALS | listed("i you can won wouldn couldn whether where when unless or since")
# What only a denial has: "did not formally close any road".
_HEDGING = re.compile(r"\b(?:any(?:where)?|ever|\w{3,}ly) ")
# What someone alleges is still one side of a dispute.
_ALLEGEDLY = re.compile(r"\b(?:alleged|reported)ly ")
_DID = re.compile(r"\bdid (\w+)")
_OPENING_REPORT = CLAIMING | listed("that and but who sure certain")


class Denial(Struct):
    wording: Wording
    # Tokens: the content words of the subject, and the one or two that are denied.
    subject: list[int]
    denied: list[int]
    # Its clause without the "not".
    affirmed: str


def denial_clashes(witnesses: Witnesses, models: Models, budget: Budget) -> list[Clash]:
    disputes = []
    for denials in _alike_denials(witnesses):
        denial, stating = max(
            ((denial, _stating(witnesses, denial)) for denial in denials[:_MOST_ASKED]),
            key=lambda pair: len(pair[1]),
        )
        denying = [each.wording.sentence for each in (denial, *denials)]
        if len(witnesses.independent(stating)) > 1:
            size = len(witnesses.independent(stating)) + 2 * len(witnesses.independent(denying))
            disputes.append((size, denial, denying, stating))
    # By the first word denied: "did not bomb the camp" and "never bombed there" are one dispute.
    found: dict[int, tuple[list[int], list[int]]] = {}
    for _, denial, denying, stating in sorted(disputes, key=lambda dispute: -dispute[0]):
        pairs = [(premise, denial.affirmed) for premise in stating.values()][:_MOST_ASKED]
        if budget.pays_for(*pairs):
            odds = dict(zip(stating, models.entailment(pairs)[:, ENTAILMENT], strict=False))
            entailing = sorted((s for s in odds if odds[s] >= _ENTAILED), key=lambda s: -odds[s])
            if len(entailing) > 1 and odds[entailing[0]] >= _SURELY:
                against, behind = found.setdefault(denial.wording.stems[denial.denied[0]], ([], []))
                against += denying
                behind += entailing
    clashes = (witnesses.settled("negation", list(map(Side, sides))) for sides in found.values())
    return [clash for clash in clashes if clash]


def _alike_denials(witnesses: Witnesses) -> list[list[Denial]]:
    pool = witnesses.pool
    is_read = witnesses.admitted & witnesses.has_related[pool.hit_of]
    negative = (is_read & pool.having(traits.NEGATION)).nonzero()[0].tolist()
    alike: dict[tuple[int, ...], list[Denial]] = {}
    for sentence in sorted(negative, key=pool.positions.item)[:MOST_DENIALS]:
        wording = witnesses.wordings[sentence]
        for denial in _denials_in(wording) if wording.language == ENGLISH else ():
            alike.setdefault(tuple(wording.stems[t] for t in denial.denied), []).append(denial)
    return [denials for denials in alike.values() if any(map(_is_emphatic, denials))]


def _is_emphatic(denial: Denial) -> bool:
    """A passing "not" is mostly of another time or thing. In a dispute, someone is said to deny,
    or someone named is said not to have done a deed."""
    wording = denial.wording
    is_named = any(wording.is_name[token] for token in denial.subject)
    is_deed = wording.classes[denial.denied[0]] & forms.PAST
    return bool(CLAIMING.intersection(wording.plain) or (is_named and is_deed))


def _denials_in(wording: Wording) -> Iterator[Denial]:
    words = wording.plain
    for place, following in stance.denials(wording).items():
        clause = wording.clause_of(place)
        stop = next((t for t in clause if t > place and words[t] == "or"), clause.stop)
        denied = [t for t in following if place < t < min(stop, place + _REACH)]
        denied = [token for token in denied if not words[token].endswith("ly")][:2]
        if (
            words[place] not in _NEGATIONS
            or not denied
            or words[place + 1] in PREPOSITIONS
            or not _UNSTATED.isdisjoint(words[clause.start : place + 2])
            or not _NO_FACT.isdisjoint(words[place + 1 : place + 3])
        ):
            continue
        opening = (token for token in range(clause.start, place) if words[token] in _OPENING_REPORT)
        start = max(opening, default=clause.start - 1) + 1
        subject = [token for token in wording.content if start <= token < place]
        before = wording.text_of(range(start, place))
        before = before[:-1] if words[place] == "t" else before
        if not subject and words[place] != "no":  # "Gray, who was 16, did not have a gun"
            subject = [token for token in range(start) if wording.is_name[token]][-1:]
            if not wording.traits[start] & (traits.PRONOUN | traits.PERSONAL):
                before = " ".join([*map(wording.written, subject), before])
        after = _HEDGING.sub("", wording.text_of(range(place + 1, denied[-1] + 1)))
        if len(denied) + len(subject) > 1:
            affirmed = _DID.sub(_in_the_past, f"{before.rstrip()} {after}.".strip())
            yield Denial(wording, subject, denied, affirmed)


def _in_the_past(did: re.Match[str]) -> str:
    """The model is far surer of "he had a gun" than of "he did have a gun"."""
    verb = did[1]
    guesses = "had" * (verb == "have"), f"{verb}ed", f"{verb}d", f"{verb[:-1]}ied"
    is_past = (form for form in guesses if forms.classes_of(forms.row_of([form])) & forms.PAST)
    return next(is_past, did[0])


def _stating(witnesses: Witnesses, denial: Denial) -> dict[int, str]:
    """For each related hit, a sentence that has the denied words undenied, and its part that does.

    Those in which the words stand closest together come first.
    """
    pool, wording = witnesses.pool, denial.wording
    wanted = witnesses.admitted & witnesses.related[wording.hit][pool.hit_of]
    for token in denial.denied:
        matches = pool.stems == wording.stems[token]
        if wording.senses[token]:
            matches |= pool.tokens["sense"] == wording.senses[token]
        wanted &= sums(pool.sentence_of, matches, pool.size) > 0
    found = []
    for sentence in sorted(wanted.nonzero()[0].tolist(), key=pool.lengths.item)[:_MOST_CANDIDATES]:
        other = witnesses.wordings[sentence]
        shared = wording.found_in(other)
        places = [shared.get(token, -1) for token in denial.denied]
        gaps = [places[0] - shared[token] for token in denial.subject if token in shared]
        gap = min((gap for gap in gaps if gap > 0), default=_PREMISE_BEFORE)
        if (
            witnesses.may_differ(wording.hit, other.hit)
            and 0 <= places[0] <= places[-1] <= places[0] + _REACH
            and (len(places) > 1 or gap < _PREMISE_BEFORE)
            and other.clauses[places[0]] not in stance.negative_clauses(other)
            and places[0] not in stance.foreseen(other)
            and other.word(places[0] - 1) != "to"
            and not any(value.year for value in other.values if not other.published)
        ):
            start, stop = max(places[0] - _PREMISE_BEFORE, 0), places[-1] + _PREMISE_AFTER
            premise = _ALLEGEDLY.sub("", other.text_of(range(start, min(stop, other.size)))) + "."
            found.append((gap + places[-1] - places[0], sentence, premise))
    best = {witnesses.hit_of(row[1]): row for row in sorted(found, reverse=True)}
    return {sentence: premise for _, sentence, premise in sorted(best.values())}
