"""The sentences most likely to hold a fact, after Abney, Collins and Singhal (2000)."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.answers.hits import english_pool
from summarizer.answers.question.parsing import Question
from summarizer.arrays import Floats, Ints, Mask, sums
from summarizer.hits.lookups import Lookup, Retrieved
from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.analysis import TOKEN
from summarizer.text.languages import ENGLISH, index_terms, stop_words
from summarizer.text.query import Part, Query, is_ignored
from summarizer.text.wordnet.forms import relatives_of
from summarizer.text.words import fold, keys_of

PASSAGES = 50
# What a synonym or a word of the same family counts for beside the keyword itself.
_RELATED = 0.7
_RELATIVES = 3
# A passage with less than this share of the best score hardly ever holds the answer.
_HOPELESS = 0.45
_PAIR_BONUS = 0.25
_DIMENSION = 0.4
# A word with a capital in the question is a name if the hits give it one this often.
_PROPER = 0.5


class Passages(Struct):
    """How the pool's sentences match the keywords. Scores are shares of the keywords' IDF."""

    pool: Pool
    # The sentences worth examining, best first.
    best: Ints
    # Each keyword's share.
    weights: Floats
    # For each sentence and keyword: how well the sentence has it, and it or its context.
    inside: Floats
    around: Floats
    # For each hit and keyword: how well the title has it, and the whole hit.
    titles: Floats
    in_hit: Floats
    # For each sentence.
    pairs: Floats
    scores: Floats
    is_statement: Mask
    hit_scores: Floats
    # For each of the pool's tokens that matches a keyword: the token, the keyword, and how well.
    matches: tuple[Ints, Ints, Floats]

    def adjoins(self, sentence: int, step: int) -> bool:
        """Whether the sentence so many steps on is a statement in the same hit."""
        other, hits = sentence + step, self.pool.hit_of
        is_in_hit = 0 <= other < len(hits) and hits[other] == hits[sentence]
        return bool(is_in_hit and self.is_statement[other])


def keyword_lookup(question: Question, typed: Query, settings: Settings) -> Lookup:
    related = tuple((word, 0.5) for family in _families(question, settings) for word in family)
    return Lookup(_query(typed, question), related, tuple(w.plain for w in question.keywords))


def find_passages(question: Question, retrieved: Retrieved, settings: Settings) -> Passages | None:
    keywords = question.keywords
    pool, hit_scores = english_pool(retrieved, settings)
    if not pool.size:
        return None
    tokens, matched, strengths = matches = _matches(pool, question, settings)
    owners = pool.sentence_of[tokens]
    is_statement = ~pool.having(traits.UNREAD | traits.QUESTION)
    inside = np.zeros((pool.size, len(keywords)))
    np.maximum.at(inside, (owners, matched), strengths)
    titles = _in_titles(pool, question)
    in_hit = titles.copy()
    np.maximum.at(in_hit, (pool.hit_of[owners], matched), strengths)

    # Without a collection's statistics, the hits' own sentences tell which words are rare.
    total, counts = retrieved.frequencies or (pool.size, (inside > 0).sum(axis=0).tolist())
    weights = np.log1p((total + 1) / (np.array(counts) + 1))
    weights[question.numbers(question.dimension)] *= _DIMENSION
    weights /= weights.sum()
    if not retrieved.scores:
        hit_scores = in_hit @ weights / max((in_hit @ weights).max(), 1e-9)

    # A sentence and its two neighbours weigh 1/2, 1/4 and 1/4. Where there is no neighbour the
    # sentence stands in, or one-sentence documents would lose to longer ones.
    pairs = _pairs(tokens, matched, owners, weights, pool.size)
    each = inside @ weights + _PAIR_BONUS * pairs
    places = np.arange(pool.size)
    before = places - (pool.positions > 0)
    after = places + (pool.positions + 1 < pool.sentence_counts[pool.hit_of])
    scores = each / 2 + each[before] / 4 + each[after] / 4
    order = (scores + each + hit_scores[pool.hit_of] / 2) * is_statement
    order *= (scores > 0) & (order >= _HOPELESS * order.max())
    best = np.argsort(-order, kind="stable")[: min(PASSAGES, np.count_nonzero(order))]
    if not len(best):
        return None
    # A "he" or "it" with no name near it most often means what the hit opens with.
    subjects = inside[pool.first_sentences[pool.hit_of]] * [word.is_name for word in keywords]
    subjects *= pool.having(traits.PRONOUN)[:, None]
    around = np.maximum.reduce(
        [inside, inside[before], inside[after], titles[pool.hit_of], subjects]
    )
    return Passages(
        pool, best, weights, inside, around, titles, in_hit, pairs, scores, is_statement,
        hit_scores, matches,
    )  # fmt: skip


def _families(question: Question, settings: Settings) -> list[list[str]]:
    most = _RELATIVES if settings.synonyms else 0
    return [relatives_of(word.stem_key)[:most] for word in question.keywords]


def _query(typed: Query, question: Question) -> Query:
    """The keywords and the exclusions. Quotes only mark titles here, so they require nothing."""
    wanted = {word.plain for word in question.keywords}
    parts = []
    for part in typed.parts:
        pieces = [Part((word,)) for word in part.words] if part.quoted else [part]
        kept = [
            p for p in pieces if wanted.intersection(map(fold, p.words)) or is_ignored(p, ENGLISH)
        ]
        parts += [part] if part.excluded else kept
    return Query(typed.text, tuple(parts))


def _matches(pool: Pool, question: Question, settings: Settings) -> tuple[Ints, Ints, Floats]:
    families = [keys_of(index_terms(words, ENGLISH)) for words in _families(question, settings)]
    numbered = list(enumerate(question.keywords))
    stems = {key: (n, _RELATED) for n, keys in enumerate(families) for key in keys}
    stems |= {word.stem_key: (n, 1.0) for n, word in numbered}
    tokens, matched, strengths = _look_up(pool.stems, stems)
    same = _is_the_word(pool, question, tokens, matched)
    found = [(tokens[same], matched[same], strengths[same])]
    senses = {word.sense: (n, _RELATED) for n, word in numbered if word.sense and settings.synonyms}
    if senses:
        tokens, matched, strengths = _look_up(pool.tokens["sense"], senses)
        new = pool.token_traits[tokens] & traits.STOP == 0
        new &= (pool.stems[tokens, None] != np.array(list(stems), np.uint32)).all(axis=1)
        found.append((tokens[new], matched[new], strengths[new]))
    tokens, matched, strengths = map(np.concatenate, zip(*found, strict=True))
    order = tokens.argsort()
    return tokens[order], matched[order], strengths[order]


def _is_the_word(pool: Pool, question: Question, tokens: Ints, matched: Ints) -> Mask:
    """False for a word that only has its keyword's stem: "us" for "US", "moon" for "the Moon"."""
    common = stop_words(ENGLISH)
    may_be_stop = np.array(
        [len(w.plain) == 1 or (w.plain in common and not w.capital) for w in question.keywords]
    )
    is_stop = pool.token_traits[tokens] & (traits.STOP | traits.CAPITAL) == traits.STOP
    is_capital = pool.token_traits[tokens] & traits.CAPITAL > 0
    count = len(question.keywords)
    is_proper = sums(matched, is_capital, count) > _PROPER * np.bincount(matched, minlength=count)
    is_proper &= [word.capital for word in question.keywords]
    same: Mask = (may_be_stop[matched] | ~is_stop) & (is_capital | ~is_proper[matched])
    return same


