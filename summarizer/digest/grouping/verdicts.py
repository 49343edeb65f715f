"""How sure it is that a sentence says what a lead says: by their words, then by a model."""

from collections.abc import Iterable
from math import log, sqrt

from msgspec import Struct, structs

from summarizer.digest.grouping.claims import claimed_places, offsets_of
from summarizer.digest.linking.contrasts import Contrast, contrast, turned
from summarizer.digest.linking.scoring import Likeness
from summarizer.digest.linking.statements import Alignment, Statements, align, by_length
from summarizer.digest.linking.weights import log_odds
from summarizer.digest.linking.wording import Comparison, compare_wording
from summarizer.linear import probability
from summarizer.models import CONTRADICTION, ENTAILMENT, Models
from summarizer.text.languages import ENGLISH

# The most words that the entailment model reads for one digest. Its time is proportional to them.
WORDS_READ = 600
# Pairs outside these certainties are not worth the model's time.
_DOUBTFUL = 0.25, 0.95
# A pair is compared only if its likeness is this share of the threshold. Few others would pass.
_HOPEFUL, _HOPEFUL_IF_READ = 0.8, 0.5
_VERBATIM = Comparison(odds=20.0)
# Of the longer sentence the model reads every clause from the first shared word to the last.
_ANY_SHARE = 0.01


class Verdict(Struct):
    # The lead is `ours`.
    pair: Alignment
    wording: Comparison
    # In log-odds: by the wording, or as the model has revised that.
    odds: float
    # Set if the words show that the two say different things. No certainty makes up for that.
    contrast: Contrast | None = None
    is_read: bool = False

    @property
    def source(self) -> int:
        return self.pair.theirs.sentence

    @property
    def certainty(self) -> float:
        return 0.0 if self.contrast else probability(self.odds)


class Judge:
    def __init__(
        self, statements: Statements, likeness: Likeness, threshold: float, will_read: bool
    ) -> None:
        self._statements, self._likeness = statements, likeness
        self.threshold = threshold
        # Few pairs that are less alike than this would pass.
        self.hopeful = threshold * (_HOPEFUL_IF_READ if will_read else _HOPEFUL)
        # A pair less certain than this fails anyway, so no contrast is looked for.
        self._hopeless = min(threshold, _DOUBTFUL[0]) if will_read else threshold
        # By lead and source.
        self.verdicts: dict[tuple[int, int], Verdict] = {}

    def compare(self, lead: int, source: int) -> Verdict:
        """The verdict by words alone, unless the model has revised it since."""
        if known := self.verdicts.get((lead, source)):
            return known
        if known := self.verdicts.get((source, lead)):
            verdict = structs.replace(
                known, pair=known.pair.mirrored(), contrast=turned(known.contrast)
            )
        else:
            verdict = self._by_words(align(self._statements[lead], self._statements[source]))
        self.verdicts[lead, source] = verdict
        return verdict

    def _by_words(self, pair: Alignment) -> Verdict:
        if pair.ours.stems == pair.theirs.stems:
            return Verdict(pair, _VERBATIM, _VERBATIM.odds)
        wording = compare_wording(pair, self._likeness)
        is_hopeful = probability(wording.odds) >= self._hopeless or wording.is_altered
        return Verdict(pair, wording, wording.odds, contrast(pair) if is_hopeful else None)

    def read(self, models: Models, points: Iterable[list[Verdict]]) -> None:
        """Have the model revise doubtful verdicts, as far as its budget goes. First come those
        of large points, and those likeliest to change for the fewest words."""
        doubtful = []
        for verdicts in points:
            for verdict in filter(self._is_doubtful, verdicts):
                texts = premise_and_hypothesis(verdict.pair)
                words = sum(len(text.split()) for text in texts)
                doubt = 1 - abs(verdict.certainty - self.threshold)
                doubtful.append((sqrt(len(verdicts)) * doubt**2 / words, words, texts, verdict))
        chosen, words_left = [], WORDS_READ
        for _, words, texts, verdict in sorted(doubtful, key=lambda row: -row[0]):
            if words <= words_left:
                words_left -= words
                chosen.append((texts, verdict))
        if chosen:
            readings = models.entailment([texts for texts, _ in chosen]).tolist()
            for (_, verdict), reading in zip(chosen, readings, strict=True):
                verdict.odds = log_odds("reading", reading_features(verdict.wording, reading))
                verdict.is_read = True

    def _is_doubtful(self, verdict: Verdict) -> bool:
        """The model knows English only."""
        hits = (self._statements.pool.hits[side.hit] for side in verdict.pair[:2])
        return (
            not verdict.is_read
            and _DOUBTFUL[0] <= verdict.certainty <= _DOUBTFUL[1]
            and all(hit.analysis.language == ENGLISH for hit in hits)
        )


def premise_and_hypothesis(pair: Alignment) -> tuple[str, str]:
    """The longer sentence must entail the shorter one. Each is cut to the clauses that the other
    echoes, since reports add details that a model would take for a lack of support."""
    short, long = by_length(pair)
    premise = offsets_of(long.ours, claimed_places(long.ours, [long.shared], _ANY_SHARE))
    hypothesis = offsets_of(short.ours, claimed_places(short.ours, [short.shared]))
    return long.ours.text[slice(*premise)], short.ours.text[slice(*hypothesis)]


def reading_features(wording: Comparison, reading: list[float]) -> dict[str, float]:
    """Most true sources are "neutral" to the model, so what tells is which way it leans."""
    entailed, contradicted = reading[ENTAILMENT], reading[CONTRADICTION]
    return {
        "wording": wording.odds,
        "leaning": log(entailed / contradicted),
        "altered": wording.is_altered,
        "altered_entailed": wording.is_altered * entailed,
    }
