"""What is worth knowing about a word, as bits. A sentence has the traits of its words."""

from collections import defaultdict
from typing import Any

from summarizer.text.sentences.tags import listed_tags

STOP = 1
CAPITAL = 2
NUMBER = 4
NEGATION = 8
# "He", "However": as a sentence's first word it points at something before it.
DANGLING = 16
# "I", "our", "you": a quotation or an address to the reader.
PERSONAL = 32
# "said", "told": the names beside it are the speaker's, and not part of the claim.
REPORTING = 64
BEFORE_NOUN = 128
BEFORE_VERB = 256
# "he", "their": needs a name somewhere before it.
PRONOUN = 512
# Part of a date: a month or a weekday.
CALENDAR = 1024
# A stop word that means nothing alone: "the", but not "first".
FUNCTION = 2048
OF_WORDS = (1 << 12) - 1

# Sentences only.
QUESTION = 1 << 12
BOILERPLATE = 1 << 13
# Ends as a sentence does, unlike a heading or a caption.
COMPLETE = 1 << 14
OPENS_DANGLING = 1 << 15
# A reference, an author line, a heading, code, an exercise: searched, but never in a digest.
NOT_PROSE = 1 << 16
HEADING = 1 << 17
OPENS_PARAGRAPH = 1 << 18
# Only the sentence before it tells what "he", "the claim" or "a year later" means.
REFERS_BACK = 1 << 19
# Speaks of its own document: "Section 5 describes", "as Figure 2 shows".
SIGNPOST = 1 << 20
# Has symbols or lone letters, as a proof does.
NOTATION = 1 << 21
# Not stored. It is set where a hit was cut, on the first sentence after the cut.
OPENS_PASSAGE = 1 << 22
# What a digest does not read.
UNREAD = BOILERPLATE | NOT_PROSE
# What cannot follow another sentence than its own neighbour.
LEANING = REFERS_BACK | OPENS_DANGLING

# Words only, and not stored. Only sentences with such a word are checked for boilerplate.
NOTICE = 1 << 23
# The byte above it holds the word's tag, if `tags.py` lists one.
TAG_SHIFT = 24

_ENGLISH = {
    NEGATION: "not no never cannot neither nor none nobody nothing t",
    DANGLING: """he she it they his her its their them this that these those such however but and
        or so yet also meanwhile moreover furthermore instead nevertheless nonetheless then thus
        therefore hence still both another other others there here otherwise besides additionally
        similarly likewise afterwards later which because finally alternatively conversely
        specifically interestingly importantly""",
    PERSONAL: "i we you me us my our your",
    NOTICE: """subscribe subscriber subscribers subscription newsletter newsletters cookie cookies
        copyright reserved click advertisement advertising privacy javascript browser inbox sign
        follow share read contributed republished redistributed rewritten photo image caption
        comments download log register unsubscribe terms responsible license licence licensed
        permission domain supported funded thank grateful""",
    REPORTING: """said say says told tells added claimed claims accused announced confirmed
        reported posted updated published""",
    BEFORE_NOUN: "a an the his its their our my your of in with for from on at by every each",
    BEFORE_VERB: "to will would can could may might must should shall did does do they we i who",
    PRONOUN: "he she they him his her them their it",
}
_NEGATIONS = {
    "ar": "لا لم لن ليس",
    "cs": "ne není nejsou nikdy",
    "de": "nicht kein keine keinen nie niemals",
    "el": "δεν μην οχι ποτε",
    "es": "no nunca jamás ningún ninguna",
    "fr": "pas jamais aucun aucune",
    "it": "non mai nessun nessuna",
    "pl": "nie nigdy",
    "pt": "não nunca jamais nenhum nenhuma",
    "sv": "inte ej aldrig ingen inget inga",
    "zh": "不 没 未",
}


def is_telling(kinds: Any) -> Any:
    """Whether a word with these traits is a content word or a figure. Takes an array too."""
    return kinds & (STOP | NUMBER) != STOP


def listed_traits(language: str) -> dict[str, int]:
    """The traits that come from word lists, by plain word."""
    lists = _ENGLISH if language == "en" else {NEGATION: _NEGATIONS.get(language, "")}
    traits: dict[str, int] = defaultdict(int)
    for trait, words in lists.items():
        for word in words.split():
            traits[word] |= trait
    for word, tag in listed_tags(language).items():
        traits[word] |= ord(tag) << TAG_SHIFT
    return traits