def _look_up(
    keys: NDArray[np.uint32], wanted: dict[int, tuple[int, float]]
) -> tuple[Ints, Ints, Floats]:
    """The places of the keys that are wanted, with their keywords and strengths."""
    known = np.array(sorted(wanted), np.uint32)
    matched, strengths = map(np.array, zip(*map(wanted.__getitem__, known.tolist()), strict=True))
    places = np.isin(keys, known).nonzero()[0]
    rows = known.searchsorted(keys[places])
    return places, matched[rows], strengths[rows]


def _pairs(tokens: Ints, matched: Ints, owners: Ints, weights: Floats, size: int) -> Floats:
    """For each sentence, the weight of the keywords that follow each other as in the question."""
    is_pair = (matched[1:] == matched[:-1] + 1) & (tokens[1:] - tokens[:-1] <= 3)
    is_pair &= owners[1:] == owners[:-1]
    found = np.zeros((size, len(weights)))
    found[owners[1:][is_pair], matched[1:][is_pair]] = 1
    return found[:, 1:] @ (weights[1:] + weights[:-1]) / 2


def _in_titles(pool: Pool, question: Question) -> Floats:
    parts = [hit.analysis.title_bytes for hit in pool.hits]
    owners = np.arange(len(parts)).repeat([len(part) // TOKEN.itemsize for part in parts])
    keys = np.array([word.stem_key for word in question.keywords], np.uint32)
    tokens, matched = (np.frombuffer(b"".join(parts), TOKEN)["stem"][:, None] == keys).nonzero()
    found = np.zeros((len(parts), len(keys)))
    found[owners[tokens], matched] = 1
    return found
