"""How well each candidate is the kind of thing that the question asks for."""

import numpy as np

from summarizer.answers.facts import candidates as forms
from summarizer.answers.facts.candidates import Candidates
from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.question.classes import ANCHORS
from summarizer.answers.question.classifier import focus_senses
from summarizer.answers.question.parsing import Question
from summarizer.arrays import Floats, Ints, Mask, hash_runs
from summarizer.linear import Features
from summarizer.text.wordnet.forms import (
    ADJECTIVE,
    COMMON,
    GIVEN_NAME,
    MAX_PHRASE_WORDS,
    PROPER,
    SURNAME,
    rows_of,
)
from summarizer.text.wordnet.taxonomy import bits_under, first_noun_senses, is_named, under

_SENSES = 4
# How usual each form is as an answer: a name, a noun phrase, an adjective, a title in quotes,
# an abbreviation spelled out, a value. A type takes the first row that fits.
_USUAL_FORMS = {
    "NUM": (0.01, 0.01, 0.01, 0.01, 0, 1),
    "HUM:title": (0.5, 1, 0.05, 0.05, 0, 0),
    "HUM:gr": (1, 0.2, 0.01, 0.1, 0, 0),
    "HUM": (1, 0.05, 0.01, 0.1, 0, 0),
    "LOC": (1, 0.1, 0.01, 0.02, 0, 0),
    "ABBR:exp": (0.05, 0.03, 0, 0.02, 1, 0),
    "DESC": (0.4, 1, 0.3, 0.3, 0, 0.1),
    "ENTY:cremat": (0.6, 0.1, 0.02, 1, 0, 0),
    "ENTY:color": (0.1, 1, 1, 0, 0, 0),
    "ENTY:lang": (1, 0.1, 0.1, 0, 0, 0),
    "ENTY:event": (1, 0.5, 0.05, 0.3, 0, 0.05),
    "": (0.7, 1, 0.2, 0.5, 0, 0.05),
}
_FORM_COLUMNS = np.array([0, 0, 0, 1, 1, 2, 3, 4, 5])
_COMPANY_WORDS = "inc corp co ltd plc llc group airlines airways motors university fc united"


def phrase_fit(tagged: Tagged, found: Candidates, question: Question) -> Features:
    firsts, lasts = found.firsts, found.lasts
    is_name = found.forms <= forms.LONG_NAME
    is_phrase = found.forms != forms.VALUE
    whole = _rows_of_spans(tagged, firsts, lasts)
    # A name that WordNet lacks is classed by its last word ("Acme Bank"), or first ("Lake Bled").
    ends = np.where(tagged.having(COMMON)[lasts] | ~is_name, lasts, firsts)
    head = tagged.rows[ends] * (tagged.having(COMMON)[ends] & (lasts > firsts))
    senses = first_noun_senses(np.where(whole > 0, whole, head), _SENSES)
    named = is_named(senses)
    is_known = is_name & named.any(axis=1) & (whole > 0)
    # "Turkey" is no bird, and "turkey" no country.
    senses = senses * np.where(is_known[:, None], named, ~named) * is_phrase[:, None]
    is_plain_word = is_name & (firsts == lasts) & ~is_known

    bits = np.bitwise_or.reduce(bits_under(*ANCHORS.values())[senses], axis=1) * ~is_plain_word
    in_class = np.zeros(len(firsts))
    for bit, name in enumerate(ANCHORS):
        if chance := question.probabilities.get(name):
            in_class += chance * (bits >> bit & 1)

    wants_person = question.probability("HUM:ind")
    is_titled = (tagged.tags[firsts - 1] == ord("T")) | tagged.is_rank[firsts]
    has_given_name = tagged.having(GIVEN_NAME)[firsts] & (lasts > firsts)
    like_person = is_name & (is_titled | has_given_name)
    ends_like_name = is_name & (~tagged.having(COMMON)[lasts] | tagged.having(SURNAME)[lasts])
    is_company = is_name & tagged.among(_COMPANY_WORDS)[lasts]
    is_nationality = is_name & tagged.having(ADJECTIVE)[lasts] & tagged.having(PROPER)[lasts]
    is_nationality &= ~tagged.having(SURNAME | GIVEN_NAME)[lasts] & (lasts - firsts <= 1)
    under_focus = _under_focus(question)[senses].any(axis=1) & ~is_plain_word
    return {
        "usual form": np.log(_usual_forms(question)[_FORM_COLUMNS[found.forms]] + 0.005),
        "name": is_name,
        "cut name": found.forms == forms.CUT_NAME,
        "joined phrase": (found.forms == forms.LONG_NAME) | (found.forms == forms.LONG_PHRASE),
        "in the class": in_class + question.probability("HUM:gr") * is_company,
        "person wanted": wants_person * like_person,
        "person not wanted": (1 - wants_person) * like_person,
        "surname": wants_person * (ends_like_name & ~is_known) * (1 + (lasts > firsts)) / 2,
        "nationality": is_nationality * question.probability("HUM", "LOC:other", "LOC:city"),
        "under the focus": under_focus,
    }


def value_fit(found: Candidates) -> Features:
    rows = np.zeros((len(found.forms), 4))
    for row, measure in enumerate(found.measures):
        is_one = measure.value.amount == 1 and not measure.types
        rows[row] = measure.fit, measure.counts_focus, measure.is_date_as_asked, is_one
    names = "unit fits", "counts the focus", "date as asked", "number is one"
    return dict(zip(names, rows.T, strict=True))


def _usual_forms(question: Question) -> Floats:
    rows = [
        next(row for prefix, row in _USUAL_FORMS.items() if name.startswith(prefix))
        for name in question.probabilities
    ]
    found: Floats = np.array(list(question.probabilities.values())) @ np.array(rows)
    return found


def _rows_of_spans(tagged: Tagged, firsts: Ints, lasts: Ints) -> Ints:
    keys = np.zeros(len(firsts), np.uint32)
    for length in range(2, MAX_PHRASE_WORDS + 1):
        chosen = lasts - firsts == length - 1
        keys[chosen] = hash_runs(tagged.words, length)[firsts[chosen]]
    return np.where(firsts == lasts, tagged.rows[firsts], rows_of(keys))


def _under_focus(question: Question) -> Mask:
    senses = [] if question.opener == "how" else focus_senses(question.focus)[:_SENSES]
    inside = under(senses)
    inside[senses] = False
    return inside
