"""What a candidate's place in its sentence says: the keywords near it and the words beside it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from summarizer.answers.facts.candidates import VALUE, Candidates
from summarizer.answers.facts.tagging import Tagged
from summarizer.answers.question.parsing import Question
from summarizer.answers.question.words import AUXILIARIES
from summarizer.arrays import Floats, Ints, Mask, count_in, run_numbers, run_starts
from summarizer.linear import Features
from summarizer.text.english import PREPOSITIONS
from summarizer.text.wordnet.forms import ENDS_IN_S, GERUND, GIVEN_NAME, MOSTLY_VERB, PAST, VERB

_FAR = 1000
_NEGATION_REACH, _NAME_REACH = 4, 4


def _fading(rate: float) -> Floats:
    return np.append(rate ** np.arange(_FAR), 0)


_CLOSE, _NEAR, _IN_REACH = _fading(0.7), _fading(0.8), _fading(0.93)


class Surroundings:
    def __init__(self, tagged: Tagged, found: Candidates, question: Question) -> None:
        self.tagged, self.question = tagged, question
        self.firsts, self.lasts = firsts, lasts = found.firsts, found.lasts
        self.is_phrase = found.forms != VALUE
        self.is_amount = np.zeros(len(firsts), bool)
        self.is_amount[: len(found.measures)] = [
            "NUM:date" not in measure.types for measure in found.measures
        ]
        self.left, self.right = self._distances()
        self.opening = tagged.firsts[tagged.sentence_of[firsts]]
        # The word before, or the one before an article.
        has_article = (tagged.tags[firsts - 1] == ord("t")) & (tagged.gaps[firsts] == ord(" "))
        self.before = firsts - 1 - has_article
        self.after = np.minimum(lasts + 1, tagged.size - 1)
        self.tag_before = tagged.tags.take(self.before, mode="clip") * (self.before >= self.opening)

    def features(self, weights: Floats) -> Features:
        """`weights` are the keywords' shares."""
        return self._keywords(weights) | self._inside() | self._neighbours()

    def _keywords(self, weights: Floats) -> Features:
        distances = np.minimum(self.left, self.right)
        close = _CLOSE[distances]
        return {
            "keywords close by": close @ weights,
            "keywords in reach": _IN_REACH[distances] @ weights,
            "focus close by": close[:, self.question.numbers(self.question.focus[-1:])].sum(axis=1),
        }

    def _inside(self) -> Features:
        tagged, focus = self.tagged, self.question.focus
        is_focus = tagged.stems == (focus[-1].stem_key if focus else 0)
        lengths = self.lasts - self.firsts + 1
        repeated = count_in((tagged.strengths == 1) & ~is_focus, self.firsts, self.lasts)
        has_given_name = tagged.having(GIVEN_NAME)[self.firsts]
        return {
            "holds the focus": (count_in(is_focus, self.firsts, self.lasts) > 0) & self.is_phrase,
            # A relative shares a surname, so that is no fault.
            "repeats the question": repeated / lengths * (self.is_phrase & ~has_given_name),
            "words": np.log(lengths),
        }

    def _neighbours(self) -> Features:
        tagged, question, tag_before = self.tagged, self.question, self.tag_before
        gap_after, tag_after = tagged.gaps[self.after], tagged.tags[self.after]
        near_left, near_right = self.left.min(axis=1) <= 3, self.right.min(axis=1) <= 4
        # "In" of "In which city...?" and "of" of "What is it made of?".
        ends = [*question.words[: question.asking][-1:], question.words[-1]]
        prepositions = np.array([word.key for word in ends if word.plain in PREPOSITIONS])
        is_echo = (tagged.words.take(self.before, mode="clip")[:, None] == prepositions).any(axis=1)
        modifies = _is(gap_after, "-") | (_is(gap_after, " ") & _is(tag_after, "nNT"))
        return {
            "after or before is": _is(tag_before, "b") & near_left
            | _is(tag_after, "b") & near_right,
            "after called": _is(tag_before, "k") & self.is_phrase,
            "after in": _is(tag_before, "i") * question.probability("LOC", "NUM:date"),
            "after the question's preposition": is_echo,
            "modifies a noun": modifies & self.is_phrase,
            "after a negation": self._is_denied(),
            "in the verb's role": self._in_role(),
            "amount of something else": (self._has_nearer_name() | self._is_apart())
            & self.is_amount,
        }

    def _has_nearer_name(self) -> Mask:
        """Whether a name that was not asked about is closer than some keyword.

        The candidate may then be said of that name: "Holt met 23-year-old Berg".
        """
        tagged = self.tagged
        is_name = _is(tagged.tags, "N")
        runs = run_numbers(run_starts(is_name) | ~_is(tagged.gaps, " -."))
        is_other = is_name & ~np.isin(runs, runs[tagged.keywords >= 0])
        is_other &= tagged.ends - tagged.starts > 1  # a unit: "730 K"
        places = self._places()
        others = np.concatenate([[-_FAR], places[is_other], [1 << 40]])
        firsts, lasts = places[self.firsts], places[self.lasts]
        nearest = np.minimum(
            firsts - others[others.searchsorted(firsts) - 1],
            others[others.searchsorted(lasts, side="right")] - lasts,
        )
        distances = np.minimum(self.left, self.right)
        farthest = (distances * (distances < _FAR)).max(axis=1)
        found: Mask = nearest < np.minimum(farthest, _NAME_REACH + 1)
        return found

    def _is_apart(self) -> Mask:
        """Whether an amount opens a noun phrase, and a verb parts that from what is measured.

        "The 31-year-old will face Holt" does not say how old Holt is.
        """
        tagged, question = self.tagged, self.question
        if not question.dimension or any(v not in question.dimension for v in question.verbs):
            return np.zeros(len(self.firsts), bool)
        is_finite = tagged.having(PAST) | tagged.having(VERB) & tagged.having(ENDS_IN_S)
        is_finite |= tagged.having(MOSTLY_VERB) & ~tagged.having(GERUND)
        parts = is_finite & _is(tagged.tags, "njpv") | _is(tagged.tags, "xiy")
        is_measured = np.ones(len(question.keywords), bool)
        is_measured[question.numbers(question.dimension)] = False
        left, right = (
            side[:, is_measured].min(axis=1, initial=_FAR) for side in (self.left, self.right)
        )
        before = count_in(parts, np.maximum(self.firsts - left + 1, 0), self.firsts)
        after = count_in(parts, self.after, np.minimum(self.lasts + right, tagged.size) - 1)
        is_joined = (left < _FAR) & (before == 0) | (right < _FAR) & (after == 0)
        has_article = self.before < self.firsts - 1
        found: Mask = has_article & ~is_joined & (np.minimum(left, right) < _FAR)
        return found

    def _is_denied(self) -> Mask:
        """True in "did not die in 1820", false in "not until 1820" and "not here but in Paris"."""
        tagged = self.tagged
        if self.question.is_negative:
            return np.zeros(len(self.firsts), bool)
        places = np.arange(tagged.size)
        denials = np.maximum.accumulate(np.where(_is(tagged.tags, "z"), places, -_FAR))
        is_break = _is(tagged.gaps, ",(|") | tagged.among("until only but before than")
        breaks = np.maximum.accumulate(places * is_break)
        nearest = denials[self.firsts]
        denied: Mask = (nearest >= breaks[self.firsts]) & (self.firsts - nearest <= _NEGATION_REACH)
        return denied

    def _in_role(self) -> Floats:
        """A subject precedes an active verb or follows "by". Anything else follows the verb."""
        question, verbs = self.question, self.question.verbs
        if not verbs:
            return np.zeros(len(self.firsts))
        keyword, place = question.numbers(verbs[:1])[0], question.words.index(verbs[0])
        follows: Floats = _NEAR[self.left[:, keyword]]
        between = question.words[question.asking + 1 : place]
        if place <= question.asking or any(word.plain in AUXILIARIES for word in between):
            return follows
        tags, verb_after = self.tagged.tags, self.lasts + self.right[:, keyword]
        is_passive = _is(tags.take(verb_after - 1, mode="clip"), "b")
        is_passive |= _is(tags.take(verb_after + 1, mode="clip"), "y")
        after_verb = tags.take(self.firsts - self.left[:, keyword] + 1, mode="clip")
        is_agent = _is(self.tag_before, "y") | _is(after_verb, "y")
        found: Floats = np.maximum(_NEAR[self.right[:, keyword]] * ~is_passive, follows * is_agent)
        return found

    def _places(self) -> Ints:
        """Each token's place, with the sentences set far apart."""
        places: Ints = np.arange(self.tagged.size) + 2 * _FAR * self.tagged.sentence_of
        return places

    def _distances(self) -> tuple[Ints, Ints]:
        """How many tokens before and after each candidate each keyword stands in its sentence."""
        tagged = self.tagged
        places = self._places()
        # Each keyword has a range of its own, so that one sorted array holds them all.
        lanes = np.arange(len(self.question.keywords)) << 24
        tokens = (tagged.keywords >= 0).nonzero()[0]
        known = np.sort(
            np.append(lanes[tagged.keywords[tokens]] + places[tokens], (-_FAR, 1 << 40))
        )
        firsts, lasts = places[self.firsts, None] + lanes, places[self.lasts, None] + lanes
        left = firsts - known[known.searchsorted(firsts) - 1]
        right = known[known.searchsorted(lasts, side="right")] - lasts
        return np.minimum(left, _FAR), np.minimum(right, _FAR)


def _is(letters: NDArray[Any], wanted: str) -> Mask:
    found: Mask = letters == ord(wanted[0])
    for letter in wanted[1:]:
        found |= letters == ord(letter)
    return found
