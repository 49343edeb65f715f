"""What a person typed, and the index terms that a search looks for."""

from summarizer.text.query.parsing import Part, Query, parse_query, without_exclusions
from summarizer.text.query.plans import Plan, is_ignored, make_plan, plan
from summarizer.text.query.spellings import Clause, Phrase, halves_of

__all__ = [
    "Clause",
    "Part",
    "Phrase",
    "Plan",
    "Query",
    "halves_of",
    "is_ignored",
    "make_plan",
    "parse_query",
    "plan",
    "without_exclusions",
]
