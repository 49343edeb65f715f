"""How well a sentence covers a question, whatever the answer in it."""

import numpy as np

from summarizer.answers.passages.scoring import Passages
from summarizer.answers.question.parsing import Question
from summarizer.answers.question.words import among
from summarizer.arrays import Ints, Mask
from summarizer.linear import Features
from summarizer.text import traits

# Modifiers that make a noun mean someone else: a deputy leader is not the leader.
_PRIVATIVE = "deputy vice assistant shadow second third next"
_PAST = "former ex last previous"
# Words that put a verb in doubt, and those that do so for a question about the past.
_UNREAL = "could might if whether"
_PLANNED = """will would may should tipped expected hopes hope hoping plans favourite favorite odds
    chance chances prospect aims aiming seeking"""
# Words before a deed that was only attempted. "From" does so only just before: "kept from voting".
_ATTEMPTED = "try tries tried trying attempt attempts attempted attempting failed"
# How many words before a keyword can deny or modify it.
_REACH = 3


def sentence_features(passages: Passages, question: Question, sentences: Ints) -> Features:
    """One value for each of these sentences of the pool."""
    weights, pool = passages.weights, passages.pool
    hits = pool.hit_of[sentences]
    inside, around = passages.inside[sentences], passages.around[sentences]
    in_hit = passages.in_hit[hits]
    is_name = np.array([word.is_name for word in question.keywords])
    names = weights * is_name / max(weights @ is_name, 1e-9)
    others = weights * ~is_name / max(weights @ ~is_name, 1e-9)
    verbs = question.numbers(question.verbs[:1])
    lacks_name = np.zeros(len(sentences), bool)
    for name in question.names:
        lacks_name |= ~around[:, question.numbers(name)].any(axis=1)
    # A text may drop a given name, but not a surname, nor the III of Napoleon III.
    ends = question.numbers([name[-1] for name in question.names])
    return {
        "keywords in the sentence": inside @ weights,
        "keywords nearby": around @ weights,
        "keywords in the hit": in_hit @ weights,
        "rarest keyword missing": ((around == 0) * weights).max(axis=1) / weights.max(),
        "names missing": (1 - around) @ names,
        "other words missing from the sentence": (inside == 0) @ others,
        "verb missing": (inside[:, verbs] == 0).any(axis=1),
        "only names": ((inside > 0) @ others == 0) & others.any(),
        "superlative missing": (inside[:, question.numbers(question.superlatives)] < 1).any(axis=1),
        "a name is not nearby": lacks_name,
        "the end of a name is not in the hit": (in_hit[:, ends] == 0).any(axis=1),
        "word pairs": passages.pairs[sentences],
        "passage": passages.scores[sentences],
        "hit score": passages.hit_scores[hits],
        "sentence length": np.log(pool.lengths[sentences]),
    } | {name: np.isin(sentences, found) for name, found in _scopes(passages, question).items()}


def _scopes(passages: Passages, question: Question) -> dict[str, Ints]:
    """The sentences in which an unasked word just before a keyword changes what is said of it."""
    pool, (tokens, keywords, _) = passages.pool, passages.matches
    sentences = pool.sentence_of[tokens]
    before = np.maximum(tokens[:, None] - np.arange(1, _REACH + 1), 0)
    words, kinds = pool.tokens["word"][before], pool.token_traits[before]
    is_unasked = (pool.sentence_of[before] == sentences[:, None]) & ~np.isin(
        words, [word.key for word in question.words]
    )
    # A name may stand between them: "former England captain".
    is_adjacent = np.ones_like(is_unasked)
    is_adjacent[:, 1:] = np.logical_and.accumulate(kinds[:, :-1] & traits.CAPITAL > 0, axis=1)

    def having(is_marker: Mask, asked: list[int]) -> Ints:
        found: Ints = sentences[(is_marker & is_unasked).any(axis=1) & np.isin(keywords, asked)]
        return found

    is_present = question.is_about_the_present
    common = [word for word in question.keywords if not word.is_name]
    nouns, verbs = question.numbers(question.focus or common), question.numbers(question.verbs)
    is_privative = among(words, f"{_PRIVATIVE} {_PAST}" if is_present else _PRIVATIVE)
    is_unreal = among(words, _UNREAL if is_present else f"{_UNREAL} {_PLANNED}")
    is_unreal |= among(words, _ATTEMPTED)
    is_unreal[:, 0] |= among(words[:, 0], "from")
    return {
        "qualified keyword": having(is_privative & is_adjacent, nouns),
        "denied verb": having(kinds & traits.NEGATION > 0, [] if question.is_negative else verbs),
        "unreal verb": having(is_unreal, verbs),
    }
