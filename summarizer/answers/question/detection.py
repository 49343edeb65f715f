"""The forms that questions take. Cheap enough to try on every query."""

import re

_WH = r"(?:what|which|who|whom|whose|when|where|why|how)"
_PREPOSITION = """(?:in|on|at|to|for|from|of|by|with|during|since|until|under|over|about|after
    |before|between|through|into|near|around|against|approximately|roughly)"""
_AUXILIARY = r"(?:is|are|was|were|do|does|did|has|have|had|can|could|will|would|should)"
_POLITE = re.compile(
    rf"""(?ix)^\W*(?:please,?\ )?
    (?:(?:(?:can|could)\ (?:you|anyone|someone)\ )?(?:please\ )?(?:tell\ me|explain)\ (?={_WH}\b)
      | (?:do\ you|does\ anyone|i\ want\ to|i\ would\ like\ to|i'd\ like\ to)
        \ know\ (?={_WH}\b))?"""
)
COMPARING = re.compile(
    r"\bdifferences? between\b|\bdiffer\b|\bdifferent (?:from|to)\b|\bcompare\b|\bhave in common\b"
)
_ASKING = re.compile(
    rf"""(?x)^(?:{_PREPOSITION}\ )?{_WH}(?:'s|'re|'d)?\ \S
    | ^(?:define|describe|explain)\b:?\ \S | ^(?:tell\ me|give\ me)\ \S
    | ^(?:the\ )?definition\ of\ \S | ^meaning\ of\ \S
    | ^(?:name|list|give|identify)\ (?:an?|the|one|two|three|four|five|some|all|\d+)\ \S
    | ^(?:the\ )?differences?\ between\ .+\ and\ \S | ^compare\ .+\ (?:and|with|to)\ \S
    | ^name\ \S+(?:\ \S+)?'s\ \S
    | ^(?:is|are|was|were|does|did)\ \S+\ \S
    | ^{_AUXILIARY}\ (?:i|you|we|they|he|she|it|there|an?|the)\ \S
    | \bhow\ (?:many|much)\b | ,\ (?:{_PREPOSITION}\ )?(?:what|how)\ \S
    | ,\ {_WH}\ (?:do|does|did)\b
    | \ (?:{_PREPOSITION}|as|called|{_AUXILIARY})\ (?:what(?:\ \S+){{0,2}}|whom|which\ \S+)$"""
)
_ASKING_WITH_MARK = re.compile(rf"\b{_WH}\b|^{_AUXILIARY}\ \S+\ \S|(?:\S+\ ){{3}}\S")
_LOST_APOSTROPHE = re.compile(r"(?i)^(what|who|where|when|how)(s)\b")


def tidy(text: str) -> str:
    """A question on one line, with plain quotes and without a polite opening."""
    text = " ".join(text.replace("’", "'").replace("“", '"').replace("”", '"').split())
    return _POLITE.sub("", _LOST_APOSTROPHE.sub(r"\1'\2", text), count=1)


def is_question(text: str) -> bool:
    """Whether a query asks something, with or without capitals and a question mark."""
    text = tidy(text)
    marked = text.rstrip("\"'!) ").endswith(("?", "？"))
    if text.startswith("WHO ") and not text.isupper() and not marked:
        return False  # the organisation
    text = text.lower().rstrip("?？!. ")
    return bool(_ASKING.search(text) or (marked and _ASKING_WITH_MARK.search(text)))
