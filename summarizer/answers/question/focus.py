"""The focus of a question: the noun phrase that says what kind of thing is asked for."""

from summarizer.answers.question.words import (
    ASKING,
    AUXILIARIES,
    BE,
    DETERMINERS,
    DO,
    POSSESSIVES,
    Word,
)
from summarizer.text.english import PREPOSITIONS
from summarizer.text.values import NUMBER_WORDS
from summarizer.text.wordnet.forms import (
    ENDS_IN_S,
    GERUND,
    MOSTLY_ADJECTIVE,
    MOSTLY_ADVERB,
    MOSTLY_NOUN,
    MOSTLY_VERB,
    NOUN,
    PAST,
    PROPER,
    VERB,
)
from summarizer.text.words import listed

COMMANDS = listed("name list give identify define describe explain tell")
# In "what kind of dog", the focus is what follows.
EMPTY_NOUNS = listed(
    """name names kind kinds type types sort sorts breed breeds species variety brand form example
    examples one some make style class"""
)
_OPENERS = DETERMINERS | POSSESSIVES | listed("other else exactly")
RANKS = listed("first second third last best worst least")
_MODIFIERS = listed("most only more other many")


def asking_place(words: list[Word]) -> int | None:
    """Where the word that asks is. In "When it rains, what do ants do?" that is "what"."""
    places = [n for n, word in enumerate(words) if word.plain in ASKING]
    if words and words[0].plain in COMMANDS:
        return 0
    if not places:
        return None
    following = [word.plain for word in words[1:2]]
    if places[0] == 0 and (words[0].plain != "when" or AUXILIARIES.intersection(following)):
        return 0
    strong = [n for n in places if words[n].plain in ("what", "how") and not words[n].capital]
    after_comma = [n for n in places if "," in words[n].gap]
    if places[0] == 1 and words[0].plain in PREPOSITIONS:
        return 1
    return (strong or after_comma or places)[0]


def find_focus(words: list[Word], asking: int) -> list[Word]:
    """Such as "European city" in "Which European city hosted the 1992 Olympics?"; often nothing."""
    word, rest = words[asking].plain, words[asking + 1 :]
    following = rest[0].plain if rest else ""
    if word == "how":
        return _phrase(rest[1:], before_verb=True) if following in ("many", "much") else []
    if word in ("name", "list", "give", "identify"):
        return _phrase(rest[following == "me" :], before_verb=False)
    if word in ("what", "which", "who") and following in BE:
        return _complement(rest[1:], of_person=word == "who")
    if word in ("what", "which") and rest and not _is_verb(rest[0], rest[1:]):
        return _phrase(rest, before_verb=asking <= 1 or "," in words[asking].gap)
    return []


def _complement(words: list[Word], of_person: bool) -> list[Word]:
    """The focus after "what is". A bare "what is photosynthesis" or "who is Ada" has none."""
    if not words or (words[0].classes & PAST and not words[0].capital):
        return []
    phrase = _phrase(words, before_verb=False)
    # "What is the town famous for" asks nothing about a kind of town.
    is_stranded = words[-1].plain in PREPOSITIONS and not any(w.plain == "that" for w in words)
    if not phrase or is_stranded:
        return []
    is_definite = words[0].plain in ("the", "some", "another", *POSSESSIVES)
    is_whole = phrase[-1] is words[-1] and phrase[0] in words[:2]
    if is_definite or phrase[0] not in words[:2] or phrase[0].gap.startswith("'"):
        return [] if is_whole and all(word.capital for word in phrase) else phrase
    if any(word.is_possessive for word in words[:3]):
        return phrase
    return [] if of_person or is_whole or words[-1].classes & PAST else phrase


def _phrase(words: list[Word], before_verb: bool) -> list[Word]:
    """The noun phrase that opens `words`, followed through "kind of" and possessives."""
    while words and (words[0].plain in _OPENERS or words[0].plain == "of"):
        before_verb &= not any(word.plain in AUXILIARIES for word in words[:2])
        words = words[1:]
    length = _run_length(words)
    run, rest = words[:length], words[length:]
    if rest and (rest[0].is_possessive or rest[0].gap.startswith("' ")) and run:
        # "What country's flag" asks for a country, but "what is Peru's flag" for a flag.
        if before_verb and not run[-1].capital:
            return _without_verb(run, [], False)
        if before_verb and any(word.classes & (PAST | ENDS_IN_S) for word in run[1:-1]):
            return _without_verb(run, [], True)
        owned = _phrase(rest[rest[0].is_possessive :], before_verb)
        return run if len(owned) == 1 and owned[0].plain == "name" else owned
    run = _without_verb(run, rest, before_verb)
    rest = words[len(run) :]
    head = run[-1].plain if run else words[0].plain if words else ""
    if head in EMPTY_NOUNS:
        rest = rest if run else words[1:]
        if rest and rest[0].plain == "of":
            inner = _phrase(rest[1:], before_verb)
            return inner if inner and not (head == "name" and inner[-1].capital) else run
    return run


