"""The entailment model's second opinion on the verdicts that words leave in doubt."""

from collections.abc import Iterable
from math import log, sqrt

from summarizer.digest.grouping.verdicts import LEAST_READ, Verdict
from summarizer.digest.linking.contrasts import Contrast
from summarizer.digest.linking.statements import Alignment, by_length
from summarizer.digest.linking.weights import log_odds
from summarizer.digest.linking.wording import Comparison
from summarizer.hits.pool import Pool
from summarizer.linear import probability
from summarizer.models import CONTRADICTION, ENTAILMENT, Models
from summarizer.text.languages import ENGLISH

# The most words that the model reads for one digest. Its time is proportional to them.
WORDS_READ = 1000
# A pair more certain than this needs no second opinion.
_SURE = 0.93
# The model knows opposites, denials and actors, but is blind to tense and to word order.
_OPEN_TO_APPEAL = "opposite", "denial", "actor"
# With fewer words of its own, a sentence is the other one's twin, and their contrast stands.
_REWORDED = 3


def read_closely(
    points: Iterable[list[Verdict]], threshold: float, pool: Pool, models: Models
) -> None:
    """Revise doubtful verdicts, as far as the budget goes. First come those of large points, and
    those likeliest to change for the fewest words."""
    doubtful = []
    for verdicts in points:
        for verdict in verdicts:
            if _is_doubtful(verdict, pool):
                words = len(" ".join(premise_and_hypothesis(verdict.pair)).split())
                chance = probability(verdict.odds)
                doubt = chance if verdict.contrast else 1 - abs(chance - threshold)
                doubtful.append((sqrt(len(verdicts)) * doubt**2 / words, words, verdict))
    chosen, words_left = [], WORDS_READ
    for _, words, verdict in sorted(doubtful, key=lambda row: -row[0]):
        if words <= words_left:
            words_left -= words
            chosen.append(verdict)
    readings = models.entailment([premise_and_hypothesis(verdict.pair) for verdict in chosen])
    for verdict, reading in zip(chosen, readings.tolist(), strict=True):
        features = reading_features(verdict.wording, reading)
        verdict.odds, verdict.is_read = log_odds("reading", features), True
        if features["leaning"] > 0:
            verdict.contrast = None


def _is_doubtful(verdict: Verdict, pool: Pool) -> bool:
    """The model knows English only."""
    chance, hits = probability(verdict.odds), (pool.hits[side.hit] for side in verdict.pair[:2])
    return (
        LEAST_READ <= chance <= (1 if verdict.contrast else _SURE)
        and all(hit.analysis.language == ENGLISH for hit in hits)
        and (not verdict.contrast or _may_be_overruled(verdict.contrast, verdict.pair))
    )


def _may_be_overruled(contrast: Contrast, pair: Alignment) -> bool:
    """In loosely worded sentences, half of the contrasts that words show are not real."""
    short, _ = by_length(pair)
    own_words = len(short.ours.content) - len(short.shared)
    return contrast.kind in _OPEN_TO_APPEAL and own_words >= _REWORDED


def premise_and_hypothesis(pair: Alignment) -> tuple[str, str]:
    """The longer sentence must entail the shorter one. Both are read whole, since the clauses
    that they do not share may show that they tell of two events."""
    short, long = by_length(pair)
    return long.ours.text, short.ours.text


def reading_features(wording: Comparison, reading: list[float]) -> dict[str, float]:
    """Most true sources are "neutral" to the model, so what tells is which way it leans."""
    entailed, contradicted = reading[ENTAILMENT], reading[CONTRADICTION]
    return {
        "wording": wording.odds,
        "leaning": log(entailed / contradicted),
        "altered": wording.is_altered,
        "altered_entailed": wording.is_altered * entailed,
    }
