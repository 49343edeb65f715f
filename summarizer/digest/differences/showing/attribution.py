"""Who is said to claim what a sentence says: "police said", "according to the UN"."""

from summarizer.digest.differences.facts.wording import AUXILIARIES, Wording
from summarizer.text import traits
from summarizer.text.english import ARTICLES, PREPOSITIONS
from summarizer.text.wordnet import forms
from summarizer.text.words import listed

CLAIMING = listed(
    """said say says told claimed announced confirmed reported insisted insists alleged denied
    denies testified claim claims insist"""
)
_LONGEST = 6
_NAME_CLASSES = forms.COMMON | forms.PROPER | forms.GIVEN_NAME | forms.SURNAME
_LINKING = listed("and but that what which who while when where as although though because also")


def claimant(wording: Wording, token: int) -> str:
    """The speaker named last before this token, or else first after it. Nobody for "he said"."""
    cues = [
        cue
        for cue, word in enumerate(wording.plain)
        if word in CLAIMING or (word == "according" and wording.word(cue + 1) == "to")
        if wording.word(cue - 1) not in ARTICLES  # "the confirmed toll"
    ]
    if not cues:
        return ""
    cue = max((cue for cue in cues if cue < token), default=cues[0])
    if wording.plain[cue] == "according":
        return _phrase_after(wording, cue + 2)
    if cue > token and wording.clause_of(cue).start == cue:  # "..., said the mayor."
        return "" if wording.plain[cue] == "told" else _phrase_after(wording, cue + 1)
    return _phrase_before(wording, cue)


def _phrase_before(wording: Wording, cue: int) -> str:
    stop = cue
    while wording.word(stop - 1) in ("has", "have", "had", "also", "later", "earlier"):
        stop -= 1
    # "Were reported dead" names no speaker.
    if not stop or wording.plain[stop - 1] in AUXILIARIES:
        return ""
    start, floor = stop, wording.clause_of(cue).start
    while start > floor and _is_in_phrase(wording, start - 1):
        start -= 1
    # After "officials in", "Gaza" is not who speaks.
    if start > floor and wording.plain[start - 1] in PREPOSITIONS:
        start -= 1
        while start > floor and _is_in_phrase(wording, start - 1):
            start -= 1
    # These words only end a longer subject: "a man who spoke to farmers said".
    is_cut = wording.word(start - 1) in PREPOSITIONS or ")" in wording.gaps[start]
    return "" if is_cut else _speaker(wording, range(start, stop))


def _phrase_after(wording: Wording, start: int) -> str:
    if start >= wording.size:
        return ""
    clause = range(start, wording.clause_of(start).stop)
    stop = next((token for token in clause if not _is_in_phrase(wording, token)), clause.stop)
    return _speaker(wording, range(start, stop))


def _is_in_phrase(wording: Wording, token: int) -> bool:
    word = wording.plain[token]
    if word in ARTICLES or word == "s" or wording.is_name[token]:
        return True
    if token and wording.traits[token] & traits.CAPITAL:
        return True
    is_verb = wording.classes[token] & forms.PAST or word in AUXILIARIES
    return not (is_verb or word in _LINKING or word in PREPOSITIONS)


def _speaker(wording: Wording, tokens: range) -> str:
    vague = traits.PRONOUN | traits.PERSONAL | traits.NUMBER | traits.CALENDAR
    if not 0 < len(tokens) <= _LONGEST or wording.traits[tokens[-1]] & vague:
        return ""
    if wording.plain[tokens[0]] in PREPOSITIONS or not any(wording.is_content[t] for t in tokens):
        return ""
    text = wording.text_of(tokens)
    is_name = wording.classes[0] & _NAME_CLASSES != forms.COMMON or any(wording.is_name[1:2])
    is_name |= len(tokens) == 1 and wording.word(tokens.stop) == "says"
    is_plain = wording.plain[0] in ARTICLES or not is_name
    return text[0].lower() + text[1:] if not tokens.start and is_plain else text
