"""Notices that sites put in every page, and what a document says of its own rights and debts.

Each needs a word that `traits.NOTICE` lists.
"""

import re

from summarizer.lazy import lazy_pattern

_OPENING = lazy_pattern(
    r"""\W*(?:
        (?:please\ )?(?:subscribe|unsubscribe|click|sign\ up|sign\ in|log\ in)\b
      | (?:accept|manage|reject)\ (?:all\ |your\ )?cookies?\b | copyright\ (?:©|\(c\)|\d{4})
      | follow\ .{1,40}\ on\ (?:twitter|facebook|instagram|x)\b | share\ (?:this|on)\b
      | read\ (?:more|also|next)\b | advertisement\b | (?:send\ us\ )?your\ comments\b
      | (?:photo|image)(?:\ (?:credit|caption|copyright|source|by)\b|\s*:)
    )""",
    re.VERBOSE,
)
_ANYWHERE = lazy_pattern(
    r"""\ \W?(?:
        (?:subscribe|sign\ up|register|log\ in|sign\ in)\ (?:now|today|here|free|below)
      | (?:subscribe|sign\ up|log\ in|sign\ in)\ (?:to|for)\ (?:our|continue|read|receive|comment)
      | our\ (?:[\w-]+\ ){0,3}newsletters? | (?:to|in)\ your\ inbox | unsubscribe\ at\ any
      | (?:we|this\ (?:web)?site|our\ (?:web)?site)\ (?:\w+\ ){0,3}uses?\ cookies
      | your?\b.{0,60}\b(?:accept|agree|consent)\w*\b.{0,40}\bcookies | cookies\ to\ \w+\ your
      | our\ (?:use\ of\ cookies|cookie|privacy\ (?:policy|notice)|terms\ (?:of|and))
      | all\ rights\ reserved | click\ here | may\ not\ be\ (?:published|reproduced)
      | contributed\ to\ this\ (?:report|story|article) | follow\ (?:us|me)\ on
      | continues\ below\ (?:this\ )?advertisement | skip\ advertisement | enable\ javascript
      | your\ browser | download\ our\ (?:\w+\ )?app | already\ a\ subscriber
      | not\ responsible\ for\ the\ content\ of
    )\b""",
    re.VERBOSE,
)
# A document's word for itself, with a word of law or of funding in either order.
_ITSELF = lazy_pattern(
    r" this (?:document|work|paper|article|book|file|material|research|content)\b"
)
_RIGHTS = lazy_pattern(
    r"\b(?:licen[cs]ed?|public domain|copyright|permission|(?:supported|funded) (?:in part )?by)\b"
)
_THANKS = lazy_pattern(r" (?:we|i|the authors?) (?:\w+ ){0,4}(?:thank|grateful)\b")


def is_notice(sentence: str) -> bool:
    words = " " + " ".join(sentence.lower().split())
    return bool(
        _OPENING.match(words)
        or _ANYWHERE.search(words)
        or _THANKS.match(words)
        or (_ITSELF.search(words) and _RIGHTS.search(words))
    )