def _run_length(words: list[Word]) -> int:
    """How many words in a row could be part of one noun phrase."""
    for place, word in enumerate(words):
        joined = word.gap in ("-", ".", "&", "/")
        joins = place + 1 < len(words) and words[place + 1].gap in ("-", ".")
        if place and not joined:
            before = words[place - 1]
            is_list = word.gap == ", " and not before.classes & MOSTLY_NOUN and not before.capital
            is_short = word.gap == ". " and before.capital
            if word.is_possessive or not (word.gap.strip(' "') == "" or is_list or is_short):
                return place
        if word.plain == "and" and place and not _is_common_noun(words[place - 1]):
            joins = not words[place - 1].capital  # "the quickest and easiest way"
        if word.is_function and not (joined or joins or word.plain in _MODIFIERS):
            return place
    return len(words)


def _without_verb(run: list[Word], rest: list[Word], before_verb: bool) -> list[Word]:
    """Cut "river flows north" to "river", but keep "TV show" and "boiling point" whole."""
    needs_verb = before_verb and not any(word.plain in AUXILIARIES for word in rest[:1])
    needs_verb &= not any(word.plain in DO for word in rest[:5])
    length, possible_verb = len(run), 0
    for place in range(1, len(run)):
        before, word, following = run[place - 1], run[place], run[place + 1 : place + 2]
        if word.capital or word.gap != " " or not _is_noun(before):
            continue
        if following and following[0].gap == "-":
            continue
        agrees = (word.classes ^ before.classes) & ENDS_IN_S or word.classes & PAST
        can_be_verb = bool(needs_verb and word.classes & VERB and agrees)
        if _ends_phrase(before, word, following, can_be_verb):
            length, possible_verb = place, 0 if word.classes & VERB else possible_verb
            break
        if can_be_verb and (not possible_verb or not _is_common_noun(run[possible_verb - 1])):
            possible_verb = place
        elif needs_verb and not following and word.classes & MOSTLY_VERB:
            possible_verb = possible_verb or place
    run = run[: possible_verb or length]
    # "the painter Vermeer" is a painter.
    while len(run) > 1 and run[-1].capital and any(map(_is_common_noun, run[:-1])):
        run = run[:-1]
    while run and not _is_noun(run[-1]):
        run = run[:-1]
    return run


def _ends_phrase(before: Word, word: Word, following: list[Word], can_be_verb: bool) -> bool:
    """Whether a word that comes after a noun is surely no part of its phrase."""
    after_head = _is_common_noun(before)
    if word.classes & MOSTLY_ADVERB or word.plain in _MODIFIERS:
        return after_head
    if word.classes & MOSTLY_VERB and word.classes & PAST:
        return after_head or not following or following[0].capital
    if word.classes & MOSTLY_VERB and word.classes & GERUND:
        return after_head and (not following or following[0].capital)
    if word.classes & MOSTLY_ADJECTIVE and not following:
        return after_head and not word.classes & (ENDS_IN_S | PROPER)
    return can_be_verb and bool(word.classes & MOSTLY_VERB) and not before.capital


def _is_noun(word: Word) -> bool:
    if word.is_function or word.plain in RANKS or word.plain in NUMBER_WORDS:
        return False
    return bool(word.capital or word.classes & NOUN or not word.classes)


def _is_common_noun(word: Word) -> bool:
    is_noun = word.classes & NOUN and word.classes & (MOSTLY_NOUN | MOSTLY_VERB)
    return bool(is_noun) and not word.capital and word.written.isalpha() and _is_noun(word)


def _is_verb(word: Word, rest: list[Word]) -> bool:
    """Whether the word after "what" is its verb: "what causes tides", "what killed him"."""
    if word.plain in AUXILIARIES:
        return True
    if word.capital or not word.classes & VERB or not word.classes & (PAST | ENDS_IN_S):
        return False
    if rest and (rest[0].plain in AUXILIARIES | {"of"} or rest[0].gap == "-"):
        return False
    verb_follows = any(w.plain in AUXILIARIES or w.classes & PAST for w in rest[1:3])
    if word.classes & PAST:
        return not (verb_follows and not rest[0].is_function)
    return bool(word.classes & MOSTLY_VERB or (rest and rest[0].plain in DETERMINERS))
