"""The sentences that define a term, ranked by a linear SVM, after Miliaraki (2003)."""

import re
from itertools import repeat

import numpy as np
from msgspec import Struct

from summarizer.answers.definitions.mentions import Mentions, Subject, find_mentions
from summarizer.answers.definitions.names import as_organisation, as_person
from summarizer.answers.definitions.patterns import DEFINING, contexts_of
from summarizer.answers.results import MAX_ANSWERS, Answer
from summarizer.answers.sources import Provenance
from summarizer.answers.stored import weights_of
from summarizer.hits.lookups import Retrieved
from summarizer.hits.pool import Pool
from summarizer.linear import Weights, logistic
from summarizer.settings import Settings

# Sentences that share this much of the longer one's words say the same.
_REPEAT = 0.7
_COMPARED = 15
_POINTS_BACK = re.compile(
    r"(?:This|These|It|They|That|Such) (?:\w+ ){0,3}(?:is|are|was|were) (?:\w+ )?"
    r"(?:called|known as|termed|referred to as) "
)
_MAX_CHARS = 400
_CONFIDENCE_FEATURES = (
    "first mention",
    "hypernym",
    "in the title",
    "short sentence",
    "complete",
    "personal",
)
# Glossaries have few names and no "X in Y", so these weights are set, not learned.
_CONTEXT_WEIGHT, _ROLE_WEIGHT, _LATE_ROLE_WEIGHT = 1.0, 0.5, 0.2
# In a textbook some sentence defines each glossary term, and the confidence is fitted on that.
# Elsewhere most terms are only used, so a sentence with no defining pattern keeps this share.
_UNDEFINED = 0.5


class Examined(Struct):
    mentions: Mentions
    contexts: list[list[str]]


def find_definitions(subject: Subject, settings: Settings, retrieved: Retrieved) -> list[Answer]:
    examined, weights = examine(subject, retrieved, settings), weights_of("definitions")
    if not examined:
        return []
    pool, best = examined.mentions.pool, ranked(examined, weights["ranker"])
    provenance = Provenance(pool, [s for sentences, _ in best for s in sentences], settings)
    answers, ceiling = [], 1.0
    for sentences, features in best:
        ceiling = min(ceiling, confidence_of(features, weights["confidence"]))
        answers.append(provenance.answer(sentences, *_extent(pool, sentences[0]), ceiling))
    return answers


def confidence_of(features: Weights, weights: Weights) -> float:
    return logistic(features, weights) * (1.0 if features[DEFINING] else _UNDEFINED)


def examine(subject: Subject, retrieved: Retrieved, settings: Settings) -> Examined | None:
    mentions = find_mentions(subject, retrieved, settings)
    if not mentions:
        return None
    mentions = as_person(mentions) if subject.is_person else as_organisation(mentions)
    return Examined(mentions, contexts_of(mentions))


def ranked(examined: Examined, ranker: Weights) -> list[tuple[list[int], Weights]]:
    """The best sentences, each followed by its near repeats, with its confidence features."""
    mentions, pool = examined.mentions, examined.mentions.pool
    by_context = np.array([sum(map(ranker.get, names, repeat(0.0))) for names in examined.contexts])
    is_defining = np.array([DEFINING in names for names in examined.contexts])
    by_context += _ROLE_WEIGHT * (mentions.has_role & is_defining) * (1 + mentions.follows_role)
    values = np.array(list(mentions.features.values()), float)
    scores = by_context + np.array([ranker.get(name, 0) for name in mentions.features]) @ values
    # "Tycoon X has sold" is about X, and a sentence that only ends in "tycoon X" is not.
    scores -= _LATE_ROLE_WEIGHT * mentions.follows_role * mentions.features["words before"]
    scores += _CONTEXT_WEIGHT * mentions.features["context"]

    chosen: list[tuple[list[int], Weights]] = []
    contents: list[set[int]] = []
    for mention in np.argsort(-scores, kind="stable")[:_COMPARED].tolist():
        sentence = mentions.sentences.item(mention)
        stems = pool.content_stems(sentence) - set(
            pool.stems[mentions.firsts[mention] : mentions.ends[mention]].tolist()
        )
        for (sentences, _), other in zip(chosen, contents, strict=True):
            if sentence in sentences or _repeats(stems, other):
                sentences.append(sentence)
                break
        else:
            if len(chosen) < MAX_ANSWERS:
                features = {
                    "words around": by_context.item(mention),
                    DEFINING: float(is_defining[mention]),
                    "behind the best": scores.max() - scores.item(mention),
                } | {name: float(mentions.features[name][mention]) for name in _CONFIDENCE_FEATURES}
                chosen.append(([sentence], features))
                contents.append(stems)
    return chosen


def _extent(pool: Pool, sentence: int) -> tuple[int, int]:
    """The sentence, with the one before it if it is of the kind "This is called X"."""
    own = pool.span(sentence)
    if pool.follows_prose(sentence) and _POINTS_BACK.match(own.text):
        start = pool.span(sentence - 1).start
        if own.end - start <= _MAX_CHARS:
            return start, own.end
    return own.start, own.end


def _repeats(stems: set[int], others: set[int]) -> bool:
    return len(stems & others) >= _REPEAT * max(len(stems), len(others), 1) or stems == others
