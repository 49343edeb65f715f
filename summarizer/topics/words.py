"""The words that tell what each hit is about: its title, its opening and the query's context."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from summarizer.arrays import (
    Ints,
    Mask,
    hash_runs,
    run_lengths,
    run_numbers,
    run_starts,
    sort_pairs,
)
from summarizer.hits.passages.vocabulary import is_everyday
from summarizer.hits.pool import Pool
from summarizer.settings import Settings
from summarizer.text import traits
from summarizer.text.analysis import TOKEN, Analysed, Analysis
from summarizer.text.languages import stop_words
from summarizer.text.query import Query
from summarizer.text.sentences.table import SENTENCE
from summarizer.text.words import fold, key_of
from summarizer.topics.excerpts import excerpts

_TITLE_WORDS = 40
# The width of " - ", " | " and " ... ", which part a title or a snippet into segments.
_SEGMENT_GAP = 3
# Repeated segments that make up this share of a hit are its story, reprinted.
_REPRINTED = 0.5
# What web pages say about themselves, whatever their subject.
_PAGE_WORDS = "homepage http https html htm php pdf www website websites wikipedia wiki imdb faq"
_PAGE_PAIRS = """home page, main page, web page, web site, official site, official website,
    official homepage, official home, official web, free encyclopedia, encyclopedia article,
    message board, message boards"""
_DOMAIN_ENDINGS = "com org edu gov"
_VAGUE_WORDS = """article articles cent click contact contacts definition details download free home
    index info information item items link links list login mr mrs ms news offers official online
    page pages people register results review reviews site sites thing things time times today top
    view web year years half minute minutes hour hours day days week weeks month months"""


class TopicWords(Struct):
    """Arrays with an entry for each word that is read, hit by hit and in reading order."""

    hit_of: Ints
    # Offsets in the title for the title's words, and in the text for the others.
    starts: Ints
    ends: Ints
    in_title: Mask
    # How many characters part a word from the one before: 0 in Chinese, 1 within a phrase.
    gaps: Ints
    stems: NDArray[np.uint32]
    traits: NDArray[np.uint16]
    is_query: Mask
    # A stop word in the language of any hit, since snippets are too short to tell their own.
    is_stop: Mask
    is_boilerplate: Mask
    # Names no subject by itself, but may be part of a name: "Home Office".
    is_vague: Mask
    # A common English word.
    is_everyday: Mask


def read_words(hits: Sequence[Analysed], query: Query, settings: Settings) -> TopicWords:
    pool = Pool(list(map(_title_first, excerpts(hits, query, settings))), query, settings)
    tokens, sentences = pool.tokens, pool.sentence_of
    keys, stems, own_traits = tokens["word"].copy(), pool.stems, pool.token_traits
    starts = tokens["start"].astype(np.intp)
    ends = starts + tokens["length"]
    gaps = np.full(len(tokens), _SEGMENT_GAP)
    gaps[1:] = starts[1:] - ends[:-1]
    gaps[run_starts(sentences)] = _SEGMENT_GAP

    is_stop = own_traits & traits.STOP > 0
    if len(pool.languages) > 1:
        is_stop |= np.isin(keys, _stop_keys(tuple(pool.languages)))
    is_query = np.isin(stems, np.array(sorted(pool.query_keys), np.uint32))
    hit_of, in_title = pool.hit_of[sentences], pool.positions[sentences] == 0
    is_boilerplate = pool.having(traits.BOILERPLATE)[sentences]
    is_boilerplate |= _page_words(keys, gaps) & ~is_query
    is_boilerplate |= _repeated_segments(keys, gaps, hit_of, is_query)
    is_vague = np.isin(keys, _listed_keys(_VAGUE_WORDS))
    return TopicWords(
        hit_of, starts, ends, in_title, gaps, stems, own_traits,
        is_query, is_stop, is_boilerplate, is_vague, is_everyday(keys),
    )  # fmt: skip


def _title_first(hit: Analysed) -> Analysed:
    """The hit with its title as a first sentence, so that the word lists apply to it too."""
    analysis = hit.analysis
    title = analysis.title_bytes[: _TITLE_WORDS * TOKEN.itemsize]
    sentences = _title_sentence(len(title) // TOKEN.itemsize) + analysis.sentence_bytes
    return Analysed(
        hit.document, Analysis(analysis.language, b"", title + analysis.token_bytes, sentences)
    )


@cache
def _title_sentence(tokens: int) -> bytes:
    sentence = np.zeros(1, SENTENCE)
    sentence["tokens"] = tokens
    return sentence.tobytes()


def _page_words(keys: NDArray[np.uint32], gaps: Ints) -> Mask:
    """Words such as "Home page" and "Amazon.com"."""
    found = np.isin(keys, _listed_keys(_PAGE_WORDS))
    is_pair = np.isin(hash_runs(keys, 2), _listed_keys(_PAGE_PAIRS, 2))
    is_pair |= np.isin(keys[1:], _listed_keys(_DOMAIN_ENDINGS))
    is_pair &= gaps[1:] == 1
    found[1:] |= is_pair
    found[:-1] |= is_pair
    return found


def _repeated_segments(keys: NDArray[np.uint32], gaps: Ints, hit_of: Ints, is_query: Mask) -> Mask:
    """Site names and footers: segments without the query that hits have word for word."""
    firsts = (gaps >= _SEGMENT_GAP).nonzero()[0]
    lengths, hits = run_lengths(firsts, len(keys)), hit_of[firsts]
    wordings = np.add.reduceat(keys, firsts, dtype=np.uint32)
    wordings, order = sort_pairs(wordings, np.arange(len(firsts)), 31)
    opens = run_starts(wordings)
    kinds = run_numbers(opens)
    is_repeated = np.empty(len(firsts), bool)
    is_repeated[order] = np.bincount(kinds, opens | run_starts(hits[order]))[kinds] > 1
    is_reprint = np.bincount(hits, lengths * is_repeated) > _REPRINTED * np.bincount(hit_of)
    is_repeated &= ~is_reprint[hits] & ~np.logical_or.reduceat(is_query, firsts)
    return is_repeated.repeat(lengths)


@lru_cache(32)
def _stop_keys(languages: tuple[str, ...]) -> NDArray[np.uint32]:
    return np.unique(_keys([word for language in languages for word in stop_words(language)]))


@cache
def _listed_keys(listed: str, words_each: int = 1) -> NDArray[np.uint32]:
    return np.sort(hash_runs(_keys(listed.replace(",", "").split()), words_each)[::words_each])


def _keys(words: list[str]) -> NDArray[np.uint32]:
    return np.array([key_of(fold(word)) for word in words], np.uint32)
