"""How sure an answer is: from each passage alone, and then from all the votes."""

import math

from summarizer.answers.facts.voting import Group, Vote
from summarizer.answers.question.parsing import Question
from summarizer.linear import Weights, log_odds

# A lone candidate gets every vote, which proves nothing.
_MOST_SHARE = 0.9


def support_features(question: Question, vote: Vote) -> Weights:
    """What tells whether a vote's passage answers the question, with no regard to other hits."""
    own = vote.features
    fit = own.get("fits the type", 0.0)
    return own | {
        "open question": question.probability("DESC", "ENTY:other"),
        "no day": question.asks_for_coming_day and not own.get("date as asked"),
        "no sign of a place": (question.opener == "where" and not own.get("after in")) * (1 - fit),
    }


def confidence_features(group: Group, rivals: list[Group], sources: int) -> Weights:
    """`sources` counts the independent documents that give the answer."""
    share = min(max(group.share, 1e-4), _MOST_SHARE)
    return {
        "support": log_odds(group.support),
        "share of the votes": math.log(share),
        "share of the others": math.log(1 - share),
        "sources": math.log(sources),
        "support for a rival": max((rival.support for rival in rivals), default=0.0),
    }
