"""How much of the query each sentence, paragraph and hit has, by what its terms weigh."""

from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.arrays import Floats, Ints, Mask, run_numbers, sums
from summarizer.hits.matches import Matches
from summarizer.hits.passages.vocabulary import is_everyday
from summarizer.text import traits

# A longer paragraph is judged in parts.
_LONGEST_PARAGRAPH = 12
# Beside an ordinary word, what a key term weighs and what a stop word does.
_KEY_WEIGHT, _STOP_WEIGHT = 2.5, 0.3
# A query of two words needs both nearly alike, and has no key term but a name.
_KEY_WEIGHT_IN_PAIR = 1.4
# The key terms are the names, which have a capital this often. Without names, they are the words
# that a hit repeats so many times if it has them at all, as it does its subject. Such a word must
# be uncommon, or stand in the titles of this share of its hits.
_MOSTLY_CAPITAL, _REPEATED, _IN_TITLES = 0.8, 2.5, 0.4
# The lightest terms of a longer query are left out, which bounds the matrices.
_MOST_TERMS = 12
# What it adds to have the whole query as it was typed, where any hit does.
_PHRASE_WEIGHT = 0.5
# Two words far apart in a sentence are seldom the one thing that a query of two words names.
_NEAR_CHARS, _IF_APART = 10, 0.55
# What a term counts for in a paragraph that lacks it: when the next or the one before has it,
# and when its document's title or this share of its paragraphs do.
_NEARBY, _THROUGHOUT, _MANY_PARAGRAPHS = 0.5, 0.6, 0.3
_OPENING_SENTENCES = 2


class Coverage(Struct):
    """Shares of the query's weight, from 0 to 1."""

    paragraph_of: Ints
    # For each paragraph, its first sentence and its hit.
    firsts: Ints
    owners: Ints
    of_sentences: Floats
    # By a paragraph's own words, with its document's title, and with all that stands around it.
    of_paragraphs: Floats
    with_titles: Floats
    in_context: Floats
    of_hits: Floats
    of_titles: Floats
    # By a hit's title and first sentences.
    of_openings: Floats
    # For each hit, how often it has each of the terms that it has.
    mentions: Floats
    # The hit has one of the query's key terms, or no hit has any.
    has_key_term: Mask
    # The query is two plain words, which name something only together.
    is_pair: bool


def coverage_of(matches: Matches) -> Coverage:
    # A heading tells what follows it, but a reference or a line of code tells nothing.
    counts = ~matches.having(traits.UNREAD) | matches.having(traits.HEADING)
    counted = counts[matches.sentence_of].nonzero()[0]
    terms, sentences = matches.term_of[counted], matches.sentence_of[counted]
    hits, titles = matches.hit_of[sentences], matches.in_titles
    by_hit, by_opening = titles.copy(), titles.copy()
    by_hit[terms, hits] = True
    # A headline and a date line may come before the opening.
    before = (matches.traits & (traits.UNREAD | traits.COMPLETE) == traits.COMPLETE).nonzero()[0]
    places = before.searchsorted(sentences) - before.searchsorted(matches.first_sentences)[hits]
    early = (places < _OPENING_SENTENCES).nonzero()[0]
    by_opening[terms[early], hits[early]] = True
    weights, is_key = _weights(
        terms, matches.tokens.take(counted), by_hit.sum(axis=1), titles.sum(axis=1)
    )

    paragraph_of, firsts = _paragraphs(matches)
    owners, heaviest = matches.hit_of[firsts], (-weights).argsort(kind="stable")[:_MOST_TERMS]
    by_sentence = np.zeros((len(weights), matches.size), bool)
    by_sentence[terms, sentences] = True
    by_sentence, shares = by_sentence[heaviest], weights[heaviest]
    by_paragraph = np.logical_or.reduceat(by_sentence, firsts, axis=1)
    of_sentences, of_paragraphs = shares @ by_sentence, shares @ by_paragraph
    in_context = shares @ _with_context(by_paragraph, owners, titles[heaviest])
    in_context *= of_paragraphs > 0
    with_titles = shares @ (by_paragraph | titles[heaviest][:, owners])
    if len(weights) == 2:
        of_sentences[_far_apart(matches)] *= _IF_APART
    phrases = matches.with_phrase[counts[matches.with_phrase]]
    if len(phrases):
        for found, places in ((of_sentences, phrases), (in_context, paragraph_of[phrases])):
            found[places] += _PHRASE_WEIGHT
            found /= 1 + _PHRASE_WEIGHT
    return Coverage(
        paragraph_of, firsts, owners, of_sentences, of_paragraphs, with_titles, in_context,
        weights @ by_hit, weights @ titles, weights @ by_opening,
        np.bincount(hits, minlength=len(matches.hits)) / np.maximum(by_hit.sum(axis=0), 1),
        (is_key @ by_hit) | (not is_key.any()), len(weights) == 2 and not is_key.any(),
    )  # fmt: skip


