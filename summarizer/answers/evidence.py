"""What speaks for each candidate: its sentence, its place there, and how often it recurs."""

import numpy as np

from summarizer.answers import lexicon
from summarizer.answers.candidates import VALUE, Candidates
from summarizer.answers.fit import Features
from summarizer.answers.passages import Passages
from summarizer.answers.questions import Question
from summarizer.answers.tagging import Tagged
from summarizer.answers.wording import AUXILIARIES, PREPOSITIONS, Word
from summarizer.digest.arrays import Floats, Ints, run_starts
from summarizer.text import traits

_FAR = 1000


def sentence_evidence(passages: Passages, tagged: Tagged, question: Question) -> Features:
    """One value for each sentence."""
    weights, inside = passages.weights, passages.inside
    names = weights * [word.capital or word.written[0].isdigit() for word in question.keywords]
    verb = _verb(question)
    own = inside @ weights
    copies = np.add.reduceat(tagged.words, tagged.firsts)
    return {
        "keywords in the sentence": own,
        "share of the best sentence": (own / max(own.max(), 1e-9)) ** 2,
        "keywords nearby": passages.around @ weights,
        "keywords in the hit": passages.in_hit @ weights,
        "names missing": (1 - passages.around) @ names / max(names.sum(), 1e-9),
        "verb in the sentence": inside[:, verb] if verb is not None else 0 * own,
        "word pairs": passages.pairs,
        "passage": passages.scores,
        "hit score": passages.hit_scores,
        "sentence length": np.log(passages.pool.lengths[passages.sentences]),
        "copies of the sentence": np.log((copies[:, None] == copies).sum(axis=1)),
    }


def place_evidence(
    passages: Passages, tagged: Tagged, found: Candidates, question: Question
) -> Features:
    firsts, lasts, tags, gaps = found.firsts, found.lasts, tagged.tags, tagged.gaps
    left, right = _distances(tagged, found, len(passages.weights))
    distances = np.minimum(left, right)
    nearest = distances.min(axis=1)

    # The word before, or the one before an article.
    before = firsts - 1 - ((tags[firsts - 1] == ord("t")) & (gaps[firsts] == ord(" ")))
    before = np.maximum(before, 0)
    tag_before = tags[before] * (tagged.sentence_of[before] == tagged.sentence_of[firsts])
    after = np.minimum(lasts + 1, tagged.size - 1)
    gap_before, gap_after, tag_after = (
        gaps[np.minimum(before + 1, firsts)],
        gaps[after],
        tags[after],
    )
    near_left, near_right = left.min(axis=1) <= 3, right.min(axis=1) <= 4
    is_apposed = (_is(gap_before, ",(") & near_left) | (_is(gap_after, ",(") & near_right)
    is_equated = (_is(tag_before, "b") & near_left) | (_is(tag_after, "b") & near_right)

    asked = np.concatenate([[0], (tagged.strengths == 1).cumsum()])
    heads = tagged.stems == (question.focus[-1].stem_key if question.focus else 0)
    heads_so_far = np.concatenate([[0], heads.cumsum()])
    has_focus = heads_so_far[lasts + 1] - heads_so_far[firsts]
    lengths = lasts - firsts + 1
    is_value = found.forms == VALUE
    focus = _keyword(question, question.focus[-1:])
    prepositions = [w.key for w in _prepositions(question)]
    negations = np.concatenate([[0], (tags == ord("z")).cumsum()])
    opening = tagged.firsts[tagged.sentence_of[firsts]]
    return {
        "keywords close by": (0.7**distances) @ passages.weights,
        "keywords in reach": (0.93**distances) @ passages.weights,
        "keywords before": (0.85**left) @ passages.weights,
        "nearest keyword": np.log(np.minimum(nearest, 30)),
        "focus close by": 0.7 ** distances[:, focus] if focus is not None else 0 * nearest,
        "holds the focus": (has_focus > 0) & ~is_value,
        "repeats the question": (asked[lasts + 1] - asked[firsts] - has_focus)
        / lengths
        * ~is_value,
        "apposition": is_apposed,
        "after or before is": is_equated,
        "after called": _is(tag_before, "k") & ~is_value,
        "after in": _is(tag_before, "i") * question.chance("LOC", "NUM:date"),
        "after the question's preposition": (tagged.words[before, None] == prepositions).any(
            axis=1
        ),
        "modifies a noun": _is(gap_after, " -") & _is(tag_after, "nNT") & ~is_value,
        "after a negation": negations[firsts] > negations[np.maximum(firsts - 4, opening)],
        "words": np.log(lengths),
    } | _verb_evidence(question, left, right, _is(tag_before, "y"))


