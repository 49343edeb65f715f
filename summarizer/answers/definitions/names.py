"""What a name needs besides: all of its words, and a noun that says who or what bears it."""

import numpy as np
from msgspec.structs import replace

from summarizer.answers.definitions.mentions import Mentions
from summarizer.answers.question.words import among
from summarizer.arrays import Ints, Mask
from summarizer.text import traits
from summarizer.text.wordnet.forms import rows_of
from summarizer.text.wordnet.taxonomy import is_role

_MORE_NAME_WORDS = 2
_ROLE_REACH = 9
_ORGANISATIONS = """agency airline band bank carrier chain charity club company conglomerate firm
    giant group insurer maker manufacturer operator producer publisher regulator retailer
    watchdog"""


def as_person(mentions: Mentions) -> Mentions:
    """Take "Ada" as "Ada Lovelace", and note "the mathematician" before or soon after it."""
    firsts, ends = mentions.firsts, mentions.ends
    for _ in range(_MORE_NAME_WORDS):
        ends = ends + (_is_name(mentions, ends) & _touch(mentions, ends))
        grows = _is_name(mentions, firsts - 1) & _touch(mentions, firsts)
        firsts = firsts - (grows & ~_is_role(mentions, (firsts - 1)[:, None]))
    follows_role = _is_role(mentions, (firsts - 1)[:, None]) & _touch(mentions, firsts)
    has_role = follows_role | _is_role(mentions, ends[:, None] + np.arange(_ROLE_REACH))
    return replace(mentions, firsts=firsts, ends=ends, follows_role=follows_role, has_role=has_role)


def as_organisation(mentions: Mentions) -> Mentions:
    """Note "the oil firm" before a name."""
    before = mentions.pool.tokens.take(mentions.firsts - 1, mode="clip")["word"]
    follows_role = among(before, _ORGANISATIONS) & _touch(mentions, mentions.firsts)
    follows_role &= _is_name(mentions, mentions.firsts)
    return replace(mentions, follows_role=follows_role, has_role=follows_role)


def _is_name(mentions: Mentions, places: Ints) -> Mask:
    found = mentions.pool.token_traits.take(places, mode="clip")
    is_word = (found & traits.FUNCTION == 0) | (found & traits.PERSONAL > 0)  # "Napoleon I"
    is_name: Mask = (found & traits.CAPITAL > 0) & is_word
    return is_name


def _touch(mentions: Mentions, places: Ints) -> Mask:
    """Whether one character, as a rule a space, parts each token from the one before."""
    pool = mentions.pool
    before, own = pool.tokens.take([places - 1, places], mode="clip")
    inside = (pool.sentence_of.take([places - 1, places], mode="clip") == mentions.sentences).all(0)
    touching: Mask = inside & (own["start"] == before["start"] + before["length"] + 1)
    return touching


def _is_role(mentions: Mentions, places: Ints) -> Mask:
    """For each row of places, whether one has a common noun for a person, inside the sentence."""
    pool = mentions.pool
    rows = rows_of(pool.tokens.take(places, mode="clip")["word"])
    found = is_role(rows) & (pool.token_traits.take(places, mode="clip") & traits.FUNCTION == 0)
    found &= pool.sentence_of.take(places, mode="clip") == mentions.sentences[:, None]
    return np.asarray(found.any(axis=1))
