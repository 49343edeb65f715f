"""Which words of a sentence are denied, which only foreseen, and which name its speaker."""

import re
from bisect import bisect_left

from summarizer.digest.linking.statements import Statement
from summarizer.text import traits
from summarizer.text.wordnet.forms import PAST, VERB
from summarizer.text.words import key_of, listed_keys

_DENIED_WORDS = 4
# "Not only" and "no more than" deny nothing.
_AFTER_IDLE_NEGATION = listed_keys("onli just more less fewer doubt matter least")
# Stems that deny what follows them: alone, before "to", or before a particle of their own.
_DENYING = listed_keys("deni without abandon cancel")
_DENYING_BEFORE_TO = listed_keys("fail failur refus declin unabl unwil yet unlik")
_DENYING_PHRASES = {
    (key_of(verb), key_of(particle))
    for verb, particle in map(str.split, ("rule out", "call off", "turn down"))
}
_DENYING_STEMS = _DENYING | _DENYING_BEFORE_TO | {verb for verb, _ in _DENYING_PHRASES}
# These may stand where another writer has "not", though they often deny nothing.
NEGATIVE = _DENYING_STEMS | listed_keys(
    """reject dismiss lack miss avoid prevent prohibit ban bar stop oppos against unsur unclear
    unknown unsuccess littl few until"""
)

_MODALS = listed_keys("will ll would could may might should shall if whether unless")
_INTENTIONS = listed_keys(
    """expect plan hope want aim tip intend threaten urg attempt seek sought propos promis pledg vow
    prepar forecast predict"""
)
# Stems that make what follows "to" a prospect: "is tipped to win".
_PROSPECTS = _INTENTIONS | listed_keys("due set like pois schedul tri favourit favorit is are")
_FORESEEING = listed_keys("expect predict forecast fear consid")
_PROSPECTIVE_STEMS = _MODALS | _PROSPECTS | _FORESEEING
_TO, _BUT, _ONE = key_of("to"), key_of("but"), key_of("one")
_NONE_OTHER = [key_of("none"), key_of("other")]
_SAYING = listed_keys("said say told")
_TOLD = key_of("told")
_QUOTATION_END = re.compile(r"""(?:,["”'’]|["”],) |, ["”] """)
_PAST_WORDS = listed_keys("was were had did gone done cut put hit burst quit shut")
_PRESENT_WORDS = listed_keys("is are being")


def denials(statement: Statement) -> dict[int, list[int]]:
    """The place of each "not", "failed to" or "denied", with the content words that it denies."""
    stems = statement.stems
    found = {}
    for place, (stem, kind) in enumerate(zip(stems, statement.traits, strict=True)):
        if kind & traits.NEGATION:
            if not _is_idle(statement, place):
                found[place] = _denied_by(statement, place)
        elif stem in _DENYING_STEMS and place + 1 < len(stems):
            following = stems[place + 1]
            if (
                stem in _DENYING
                or (stem in _DENYING_BEFORE_TO and following == _TO)
                or (stem, following) in _DENYING_PHRASES
            ):
                found[place] = _denied_by(statement, place)
    return found


def negative_clauses(statement: Statement) -> set[int]:
    """The clauses that have a denial, or a word such as "prevented" that may amount to one."""
    tokens = zip(statement.clauses, statement.stems, statement.traits, strict=True)
    return {clause for clause, stem, kind in tokens if kind & traits.NEGATION or stem in NEGATIVE}


def is_corrected(statement: Statement, place: int) -> bool:
    """Whether a "but" opens the next clause, as in "not by rail but by road"."""
    clauses, clause = statement.clauses, statement.clauses[place] + 1
    return clause <= clauses[-1] and statement.words[clauses.index(clause)] == _BUT


def foreseen(statement: Statement) -> set[int]:
    """The content words that stand after "will", "if" or "hopes to", in the same clause."""
    stems = statement.stems
    found: set[int] = set()
    if _PROSPECTIVE_STEMS.isdisjoint(statement.stem_set):
        return found
    for place, stem in enumerate(stems[:-1]):
        is_cue = stem in _FORESEEING or (stem in _PROSPECTS and stems[place + 1] == _TO)
        # "May" and "Will" are also names.
        if is_cue or (stem in _MODALS and not (place and statement.traits[place] & traits.CAPITAL)):
            found.update(statement.after(place, len(stems)))
    return found


def attribution(statement: Statement) -> range:
    """The places that tell who is speaking, and to whom: all up to "said" or "told the Herald",
    or all from ", said" or ", police said" on."""
    if not (saying := _SAYING & statement.stem_set):
        return range(0)
    place, clauses = min(map(statement.stems.index, saying)), statement.clauses
    if quotation := _QUOTATION_END.search(statement.text, 0, statement.starts[place]):
        return range(bisect_left(statement.starts, quotation.end()), len(clauses))
    opening, end = clauses.index(clauses[place]), place + 1
    # In "Ida Holm, a nurse, said that", the comma only closes the speaker's description.
    is_inverted = place == opening and end in statement.names
    # What is said is the longer part: "..., the ministry said in a statement".
    said_before = bisect_left(statement.content, opening)
    said_after = len(statement.content) - bisect_left(statement.content, end)
    is_last = place > opening and (said_before > said_after or not statement.after(place, 1))
    if opening and (is_inverted or is_last):
        return range(opening, len(clauses))
    while statement.stems[place] == _TOLD and (end in statement.names or end in statement.figures):
        end += 1
    return range(end)


def is_past(statement: Statement, place: int) -> bool:
    """Whether the clause of this place tells what has happened."""
    clause = [p for p, n in enumerate(statement.clauses) if n == statement.clauses[place]]
    words = [statement.words[p] for p in clause]
    # "To close", "is closed" and "had planned" tell no outcome.
    if (
        (statement.words[place - 1] == _TO and statement.classes[place] & VERB)
        or not _PRESENT_WORDS.isdisjoint(words)
        or any(statement.stems[p] in _INTENTIONS for p in clause if p < place)
    ):
        return False
    return not _PAST_WORDS.isdisjoint(words) or any(statement.classes[p] & PAST for p in clause)


def _denied_by(statement: Statement, place: int) -> list[int]:
    denied = statement.after(place, _DENIED_WORDS)
    # Some languages put the "not" last.
    if not denied and statement.traits[place] & traits.NEGATION:
        return statement.before(place, 1)
    return denied


def _is_idle(statement: Statement, place: int) -> bool:
    """As in "not only", "none other than", "No. 5" and "AT&T"."""
    following = slice(place + 1, place + 2)
    if statement.words[place : place + 2] == _NONE_OTHER:
        return True
    if not _AFTER_IDLE_NEGATION.isdisjoint(statement.stems[following]):
        return True
    if not statement.traits[place] & traits.CAPITAL:
        return False
    is_numbered = any(kind & traits.NUMBER for kind in statement.traits[following])
    written = statement.written(place)
    return written == "T" or (
        written == "No" and is_numbered and statement.words[place + 1] != _ONE
    )
