"""A clash as a digest's difference."""

from collections import Counter

from summarizer.digest.differences.clashes import Clash, Side, Witnesses
from summarizer.digest.differences.facts.calendar import RELATIVE_DAYS
from summarizer.digest.differences.facts.counted import OUTCOMES, PEOPLE
from summarizer.digest.differences.facts.reading import Fact
from summarizer.digest.differences.showing import timeline
from summarizer.digest.differences.showing.attribution import claimant
from summarizer.digest.linking.stance import denials
from summarizer.digest.results import Difference, Step, Variant
from summarizer.text.english import PREPOSITIONS
from summarizer.text.words import listed

_WORDS_BEFORE, _WORDS_AFTER, _FEWEST_WORDS, _MOST_CLAIMANTS = 7, 5, 2, 3
_JOINING = PREPOSITIONS | listed("and but or that which who while when well s")


def describe(witnesses: Witnesses, clash: Clash) -> Difference:
    latest = timeline.latest_side(witnesses, clash)
    variants = [_variant(witnesses, side, side is latest) for side in clash.sides]
    steps = []
    for side in timeline.in_time_order(witnesses, clash):
        first, fact = timeline.reports(witnesses, side)[0], _commonest(side)
        measure = clash.sides[0].facts[0].value.measure
        amount = (fact.value.size - measure.offset) / measure.factor
        steps.append(Step(first.id, first.date, _text(fact), float(f"{amount:.12g}")))
    facts = clash.sides[0].facts
    return Difference(
        clash.kind,
        variants,
        about=about(facts[0]) if facts else "",
        tied=variants[0].support == variants[1].support,
        timeline=steps,
    )


def about(fact: Fact) -> str:
    """What is counted or dated, in the words around the value."""
    wording = fact.wording
    if fact.outcome and fact.outcome != "displaced":
        return _toll_of(fact)
    if fact.value.measure.dimension == "age" and fact.scope.owner:
        names = [t for t in range(wording.size) if wording.stems[t] in fact.scope.owner]
        return "age of " + " ".join(dict.fromkeys(map(wording.written, names)))
    start, stop = max(fact.opening - _WORDS_BEFORE, 0), fact.tokens.stop + _WORDS_AFTER
    clause = range(wording.clause_of(fact.opening).start, wording.clause_of(fact.tokens[-1]).stop)
    if sum(wording.is_content[clause.start : clause.stop]) >= _FEWEST_WORDS:
        start, stop = max(start, clause.start), min(stop, clause.stop)
    stop = min(stop, wording.size)
    while stop > fact.tokens.stop and not wording.is_content[stop - 1]:
        stop -= 1
    while start < fact.opening and wording.plain[start] in _JOINING:
        start += 1
    before = wording.text_of(range(start, fact.opening))
    return f"{before} … {wording.text_of(range(fact.tokens.stop, stop))}".strip()


def _toll_of(fact: Fact) -> str:
    """As "people killed", unless the source counts fewer or more: "Britons killed or missing"."""
    words = fact.wording.plain
    noun = PEOPLE if fact.head is None else fact.wording.written(fact.head)
    if fact.noun == PEOPLE and noun.islower():
        noun = PEOPLE
    others = [
        OUTCOMES[second]
        for first, joiner, second in zip(words, words[1:], words[2:], strict=False)
        if joiner == "or" and OUTCOMES.get(first) == fact.outcome and second in OUTCOMES
    ]
    return f"{noun} {' or '.join(dict.fromkeys([fact.outcome, *others]))}"


def _variant(witnesses: Witnesses, side: Side, is_latest: bool) -> Variant:
    pool = witnesses.pool
    best = {witnesses.hit_of(sentence): sentence for sentence in reversed(side.sentences)}
    hits = sorted(best)
    fact = _commonest(side) if side.facts else None
    return Variant(
        text=_text(fact) if fact else side.name or pool.text(side.sentences[0]),
        ids=[pool.documents[hit].id for hit in hits],
        support=len(witnesses.independent(side.sentences)),
        latest=is_latest,
        hedge=fact.value.hedge_words if fact else "",
        sources=[pool.span(best[hit]) for hit in hits],
        claimants=_claimants(witnesses, side),
        first=timeline.first_report([pool.documents[hit] for hit in hits]),
    )


def _commonest(side: Side) -> Fact:
    """Of "over 40" and "over 50" it is the lower, which all of the sources vouch for."""
    if all(fact.value.hedge == "over" for fact in side.facts):
        return min(side.facts, key=lambda fact: fact.value.size)
    spellings = [(fact.text.casefold(), fact.value.hedge_words) for fact in side.facts]
    texts, counts = Counter(text for text, _ in spellings), Counter(spellings)
    best = max(spellings, key=lambda spelling: (texts[spelling[0]], counts[spelling]))
    return side.facts[spellings.index(best)]


def _text(fact: Fact) -> str:
    value = fact.value
    if fact.text.lower() in RELATIVE_DAYS:
        return f"{fact.text} ({value.year}-{value.month:02}-{value.day:02})"
    return fact.text


def _claimants(witnesses: Witnesses, side: Side) -> list[str]:
    places = {fact.sentence: fact.opening for fact in side.facts}
    named = Counter[str]()
    for sentence in side.sentences:
        wording = witnesses.wordings[sentence]
        place = places.get(sentence, min(denials(wording), default=wording.size // 2))
        named[claimant(wording, place)] += 1
    distinct = {name.casefold(): name for name, _ in reversed(named.most_common()) if name}
    return sorted(distinct.values(), key=lambda name: -named[name])[:_MOST_CLAIMANTS]
