"""The thresholds under which the digest agrees best with judged pairs.

Marks are few, and are made on the hardest pairs, so the one candidate with the top F0.5 on them is
often an accident at the edge of the grid. Fitting therefore counts mistakes, which that choice of
pairs distorts less, and takes the middle of the candidates that make about the fewest.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from msgspec import Struct, structs

from summarizer.engine import Engine
from summarizer.errors import InputError
from summarizer.settings import DEFAULTS, Settings
from summarizer.tuning.cases import Case, Score, digests_of, score
from summarizer.tuning.presets import THRESHOLDS, thresholds_of

SPLITS = (0.2, 0.35, 0.5, 0.65, 0.8, 0.95)
AGREEMENTS = (0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95)
MERGES = (0.05, 0.4, 0.7)

# A merge raises an F0.5 of about 0.5 when it is right two times in five, hence these costs.
_WRONG_COST, _MISSED_COST = 0.8, 1.2
# A candidate with this many more mistakes than another pulls e times less towards itself.
_NOISE_MISTAKES = 3.0
# A proposal makes more mistakes than the fewest possible by at most this share, and this number.
_SLACK_SHARE, _SLACK_MISTAKES = 0.1, 4.0

_Thresholds = tuple[float, ...]


class Fit(Struct):
    thresholds: dict[str, float]
    before: Score
    after: Score


def fit(cases: Sequence[Case], settings: Settings, engine: Engine) -> Fit:
    """Every candidate is judged by real digests, so the figures are what readers would get."""
    cases = [case for case in cases if case.pairs]
    if not cases:
        raise InputError("There are no judged pairs to fit. Mark some as the same or different.")

    @cache
    def scored(candidate: _Thresholds) -> Score:
        values = dict(zip(THRESHOLDS, candidate, strict=True))
        return score(cases, digests_of(cases, structs.replace(settings, **values), engine))

    def mistakes(candidate: _Thresholds) -> float:
        return _WRONG_COST * scored(candidate).wrong + _MISSED_COST * scored(candidate).missed

    now = tuple(thresholds_of(settings).values())
    before = scored(now)
    slack = min(_SLACK_SHARE * before.pairs, _SLACK_MISTAKES)
    grid: list[_Thresholds] = list(product(SPLITS, [DEFAULTS.merge_threshold], AGREEMENTS))
    best = grid[_middle_of_best(list(map(mistakes, grid)), slack)]
    # The merge threshold matters least, so it moves only for a clear gain.
    other = min(((best[0], merge, best[2]) for merge in MERGES), key=mistakes)
    if mistakes(other) < mistakes(best) - slack:
        best = other
    if mistakes(best) >= mistakes(now) or scored(best).f_half < before.f_half:
        best = now
    return Fit(dict(zip(THRESHOLDS, best, strict=True)), before, scored(best))


def _middle_of_best(mistakes: list[float], slack: float) -> int:
    excess = np.array(mistakes) - min(mistakes)
    places = np.array(list(np.ndindex(len(SPLITS), len(AGREEMENTS))))
    middle = np.average(places, axis=0, weights=np.exp(-excess / _NOISE_MISTAKES))
    distances = ((places - middle) ** 2).sum(axis=1)
    return int(np.where(excess <= slack, distances, np.inf).argmin())