def _far_apart(matches: Matches) -> Mask:
    """The sentences that have both terms, but nowhere near each other."""
    starts, sentences = matches.tokens["start"], matches.sentence_of
    gaps = starts[1:] - starts[:-1] - matches.tokens["length"][:-1]
    changes = (matches.term_of[1:] != matches.term_of[:-1]) & (sentences[1:] == sentences[:-1])
    found = np.zeros(matches.size, bool)
    found[sentences[1:][changes]] = True
    found[sentences[1:][changes & (gaps <= _NEAR_CHARS)]] = False
    return found


def _paragraphs(matches: Matches) -> tuple[Ints, Ints]:
    """Each sentence's paragraph, and each paragraph's first sentence, which may be its heading."""
    opens = matches.having(traits.OPENS_PARAGRAPH | traits.OPENS_PASSAGE)
    opens[1:] &= matches.traits[:-1] & traits.HEADING == 0
    opens |= matches.positions == 0
    numbers = np.arange(matches.size)
    opens = (numbers - np.maximum.accumulate(numbers * opens)) % _LONGEST_PARAGRAPH == 0
    return run_numbers(opens), opens.nonzero()[0]


def _weights(
    terms: Ints, tokens: NDArray[Any], hit_counts: Ints, title_counts: Ints
) -> tuple[Floats, Mask]:
    """Each term's share of the query, and whether it is a key term, by how the hits use it."""
    count, kinds = len(hit_counts), tokens["traits"]
    totals = np.bincount(terms, minlength=count)
    is_stop = sums(terms, kinds & traits.STOP > 0, count) > totals / 2
    capitals = sums(terms, kinds & (traits.CAPITAL | traits.STOP) == traits.CAPITAL, count)
    is_telling = sums(terms, is_everyday(tokens["word"]), count) < totals / 2
    is_telling |= title_counts >= np.maximum(_IN_TITLES * hit_counts, 2)
    is_key = capitals > _MOSTLY_CAPITAL * totals
    if count > 2 and not is_key.any():
        is_key = is_telling & ~is_stop & (totals >= _REPEATED * hit_counts) & (totals > 0)
    key_weight = _KEY_WEIGHT if count > 2 else _KEY_WEIGHT_IN_PAIR
    weights = np.where(is_key, key_weight, np.where(is_stop, _STOP_WEIGHT, 1)) * (hit_counts > 0)
    return weights / (weights.sum() or 1), is_key


def _with_context(
    by_paragraph: NDArray[np.bool_], owners: Ints, titles: NDArray[np.bool_]
) -> Floats:
    """For each term and paragraph, how surely the paragraph concerns the term."""
    is_inner = owners[1:] == owners[:-1]
    nearby = np.zeros_like(by_paragraph)
    nearby[:, 1:] = by_paragraph[:, :-1] & is_inner
    nearby[:, :-1] |= by_paragraph[:, 1:] & is_inner
    terms, paragraphs = by_paragraph.nonzero()
    spread = np.bincount(terms * titles.shape[1] + owners[paragraphs], minlength=titles.size)
    sizes = np.bincount(owners, minlength=titles.shape[1])
    throughout = titles | (spread.reshape(titles.shape) > _MANY_PARAGRAPHS * sizes)
    around = np.maximum(_NEARBY * nearby, _THROUGHOUT * throughout[:, owners])
    found: Floats = np.maximum(by_paragraph, around)
    return found
