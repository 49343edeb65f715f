"""Notices that sites put in every page. Each needs a word that `traits.NOTICE` lists."""

import re

_NOTICE = re.compile(
    r"""
    \b(?:subscribe|sign\ up|register|log\ in|sign\ in)\ (?:now|today|here|free|below)\b
  | ^\W*(?:please\ )?(?:subscribe|unsubscribe|click|sign\ up|sign\ in|log\ in)\b
  | \b(?:subscribe|sign\ up|log\ in|sign\ in)\ (?:to|for)\ (?:our|continue|read|receive|comment)\b
  | \bour\ (?:[\w-]+\ ){0,3}newsletters?\b | \b(?:to|in)\ your\ inbox\b | \bunsubscribe\ at\ any\b
  | \b(?:we|this\ (?:web)?site|our\ (?:web)?site)\ (?:\w+\ ){0,3}uses?\ cookies\b
  | \b(?:you|your)\b.{0,60}\b(?:accept|agree|consent)\w*\b.{0,40}\bcookies\b
  | \bour\ (?:use\ of\ cookies|cookie|privacy\ (?:policy|notice)|terms\ (?:of|and))
  | ^\W*(?:accept|manage|reject)\ (?:all\ |your\ )?cookies?\b | \bcookies\ to\ \w+\ your\b
  | \ball\ rights\ reserved\b | ^\W*copyright\ (?:©|\(c\)|\d{4}) | \bclick\ here\b
  | \bmay\ not\ be\ (?:published|reproduced),? | \bcontributed\ to\ this\ (?:report|story|article)
  | \bfollow\ (?:us|me)\ on\b | ^\W*follow\ .{1,40}\ on\ (?:twitter|facebook|instagram|x)\b
  | ^\W*share\ (?:this|on)\b | ^\W*read\ (?:more|also|next)\b | ^\W*advertisement\b
  | \bcontinues\ below\ (?:this\ )?advertisement | \bskip\ advertisement
  | \benable\ javascript\b | \byour\ browser\b | \bdownload\ our\ (?:\w+\ )?app\b
  | ^\W*(?:photo|image)(?:\ (?:credit|caption|copyright|source|by)\b|\s*:)
  | \bnot\ responsible\ for\ the\ content\ of\b | ^\W*(?:send\ us\ )?your\ comments\b
  | \balready\ a\ subscriber\b
    """,
    re.VERBOSE,
)


def is_notice(sentence: str) -> bool:
    return _NOTICE.search(" ".join(sentence.lower().split())) is not None
