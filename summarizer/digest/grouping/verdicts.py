"""How sure it is, by their words, that a sentence says what a lead says."""

from msgspec import Struct, structs

from summarizer.digest.linking.contrasts import Contrast, contrast, turned
from summarizer.digest.linking.scoring import Likeness
from summarizer.digest.linking.statements import Alignment, Statements, align
from summarizer.digest.linking.wording import Comparison, compare_wording
from summarizer.linear import probability

# A pair is compared only if its likeness reaches the threshold, or this share of it where a model
# will read. Few others would pass.
_HOPEFUL_IF_READ = 0.5
# Follow-up reports repeat names and background about other events, so hits that tell several
# stories need more proof: this share of the way from the threshold to certainty.
_IF_MIXED = 0.42
# A pair less certain than this is not worth a model's time.
LEAST_READ = 0.25
_VERBATIM = Comparison(odds=20.0)


class Verdict(Struct):
    # The lead is `ours`.
    pair: Alignment
    wording: Comparison
    # In log-odds: by the wording, or as the model has revised that.
    odds: float
    # Set if the words show that the two say different things, unless the model overrules them.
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
        self.threshold = threshold + (1 - threshold) * _IF_MIXED * likeness.mixture
        self.hopeful = self.threshold * (_HOPEFUL_IF_READ if will_read else 1)
        # A pair less certain than this fails anyway, so no contrast is looked for.
        self._hopeless = min(self.threshold, LEAST_READ) if will_read else self.threshold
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
