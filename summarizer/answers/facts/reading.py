"""The last stage: the reader marks answers in the likeliest passages, and votes with the first."""

import math
import re
from collections import Counter
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from summarizer.answers.facts.candidates import MAX_WORDS
from summarizer.answers.facts.voting import Vote, value_parts, word_parts
from summarizer.answers.passages.features import sentence_features
from summarizer.answers.passages.marking import Marked, read
from summarizer.answers.passages.scoring import Passages
from summarizer.answers.passages.windows import Window, window_at, windows_within
from summarizer.answers.question.parsing import Question
from summarizer.arrays import best_first
from summarizer.hits.pool import Pool
from summarizer.linear import Weights, rows_of_features, score_of, softmax
from summarizer.models import Models
from summarizer.text.values import find_values

# What the passage model and the reader may read for one question. The time is in proportion, and
# a token costs the passage model under a third of what it costs the reader.
RELEVANCE_TOKENS, READER_TOKENS = 560, 250
# What a unit of the passage model's log-odds counts for in choosing what the reader reads.
_RELEVANCE_WEIGHT = 0.7
# Higher log-odds are no more often right: the reader is as sure of any "he" that it is shown.
_SUREST = 10
# Added to a share before its logarithm is taken.
_LEAST_SHARE = 1e-3
# A span with one of these may rightly hold several names.
_LIST = re.compile(r"[,&]|\b(?:and|or|with|of)\b|['’]s\b")
_GOES_ON = re.compile(r" [a-z]")


def with_readings(
    question: Question, passages: Passages, votes: list[Vote], models: Models
) -> list[Vote]:
    """The reader's spans, each in place of the candidates that it overlaps, and the other votes."""
    relevant = _relevant_windows(question, passages, votes, models)
    windows = windows_within((window for window, _ in relevant), question.written, READER_TOKENS)
    found: list[Vote] = []
    for window, marks in zip(windows, read(question, passages, windows, models), strict=True):
        own = [vote for vote in votes if vote.sentence in window.sentences]
        votes = [vote for vote in votes if vote.sentence not in window.sentences]
        found += _read_votes(question, passages, own, marks)
    found += [_with_features(vote, {"unread": 1.0}) for vote in votes]

    # A sentence that the passage model did not reach counts as its least relevant one.
    relevance = {s: odds / 5 for window, odds in relevant[::-1] for s in window.sentences}
    least = min(relevance.values())
    for vote in found:
        vote.features["relevance"] = relevance.get(vote.sentence, least)
    return found


def reranked(pool: Pool, votes: list[Vote], ranker: Weights) -> list[Vote]:
    """With new shares. The reprints of a sentence divide one share among them."""
    texts = {vote.sentence: pool.text(vote.sentence) for vote in votes}
    prints = Counter(texts.values())
    scores = [score_of(v.features, ranker) - math.log(prints[texts[v.sentence]]) for v in votes]
    shares = softmax(np.array(scores)).tolist()
    return [replace(vote, share=share) for vote, share in zip(votes, shares, strict=True)]


def _relevant_windows(
    question: Question, passages: Passages, votes: list[Vote], models: Models
) -> list[tuple[Window, float]]:
    """Sentences with likely candidates or many keywords, with their relevance, the best first."""
    promise = {s: (2 + rank) ** -1.5 for rank, s in enumerate(passages.best.tolist())}
    for vote in votes:
        promise[vote.sentence] += vote.share
    offered = (window_at(passages, s) for s in sorted(promise, key=lambda s: -promise[s]))
    windows = windows_within(offered, question.written, RELEVANCE_TOKENS)
    relevance = models.relevance([(question.written, window.text) for window in windows])
    scores = np.log([promise[w.sentence] for w in windows]) + _RELEVANCE_WEIGHT * relevance
    return [(windows[n], relevance.item(n)) for n in best_first(scores).tolist()]


def _read_votes(
    question: Question, passages: Passages, votes: list[Vote], marks: list[Marked]
) -> Iterator[Vote]:
    for mark in marks:
        if _is_idle(question, passages, mark):
            continue
        overlapping = [vote for vote in votes if vote.start < mark.end and mark.start < vote.end]
        votes = [vote for vote in votes if vote not in overlapping]
        vote = _joined(question, passages, mark, overlapping)
        is_candidate = any((v.start, v.end) == (vote.start, vote.end) for v in overlapping)
        features = {
            "reader's odds": math.asinh(mark.log_odds),
            "reader's odds above 0": min(max(mark.log_odds, 0), _SUREST) / 5,
            "reader's choice": float(mark is marks[0]),
            "same span as a candidate": float(is_candidate),
        }
        yield replace(_with_features(vote, features), was_read=True)
    for vote in votes:
        yield replace(_with_features(vote, {"passed over": 1.0}), was_read=True)


def _is_idle(question: Question, passages: Passages, mark: Marked) -> bool:
    """Whether a span only repeats the question, or is a clause marked for want of an answer."""
    parts = word_parts(passages.pool, mark.sentence, mark.start, mark.end)
    is_choice = any(word.plain == "or" for word in question.words)
    repeats = not is_choice and parts <= {word.stem_key for word in question.words}
    return repeats or (mark.log_odds < 0 and len(parts) > MAX_WORDS)


def _joined(question: Question, passages: Passages, mark: Marked, overlapping: list[Vote]) -> Vote:
    """The reader's span, widened to the whole of a name or value that it has part of.

    Asked who, it may mark a name with what follows: "Holt beat Berg". That is cut to the name.
    """
    pool, sentence, start, end = passages.pool, mark.sentence, mark.start, mark.end
    document = pool.documents[pool.hit_of.item(sentence)]
    best = max(overlapping, key=lambda vote: vote.share, default=None)
    if question.type == "HUM:ind" and not _LIST.search(document.text, start, end):
        for name in overlapping:
            is_subject = name.is_name and not name.features["modifies a noun"]
            if is_subject and name.start == start and _GOES_ON.match(document.text, name.end):
                best, end = name, name.end
    if best and (best.value or best.is_name):
        start, end = min(start, best.start), max(end, best.end)
    text = document.text[start:end]
    parts, is_long = word_parts(pool, sentence, start, end), len(text.split()) > MAX_WORDS
    if best:
        is_name = best.is_name and (parts == best.parts or text.istitle())
        vote = replace(best, share=sum(vote.share for vote in overlapping), is_name=is_name)
    else:
        (features,) = rows_of_features(sentence_features(passages, question, np.array([sentence])))
        values = find_values(text) if question.type.startswith("NUM") else []
        features |= {"no candidate": 1.0, "no value": question.probability("NUM") * (not values)}
        vote = Vote(sentence, start, end, parts, 0.0, features)
        if values:
            vote = replace(vote, value=values[0], parts=value_parts(values[0], question) or parts)
    return replace(
        vote, start=start, end=end, is_compound=is_long, parts=vote.parts if vote.value else parts
    )


def _with_features(vote: Vote, more: Weights) -> Vote:
    first_stage = {"first stage": math.log(vote.share + _LEAST_SHARE)}
    return replace(vote, features=vote.features | first_stage | more)
