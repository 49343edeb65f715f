"""The log-odds that a sentence tells a reader something of the query, and does not just name it.

A text explains a thing where it dwells on it, and with it as the subject. `training/telling.py`
fits the weights.
"""

import re
from pathlib import Path

import numpy as np
from msgspec import Struct

from summarizer.arrays import Floats, Ints, best_first
from summarizer.digest.findings import Findings
from summarizer.digest.selecting.definitions import PLAIN, defining_scores
from summarizer.hits.pool import Pool
from summarizer.linear import Features, score_of, stored_weights
from summarizer.text import traits

WEIGHTS = Path(__file__).with_name("data") / "weights.json"
# A sentence with this much of the query mentions it.
_MENTION = 0.6
# The query is the sentence's subject if at most about so many words come before it.
_WORDS_BEFORE_SUBJECT = 4
# Mentions within so many sentences of each other are one discussion.
_AROUND = 4
# A sentence of this many words has room to explain something. Notes and snippets have less.
_FULL_SENTENCE = 14
# A hit with the query in its title says the main thing within about so many characters.
_OPENING_CHARS = 1500
# It stands in for one more hit, since a sentence cannot be central among no others.
_USUAL_CENTRALITY = 0.25
# Hits further down count as this one does.
_LAST_RANK = 9
# A text that has used a term so many times is past defining it.
_EARLY_MENTIONS = 12
# The log-odds that a definition needs, and how much more than other sentences it matters.
_LEAST_FOR_DEFINITION, _IF_DEFINING = 1, 4
# The wording is read of only so many of the likeliest sentences.
_MOST_READ = 40
_OPENS_ITEM = re.compile(r"(?:,|\b(?:and|or|such as|like|including))(?:\s\w+)?\s$")
_CLOSES_ITEM = re.compile(r"(?:\s\w+)?(?:[,.)]|\s(?:and|or)\b)")
_WORD = re.compile(r"\w+")
_CODE = re.compile(r"[_`@=]|\(\)")
_POINTS_AWAY = re.compile(r"^(?:Note|Remember|Recall)\b|\b(?:above|below|following)\b")


class Telling(Struct):
    features: Features
    log_odds: Floats
    # How much it matters whether each tells of the query: not at all without a word of it.
    stakes: Floats
    # The sentence that says best what the query's term is, if any plainly does.
    definition: int | None = None


def telling_of(found: Findings, fitness: Floats) -> Telling:
    """`fitness` is 0 for the sentences that may not be shown."""
    pool, matches, passages, subject = found.pool, found.matches, found.passages, found.subject
    weights, rows = stored_weights(WEIGHTS)["quick"], np.arange(pool.size)
    mentions = (passages.coverage >= _MENTION).nonzero()[0]
    # Spaced out, so that the end of one hit is not near the start of the next.
    places = rows + _AROUND * pool.hit_of
    around = places[mentions].searchsorted((places - _AROUND, places + _AROUND + 1))
    next_match = pool.query_tokens.take(
        pool.query_tokens.searchsorted(pool.first_tokens), mode="clip"
    )
    words_before = abs(next_match - pool.first_tokens)
    earliness = _OPENING_CHARS / (_OPENING_CHARS + pool.sentences["start"])
    others = np.count_nonzero(pool.sentence_counts) - 1
    full = min(_FULL_SENTENCE, len(pool.tokens) / pool.size)
    features: Features = {
        "coverage": passages.coverage,
        "nearness": subject.nearness,
        "background": subject.is_background,
        "mentions around": np.log1p(around[1] - around[0]),
        "as subject": _WORDS_BEFORE_SUBJECT / (_WORDS_BEFORE_SUBJECT + words_before),
        "rank": np.log1p(np.minimum(pool.hit_of, _LAST_RANK)),
        "long hit": matches.is_long[pool.hit_of],
        "opens a titled hit": matches.is_titled[pool.hit_of] * earliness,
        "centrality": np.log(
            (subject.centrality * others + _USUAL_CENTRALITY) / (others + 1) + 0.1
        ),
        "fitness": np.log(fitness + 0.05),
        "personal": pool.having(traits.PERSONAL),
        "words too few": np.maximum(full - pool.lengths, 0),
    }
    log_odds = score_of(features, weights)
    if not matches.phrase or not (passages.is_term or len(matches.with_phrase)):
        return Telling(features, log_odds, passages.coverage)

    earlier = mentions.searchsorted(rows) - mentions.searchsorted(pool.first_sentences)[pool.hit_of]
    promise = np.exp(log_odds) * (fitness > 0) * passages.is_mention
    defining = defining_scores(pool, matches.phrase, promise / (1 + earlier))
    features |= _wording(pool, len(matches.terms), next_match, promise * (1 + defining))
    features["defining"] = defining**2
    log_odds = score_of(features, weights)
    is_plain = (defining >= PLAIN) & (earlier < _EARLY_MENTIONS)
    plain = (is_plain & (log_odds > _LEAST_FOR_DEFINITION)) * defining**3 / (3 + earlier)
    plain *= np.exp(log_odds / 2)
    definition = int(plain.argmax()) if plain.any() else None
    stakes = passages.coverage * (1 + _IF_DEFINING * defining**2)
    return Telling(features, log_odds, stakes, definition)


def _wording(pool: Pool, terms: int, next_match: Ints, promise: Floats) -> Features:
    """The signs of a passing mention that only the text shows."""
    listed, bracketed, has_code, as_typed, points_away = np.zeros((5, pool.size), bool)
    typed = " ".join(_WORD.findall(typed_words(pool).lower()))
    for sentence in best_first(promise)[: min(np.count_nonzero(promise), _MOST_READ)].tolist():
        text, own = pool.text(sentence), pool.tokens_in(sentence)
        first = min(next_match.item(sentence), own.stop - 1)
        tokens = pool.tokens[first : min(first + terms, own.stop)]
        starts = tokens["start"] - pool.sentences["start"][sentence]
        before, after = text[: starts[0]], text[starts[-1] + tokens["length"][-1] :]
        listed[sentence] = bool(_CLOSES_ITEM.match(after) and _OPENS_ITEM.search(before[-40:]))
        bracketed[sentence] = before.count("(") > before.count(")")
        has_code[sentence] = bool(_CODE.search(text))
        as_typed[sentence] = f" {typed} " in f" {' '.join(_WORD.findall(text.lower()))} "
        points_away[sentence] = bool(_POINTS_AWAY.search(text))
    return {
        "listed": listed, "bracketed": bracketed, "code": has_code, "as typed": as_typed,
        "points away": points_away,
    }  # fmt: skip


def typed_words(pool: Pool) -> str:
    """The query without its operators and the words that it excludes."""
    return " ".join(word for part in pool.query.parts if not part.excluded for word in part.words)
