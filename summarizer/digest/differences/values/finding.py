"""The clashes over figures and dates."""

from itertools import product, starmap
from math import inf

from summarizer.digest.differences.budget import Budget
from summarizer.digest.differences.clashes import Clash, Witnesses
from summarizer.digest.differences.facts.reading import Fact, kind_likeness
from summarizer.digest.differences.twins import Twins, numerals
from summarizer.digest.differences.values import evidence
from summarizer.digest.differences.values.assembly import Disputes
from summarizer.digest.differences.values.claims import Claims, same_value
from summarizer.digest.differences.values.confirming import read_signs
from summarizer.digest.differences.values.rivals import Rivalry, are_at_odds, find_rivalries
from summarizer.digest.differences.values.screening import sentences_to_read
from summarizer.models import Models
from summarizer.text.traits import NUMBER

# The facts of a digest are compared each with each, so there is a limit to them.
MOST_FACTS = 600
# In log-odds: what is enough from wording alone, to ask the reader, and once it has answered.
SURE, WORTH_ASKING, CONFIRMED = 1.0, -2.0, 0.3


def value_clashes(
    witnesses: Witnesses, twins: Twins, models: Models | None, budget: Budget
) -> list[Clash]:
    at_odds = [
        sentence
        for pair in twins.in_numerals
        if any(starmap(are_at_odds, product(*map(witnesses.facts, pair))))
        for sentence in pair
    ]
    sentences = sentences_to_read(witnesses, at_odds, thorough=models is not None)
    facts = [fact for sentence in sentences for fact in witnesses.facts(sentence)][:MOST_FACTS]
    if not facts:
        return []
    claims = Claims(witnesses.pool, facts)
    disputes = Disputes(claims)
    for rivalry in find_rivalries(claims, witnesses, WORTH_ASKING if models else SURE):
        if disputes.would_add(rivalry) and _holds(rivalry, models, budget):
            disputes.add(rivalry)
    return disputes.clashes(witnesses)


def _holds(rivalry: Rivalry, models: Models | None, budget: Budget) -> bool:
    if models and rivalry.odds < inf and (signs := read_signs(rivalry, models, budget)):
        return evidence.odds_from("reading", signs) > CONFIRMED
    return rivalry.odds > SURE


def gives_other_values(witnesses: Witnesses, lead: int, sentence: int) -> bool:
    """Whether a sentence has other values in place of the lead's, as of another day or thing."""
    if (
        sentence == lead
        or not witnesses.pool.traits[lead] & witnesses.pool.traits[sentence] & NUMBER
    ):
        return False
    ours, theirs = numerals(witnesses.pool, lead), numerals(witnesses.pool, sentence)
    if ours <= theirs or theirs <= ours:
        return False
    amounts = [fact for fact in witnesses.facts(lead) if fact.value.kind == "number"]
    others = witnesses.facts(sentence)
    return not _any_shared(amounts, others) and any(
        are_at_odds(a, b) and kind_likeness(a, b) == 1 for a in amounts for b in others
    )


def _any_shared(facts: list[Fact], others: list[Fact]) -> bool:
    return any(same_value(one, other) for one in facts for other in others)
