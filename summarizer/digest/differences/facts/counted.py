"""What a number counts and what befell it, from the words on either side."""

from functools import lru_cache

from summarizer.digest.differences.facts.wording import AUXILIARIES, Wording
from summarizer.text.english import PREPOSITIONS
from summarizer.text.languages import ENGLISH, index_terms
from summarizer.text.wordnet import forms, taxonomy
from summarizer.text.words import listed

PEOPLE = "people"
# Reports have many words for what befalls those they count, which WordNet does not relate.
OUTCOMES = {
    word: outcome
    for outcome, words in {
        "killed": """kill kills killed killing killings dead die dies died dying death deaths toll
            lives casualties fatality fatalities bodies perished slain drowned murdered""",
        "injured": """injure injures injured injuring injury injuries wound wounds wounded wounding
            hurt hospitalised hospitalized""",
        "missing": "missing unaccounted",
        "arrested": "arrest arrests arrested arresting detain detained detaining detentions",
        "damaged": """damage damages damaged damaging destroy destroys destroyed destroying
            flattened wrecked razed""",
        "displaced": "displaced evacuated homeless fled shelter sheltering sheltered refuge",
    }.items()
    for word in words.split()
}
_ANY_PEOPLE = listed("people person persons others residents victims")
_PERSON_FIELD = 15
_NOUN_PHRASE, _REACH = 4, 6
_SENSES, _LEVELS = 2, 2
_LIGHT_VERBS = listed("reported confirmed believed feared found left said")


def head_at(wording: Wording, first: int) -> int | None:
    """The last noun of the phrase that starts here: "shells" in "three Israeli tank shells hit"."""
    head = None
    for token in range(first, min(first + _NOUN_PHRASE, wording.size)):
        word, classes = wording.plain[token], wording.classes[token]
        if wording.gaps[token].strip(" -\n"):
            break
        if word in _ANY_PEOPLE:
            return token
        if not wording.is_content[token] and word not in ("other", "more", "total"):
            break
        if classes & forms.PAST and not classes & forms.MOSTLY_NOUN:
            if head is not None:
                break
        elif classes & forms.NOUN or not classes:
            head = token
            if classes & forms.ENDS_IN_S or wording.language != ENGLISH:
                break
    return head


def governor_of(wording: Wording, first: int) -> int | None:
    """The content word before a value in its clause: "killing" in "killing at least five"."""
    before = range(first - 1, max(first - _REACH, wording.clause_of(first).start - 1), -1)
    return next((token for token in before if wording.is_content[token]), None)


def verb_at(wording: Wording, first: int) -> int | None:
    """What is said of the thing counted: "injured" in "five men were badly injured"."""
    for token in range(first, min(first + _REACH, wording.clause_of(first - 1).stop)):
        word = wording.plain[token]
        if word in OUTCOMES:
            return token
        if word in AUXILIARIES or word in _LIGHT_VERBS or not wording.is_content[token]:
            if word in PREPOSITIONS and word not in ("to", "with"):
                break
        elif wording.is_verb(token):
            return token
        elif not wording.classes[token] & forms.ADVERB:
            break
    return None


def outcome_of(
    wording: Wording, tokens: range, governor: int | None, head: int | None, verb: int | None
) -> str:
    """One of the outcomes, or nothing."""
    if wording.language != ENGLISH:
        return ""
    places = [tokens[-1], verb, head, governor]
    said = "" if verb is None else wording.plain[verb]
    if said.endswith("ing"):  # in "killed 40 people sheltering there" the first verb is the news
        places = [governor, *places]
    elif said == "lost":  # "lost their lives"
        places += range(tokens.stop, wording.clause_of(tokens.start).stop)
    if head is None:  # "the toll rose to 11"
        places += range(wording.clause_of(tokens.start).start, tokens.start)
    elif wording.word(head + 1) in ("and", "or") and (second := head_at(wording, head + 2)):
        places.append(verb_at(wording, second + 1))  # "9 shops and banks were damaged"
    words = (wording.plain[token] for token in places if token is not None)
    return next((OUTCOMES[word] for word in words if word in OUTCOMES), "")


def counted_noun(wording: Wording, head: int | None, outcome: str) -> str:
    """The noun, or PEOPLE for a word that means just any people, or nothing."""
    word = "" if head is None else wording.plain[head]
    is_implied = outcome not in ("", "damaged") and (not word or word in OUTCOMES)
    # A people's name, as in "40 Palestinians", does not single out some of those counted.
    is_nation = head is not None and wording.is_name[head] and is_person(word)
    return PEOPLE if word in _ANY_PEOPLE or is_implied or is_nation else word


@lru_cache(4096)
def noun_likeness(one: str, other: str) -> float:
    """How likely two nouns are to name the same things, from 0 to 1."""
    if not (one and other):
        return 0.4
    if len(set(index_terms([one, other], ENGLISH))) == 1:
        return 1
    if is_person(one) and is_person(other):
        return 0.6 if PEOPLE in (one, other) else 0.5
    ours, theirs = _senses(one), _senses(other)
    return 0.7 if _with_broader(ours) & theirs or _with_broader(theirs) & ours else 0


def is_person(noun: str) -> bool:
    first = taxonomy.noun_senses(forms.row_of([noun]))[:1]
    return noun == PEOPLE or any(taxonomy.field_of(sense) == _PERSON_FIELD for sense in first)


def _senses(noun: str) -> set[int]:
    return set(taxonomy.noun_senses(forms.row_of([noun]))[:_SENSES])


def _with_broader(senses: set[int]) -> set[int]:
    above = (pair for sense in senses for pair in taxonomy.ancestors_of(sense).items())
    return senses | {sense for sense, levels in above if levels <= _LEVELS}
