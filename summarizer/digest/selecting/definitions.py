"""The sentences that define the term which a short query names."""

import re

import numpy as np

from summarizer.arrays import Floats, Ints, Mask
from summarizer.hits.pool import Pool
from summarizer.hits.terms import Phrase
from summarizer.text import traits
from summarizer.text.defining import NAMING, Frame, frame_of
from summarizer.text.english import PREPOSITIONS
from summarizer.text.languages import ENGLISH
from summarizer.text.words import keys_of

# Only so many mentions are read closely: the most promising of those beside a cue.
MENTIONS = 16
# A sentence that scores this much is plainly a definition.
PLAIN = 0.7

_AFTER = "is are was were refers refer means describes occurs involves consists can"
_BEFORE = "called as termed term call named define defined defines"
_CUES_AFTER, _CUES_BEFORE = (np.array(keys_of(cues.split())) for cues in (_AFTER, _BEFORE))
_AS_SUBJECT = {
    "X means": 1.0, "X is a": 1.0, "X ... is a": 0.9, "X are things that": 0.8, "X, a": 0.7,
    "X:": 0.5, "X is": 0.3, "X (": 0.3,
}  # fmt: skip
_ANYWHERE = {
    "called X": 0.8, "known as X": 0.8, "abbreviation": 0.7, "X, a": 0.5, "X means": 0.4,
    "X:": 0.4, "or X": 0.4, "X (": 0.3, "(X)": 0.3, "X is a": 0.2,
}  # fmt: skip
# "the cotton gin, a device that", but not "after the war, a wave of".
_APPOSITION = 0.7
_OPENS_ADVERBIAL = PREPOSITIONS - {"of", "as", "by", "to", "about"}
# After a comma or "and", what looks like the subject may be the end of a list.
_LATE_SUBJECT = 0.85
# What is left of the score where the term is only the start of a longer one: "called sleep apnea".
_CUT_SHORT = 0.2
# "X are widely used" has the form of "X are things used".
_NO_NOUN = ("ly", "ed", "ing", "already", "often", "also", "not", "more", "most", "very", "so")
# Someone's opinion, or what a thing is not, is no definition.
_DOUBTFUL = traits.PERSONAL | traits.REPORTING | traits.NEGATION | traits.SIGNPOST
_IF_DOUBTFUL = 0.65
# Nor is how it ranks: "X is the biggest problem", "X is an important part".
_JUDGEMENT = re.compile(
    r"\b(?:one of|most|best|worst|least|very|important|good|bad"
    r"|(?:bigg|larg|great|high|lat|simpl)est)\b"
)


def defining_scores(pool: Pool, phrase: Phrase, promise: Floats) -> Floats:
    """From 0 to 1 for each sentence. `promise` tells which sentences are worth a close look."""
    scores, firsts = np.zeros(pool.size), phrase.starts_in(pool.tokens)
    lasts = firsts + len(phrase.stems) - 1
    cued = (_has_cue(pool, firsts, lasts) & (promise[pool.sentence_of[firsts]] > 0)).nonzero()[0]
    best = cued[(-promise[pool.sentence_of[firsts[cued]]]).argsort(kind="stable")[:MENTIONS]]
    for first, last in zip(firsts[best].tolist(), lasts[best].tolist(), strict=True):
        sentence = pool.sentence_of.item(first)
        hit = pool.hits[pool.hit_of.item(sentence)]
        if hit.analysis.language == ENGLISH and pool.sentence_of.item(last) == sentence:
            text, (start, end, *_) = hit.document.text, pool.sentences.item(sentence)
            left, (*_, right, length, _) = pool.tokens.item(first)[3], pool.tokens.item(last)
            right += length
            frame = frame_of(text[start:left], text[left:right], text[right:end])
            runs_on = not pool.token_traits.take(last + 1, mode="clip") & traits.STOP
            # "This is called X" is complete with the sentence before it, but a quotation is not.
            leans = pool.traits.item(sentence) & traits.REFERS_BACK and not frame.patterns & NAMING
            score = _score(frame, runs_on) * (_IF_DOUBTFUL if leans else 1)
            if frame.right[0] == "is" and _JUDGEMENT.search(text, right, end):
                score *= _IF_DOUBTFUL**2
            scores[sentence] = max(scores[sentence], score)
    scores[pool.having(_DOUBTFUL)] *= _IF_DOUBTFUL
    return scores


def _has_cue(pool: Pool, firsts: Ints, lasts: Ints) -> Mask:
    """A cue is a word such as "is" or "called", or a mark after the term."""
    term, after = pool.tokens.take(lasts), pool.tokens.take(lasts + 1, mode="clip")
    before = pool.tokens.take(firsts[:, None] - (1, 2), mode="clip")["word"]
    found: Mask = after["start"] != term["start"] + term["length"] + 1
    found |= (after["word"][:, None] == _CUES_AFTER).any(axis=1)
    found |= (before[:, :, None] == _CUES_BEFORE).any(axis=(1, 2))
    return found


def _score(frame: Frame, runs_on: bool) -> float:
    score = max([_ANYWHERE.get(pattern, 0) for pattern in frame.patterns], default=0)
    if frame.right[:2] == [",", "a"] and frame.left[-1] not in _OPENS_ADVERBIAL:
        score = max(score, _APPOSITION)
    if frame.right[0] in "-'" or (runs_on and frame.right[0].isalpha()):
        score *= _CUT_SHORT
    if frame.right[0] == "is" and frame.right[1].endswith(_NO_NOUN):
        frame.patterns.discard("X are things that")
    if frame.is_subject and frame.left[-1] != "that":
        as_subject = max([_AS_SUBJECT.get(pattern, 0) for pattern in frame.patterns], default=0)
        score = max(score, as_subject * (1 if frame.left == ["^"] else _LATE_SUBJECT))
    return score
