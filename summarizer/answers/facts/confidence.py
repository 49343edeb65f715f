"""The chance that a fact is the right answer."""

import math
from itertools import compress, groupby

from summarizer.answers.passages.scoring import Passages
from summarizer.answers.question.parsing import Question
from summarizer.answers.weights import Weights, logistic
from summarizer.arrays import Floats, Ints

# A lone candidate gets every vote, which proves nothing.
_MOST_SHARE = 0.9
_NO_FIT = 0.1
_TAKEN_OVER = "keywords nearby", "keywords in reach", "names missing", "usual form"
_FITS = "in the class", "unit fits", "person wanted", "under the focus", "holds the focus"
# Faults too rare in the training data to be learned, and the share of the chance that each leaves.
DOUBTS = {
    "a name is not nearby": 0.6,
    "a name is not in the hit": 0.5,
    "after a negation": 0.3,
    "about something else": 0.5,
    "no day": 0.6,
    "no sign of a place": 0.6,
    "only names match": 0.75,
    "qualified keyword": 0.6,
}


def confidence_features(
    question: Question, passages: Passages, sentences: Ints, share: float, best: Weights
) -> Weights:
    """`sentences` give the answer, which has `share` of the votes; `best` describes the first."""
    share = min(max(share, 1e-4), _MOST_SHARE)
    pool = passages.pool
    # A reprint's sentence is no second witness.
    wordings = {
        pool.text(sentence): sentence for sentence in passages.sentences[sentences].tolist()
    }
    hits = set(map(pool.hit_of.item, wordings.values()))
    # Whoever is named most beside a club is not therefore its owner.
    is_loose = len(hits) == 1 or question.opener == "who"
    fit = min(max(best[name] for name in _FITS), 1)
    return {name: best[name] for name in _TAKEN_OVER} | {
        "bias": 1.0,
        "share of the votes": math.log(share),
        "share of the others": math.log(1 - share),
        "hits that agree": math.log(len(hits)),
        "fits the type": fit,
        "open question": question.probability("DESC", "ENTY:other"),
        "only names match": is_loose and _only_names(question, passages.inside[sentences]),
        "a name is not nearby": _lacks_name(question, passages.around[sentences]),
        "a name is not in the hit": _lacks_name(question, passages.in_hit[sentences]),
        "after a negation": best["after a negation"],
        "qualified keyword": best["qualified keyword"],
        "no day": question.asks_for_coming_day and not best["date as asked"],
        "no sign of a place": question.opener == "where" and fit < _NO_FIT and not best["after in"],
        "about something else": best["about something else"],
    }


def confidence_of(features: Weights, weights: Weights) -> float:
    return logistic(features, weights) * math.prod(
        left for n, left in DOUBTS.items() if features[n]
    )


def _only_names(question: Question, found: Floats) -> float:
    """Whether the sentences are about the right subject, but have nothing else that was asked."""
    others = [not word.is_name and word not in question.focus for word in question.keywords]
    return float(any(others) and not found[:, others].any())


def _lacks_name(question: Question, found: Floats) -> float:
    """Whether no row has some name of the question. One word stands for all of a longer name."""
    seen = {word.stem_key for word in compress(question.keywords, found.max(axis=0))}
    asked = {word.stem_key for word in question.keywords}
    for is_name, words in groupby(question.words, lambda w: w.is_name and w.stem_key in asked):
        if is_name and seen.isdisjoint(word.stem_key for word in words):
            return 1.0
    return 0.0