def recurrence(passages: Passages, tagged: Tagged, found: Candidates) -> Features:
    """How much of the good sentences' weight holds a candidate's rarest new word."""
    own = passages.inside @ passages.weights
    votes = (own / max(own.max(), 1e-9)) ** 3
    hits = passages.pool.hit_of[passages.sentences]
    keys = (
        tagged.stems.astype(np.intp) << 16 | (hits << 8 | np.arange(len(hits)))[tagged.sentence_of]
    )
    order = keys.argsort()
    keys = keys[order]
    stems = run_starts(keys >> 16).cumsum() - 1
    totals = np.bincount(stems, votes[keys & 0xFF] * run_starts(keys >> 8))
    support = np.empty(tagged.size + 1)
    support[order] = totals[stems]
    is_content = (tagged.strengths < 1) & (tagged.traits & traits.FUNCTION == 0)
    support[:-1] = np.where(is_content, support[:-1], 0)
    edges = np.column_stack([found.firsts, found.lasts + 1]).ravel()
    most = np.maximum.reduceat(support, edges)[::2]
    ending = np.where(found.forms == VALUE, found.firsts, found.lasts)
    senses = lexicon.table("first_senses")
    rows = tagged.rows[found.lasts]
    return {
        "recurs": np.log1p(most),
        "head recurs": np.log1p(support[ending]),
        "everyday word": np.log1p(senses[rows + 1] - senses[rows]) * (found.forms != VALUE),
    }


def _verb_evidence(question: Question, left: Ints, right: Ints, after_by: Floats) -> Features:
    """ "Who beat X" wants what stands before "beat" or after "by"; "who did X beat" the reverse."""
    verb = _verb(question)
    if verb is None:
        return dict.fromkeys(("verb close by", "on the verb's right side"), np.zeros(len(left)))
    place = question.words.index(question.keywords[verb])
    between = question.words[question.asking + 1 : place]
    wants_subject = place > question.asking and not any(w.plain in AUXILIARIES for w in between)
    follows, precedes = 0.8 ** left[:, verb], 0.8 ** right[:, verb]
    return {
        "verb close by": np.maximum(follows, precedes),
        "on the verb's right side": np.maximum(precedes, follows * after_by)
        if wants_subject
        else follows,
    }


def _distances(tagged: Tagged, found: Candidates, keywords: int) -> tuple[Ints, Ints]:
    """How many tokens before and after each candidate each keyword stands in its sentence."""
    # Sentences are set far apart, so that no keyword reaches into the next.
    places = np.arange(tagged.size) + _FAR * tagged.sentence_of
    tokens = (tagged.keywords >= 0).nonzero()[0]
    lanes = np.arange(keywords) << 24
    known = np.concatenate(
        [[-_FAR], np.sort(lanes[tagged.keywords[tokens]] + places[tokens]), [1 << 40]]
    )
    firsts, lasts = places[found.firsts, None] + lanes, places[found.lasts, None] + lanes
    left = firsts - known[known.searchsorted(firsts) - 1]
    right = known[known.searchsorted(lasts, side="right")] - lasts
    return np.minimum(left, _FAR), np.minimum(right, _FAR)


def _verb(question: Question) -> int | None:
    verbs = [
        word
        for word in question.keywords
        if not word.capital
        and word.classes & (lexicon.MOSTLY_VERB | lexicon.PAST)
        and word not in question.focus
    ]
    return _keyword(question, verbs[:1])


def _keyword(question: Question, words: list[Word]) -> int | None:
    stems = [word.stem_key for word in words]
    return next((n for n, word in enumerate(question.keywords) if word.stem_key in stems), None)


def _prepositions(question: Question) -> list[Word]:
    """ "In" of "In which city...?" and "of" of "What is it made of?"."""
    places = [*question.words[: question.asking][-1:], question.words[-1]]
    return [word for word in places if word.plain in PREPOSITIONS]


def _is(letters: Ints, wanted: str) -> Floats:
    found = letters == ord(wanted[0])
    for letter in wanted[1:]:
        found |= letters == ord(letter)
    return found
