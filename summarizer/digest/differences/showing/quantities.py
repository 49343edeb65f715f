"""For a query that asks for a quantity, such as "tsunami death toll": what each hit gives."""

from msgspec import Struct

from summarizer.arrays import Mask
from summarizer.digest.differences.clashes import Witnesses
from summarizer.digest.differences.facts.counted import OUTCOMES, noun_likeness
from summarizer.digest.differences.facts.reading import Fact
from summarizer.digest.differences.showing.describing import about
from summarizer.digest.results import Figure
from summarizer.text import traits
from summarizer.text.languages import ENGLISH, index_terms, stop_words
from summarizer.text.query import Query
from summarizer.text.words import keys_of, listed

# The words that ask for each dimension. Those between two bars mean the same.
_ASKING = {
    "money": """cost costs price prices fee fees | worth value valuation | salary wage wages pay
        | profit profits earnings | revenue revenues sales turnover | budget | debt debts | deficit
        | fine | losses loss | damages""",
    "share": "rate rates | percentage share | turnout | inflation | growth | unemployment",
    "length": """height high tall | depth deep | distance far away | length long
        | width wide diameter | radius""",
    "area": "area",
    "mass": "mass weight weighs heavy",
    "speed": "speed fast velocity",
    "temperature": "temperature hot",
    "magnitude": "magnitude",
    "age": "age old",
    "": "population inhabitants residents | attendance crowd | sales sold",
}
_TOLLS = listed("toll deaths fatalities dead killed died injured injuries wounded missing arrests")
_LINKS, _COUNTING = listed("of to from"), listed("number total average")
_AFTER_HOW = listed("high tall deep far long wide heavy fast hot old")
# So many sentences of each hit are read, and a figure's context must have this much of the query.
_MOST_SENTENCES, _NEAR = 6, 0.35


class Asked(Struct):
    """A figure answers if it has one of the dimensions, with one of the stems near it."""

    dimensions: set[str]
    stems: set[int]
    outcome: str = ""
    noun: str = ""


def find_figures(witnesses: Witnesses, usable: Mask) -> list[Figure]:
    """A hit may give its figure in other words than the query's, so any `usable` sentence may."""
    pool = witnesses.pool
    if not (asked := asked_quantity(pool.query)):
        return []
    numbered = (pool.having(traits.NUMBER) & usable).nonzero()[0].tolist()
    by_hit: dict[int, list[int]] = {}
    for sentence in sorted(numbered, key=lambda sentence: -pool.query_counts.item(sentence)):
        if not asked.stems.isdisjoint(pool.stems[pool.tokens_in(sentence)].tolist()):
            by_hit.setdefault(witnesses.hit_of(sentence), []).append(sentence)
    figures, subject = [], _stems(_subject_words(pool.query)) - asked.stems
    for hit in sorted(by_hit):
        facts = [f for s in by_hit[hit][:_MOST_SENTENCES] for f in witnesses.facts(s)]
        fit, best = max(
            ((_fit(witnesses, fact, asked, subject), fact) for fact in facts),
            key=lambda pair: pair[0],
            default=(0, None),
        )
        if best and fit > 0:
            value, date = best.value, pool.documents[hit].date
            span = pool.span(best.sentence)
            figures.append(
                Figure(best.text, value.hedge_words, about(best), value.amount or 0, date, span)
            )
    return figures


def asked_quantity(query: Query) -> Asked | None:
    """The word that asks is the query's last, or stands before "of" or "to" or after "how"."""
    words = _words(query)
    if len(words) < 2:
        return None
    for place, word in enumerate(words):
        before, after = words[place - 1] if place else "", words[place + 1 : place + 3]
        if (before, word) in (("how", "many"), ("number", "of")) and after:
            outcome = next((OUTCOMES[word] for word in words if word in OUTCOMES), "")
            return _toll(outcome) if outcome else Asked({""}, _stems(after[:1]), noun=after[0])
        is_asking = not after or after[0] in _LINKS or (before == "how" and word in _AFTER_HOW)
        if is_asking and word in _TOLLS:
            return _toll(OUTCOMES[word])
        if (is_asking and (before == "how" or word not in _AFTER_HOW)) and (
            senses := [
                (dimension, synonyms)
                for dimension, groups in _ASKING.items()
                for synonyms in map(str.split, groups.split("|"))
                if word in synonyms
            ]
        ):
            stems = _stems([synonym for _, synonyms in senses for synonym in synonyms])
            return Asked({dimension for dimension, _ in senses}, stems)
    return None


def _words(query: Query) -> list[str]:
    return [word.lower() for part in query.parts if not part.excluded for word in part.words]


def _subject_words(query: Query) -> list[str]:
    return [word for word in _words(query) if word not in stop_words(ENGLISH) | _COUNTING]


def _toll(outcome: str) -> Asked:
    return Asked({""}, _stems([word for word in OUTCOMES if OUTCOMES[word] == outcome]), outcome)


def _stems(words: list[str]) -> set[int]:
    return set(keys_of(index_terms(words, ENGLISH)))


def _fit(witnesses: Witnesses, fact: Fact, asked: Asked, subject: set[int]) -> float:
    """Above 0 if the fact answers. `subject` are the query's other stems."""
    value, wording = fact.value, fact.wording
    if value.kind != "number" or value.measure.dimension not in asked.dimensions:
        return 0
    cues = [near for token, near in fact.context.items() if wording.stems[token] in asked.stems]
    if asked.outcome:
        nearness = float(fact.outcome == asked.outcome)
    elif asked.noun:
        nearness = float(noun_likeness(fact.noun, asked.noun) > 0.5)
    else:
        nearness = max(cues, default=0)
    pool = witnesses.pool
    # A toll is of whatever its sentence tells. Any other figure is of what stands near it.
    reach = 0 if asked.outcome else _NEAR / 2
    near = {wording.stems[token] for token, weight in fact.context.items() if weight >= reach}
    named = subject & (wording.stem_set if asked.outcome else near)
    # A hit that has the subject in its title need not repeat it beside the figure.
    titled = subject.intersection(pool.hits[fact.hit].analysis.title_tokens["stem"].tolist())
    start, end = pool.token_stretches[fact.hit]
    if (
        nearness < _NEAR
        or 2 * len(named | titled) < len(subject)
        or not subject.issubset([*titled, *pool.stems[start:end].tolist()])
    ):
        return 0
    in_sentence = len(named) / max(len(subject), 1)
    earliness = 1 / (2 + pool.positions.item(fact.sentence))
    return float(nearness + in_sentence / 2 + earliness - fact.scope.is_part / 2 + 0.5)
