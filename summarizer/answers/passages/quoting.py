"""Passages that answer how, why, yes-or-no and comparing questions. They are quoted as they are."""

import math
import re

import numpy as np
from msgspec import Struct

from summarizer.answers.passages.features import sentence_features
from summarizer.answers.passages.marking import Marked, read
from summarizer.answers.passages.scoring import Passages, find_passages
from summarizer.answers.passages.windows import Window, window_at, windows_within
from summarizer.answers.question.needs import Need
from summarizer.answers.question.parsing import Question
from summarizer.answers.question.statements import asserted
from summarizer.answers.results import Answer
from summarizer.answers.sources import Provenance
from summarizer.answers.stored import weights_of
from summarizer.hits.lookups import Retrieved
from summarizer.linear import (
    Weights,
    log_odds,
    logistic,
    rows_of_features,
    score_of,
)
from summarizer.models import NEUTRAL, Models
from summarizer.settings import Settings

# What the passage model may read for one question. Its tokens cost a third of the reader's.
RELEVANCE_TOKENS = 700
# How many of the most relevant passages a larger model then checks.
CHECKED_PASSAGES = 2
# Words alone cannot tell a passage that explains from one that is only on the subject. So a quick
# reading keeps this share of its confidence, and by default states nothing.
_UNCHECKED = 0.55
_CANDIDATES, _SHOWN = 20, 3
_CUES = {
    "reason": r"""because|due\ to|owing\ to|caused?|as\ a\ result|in\ order\ to|so\ that|thanks\ to
        |since|amid|after|following|blamed|reason|led\ to|therefore|hoping|intended""",
    "method": r"by|uses?|using|through|via|when|first|then|process|mechanism",
    "comparison": r"""than|whereas|while|unlike|differ\w*|contrast|compared|other\ hand
        |distinct\w*|similar\w*""",
    "yes or no": r"not|no|never|n't|denied",
}


class Quote(Struct):
    window: Window
    features: Weights
    # The words in it that the reader takes for the answer, if it is sure of any.
    mark: Marked | None = None


def find_quotes(
    question: Question, need: Need, settings: Settings, models: Models | None, retrieved: Retrieved
) -> list[Answer]:
    passages, weights = find_passages(question, retrieved, settings), weights_of("passages")
    if not passages:
        return []
    quotes = ranked(candidate_quotes(question, need, passages), weights["quick"])
    if models:
        quotes = ranked(checked(question, need, passages, quotes, models), weights["close"])
    quotes, model = quotes[:_SHOWN], weights["close" if models else "quick"]
    cited = [sentence for quote in quotes for sentence in quote.window.sentences]
    provenance = Provenance(passages.pool, cited, settings)
    trust = 1.0 if models else _UNCHECKED
    return [_answer(provenance, q, trust * logistic(q.features, model)) for q in quotes]


def candidate_quotes(question: Question, need: Need, passages: Passages) -> list[Quote]:
    sentences = passages.best[:_CANDIDATES]
    rows = rows_of_features(sentence_features(passages, question, sentences))
    quotes = []
    for sentence, features in zip(sentences.tolist(), rows, strict=True):
        # A cause or the next step often follows in a sentence of its own.
        window = window_at(passages, sentence, with_next=need in ("reason", "method"))
        features[need] = 1.0
        features[f"cue for {need}"] = float(_has_cue(need, passages.pool.text(sentence)))
        quotes.append(Quote(window, features))
    return quotes


def ranked(quotes: list[Quote], weights: Weights) -> list[Quote]:
    """Best first, without those that repeat a better one."""
    kept: list[Quote] = []
    for quote in sorted(quotes, key=lambda quote: -score_of(quote.features, weights)):
        own, others = quote.window, [other.window for other in kept]
        if not any(own.sentence in other.sentences or own.text == other.text for other in others):
            kept.append(quote)
    return kept


def checked(
    question: Question, need: Need, passages: Passages, quotes: list[Quote], models: Models
) -> list[Quote]:
    """The most relevant of the first quotes, with what the models make of them."""
    asked = question.written
    windows = windows_within((quote.window for quote in quotes), asked, RELEVANCE_TOKENS)
    relevance = models.relevance([(asked, window.text) for window in windows])
    features = {quote.window.sentence: quote.features for quote in quotes}
    best = [
        Quote(windows[n], features[windows[n].sentence] | {"relevance": relevance.item(n) / 5})
        for n in np.argsort(-relevance, kind="stable")[:CHECKED_PASSAGES].tolist()
    ]
    if need == "yes or no" and " or " not in asked:
        # A passage settles the matter if it bears the statement out or denies it.
        verdicts = models.entailment([(quote.window.text, asserted(question)) for quote in best])
        for quote, neutral in zip(best, verdicts[:, NEUTRAL].tolist(), strict=True):
            quote.features["settles it"] = log_odds(1 - neutral) / 3
        return best
    readings = read(question, passages, [quote.window for quote in best], models)
    for quote, marks in zip(best, readings, strict=True):
        for mark in marks[:1]:
            # Asked why, the reader marks some clause even where none is given as a cause.
            is_idle = need == "reason" and not _gives_a_cause(quote.window, mark)
            odds = math.asinh(min(mark.log_odds, 0) if is_idle else mark.log_odds) / 2
            quote.features |= {"reader's odds": odds, "reader's odds above 0": max(odds, 0)}
            quote.mark = mark if odds > 0 else None
    return best


def _gives_a_cause(window: Window, mark: Marked) -> bool:
    is_purpose = window.text.startswith("to ", mark.start - window.start + window.body)
    return is_purpose or _has_cue("reason", window.text)


def _has_cue(need: Need, text: str) -> bool:
    return bool(re.search(rf"(?ix)\b(?:{_CUES[need]})\b", text))


def _answer(provenance: Provenance, quote: Quote, confidence: float) -> Answer:
    window, mark = quote.window, quote.mark
    sentence, start, end = window.sentence, window.start, window.end
    if mark:
        sentence, start, end = mark.sentence, mark.start, mark.end
    return provenance.answer([sentence], start, end, confidence, window.sentences)
