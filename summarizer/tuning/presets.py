"""Three starting points, each a step from the default thresholds."""

from msgspec import Struct

from summarizer.settings import DEFAULTS, Settings, declared

THRESHOLDS = ("split_threshold", "merge_threshold", "agreement_threshold")


class Preset(Struct, frozen=True):
    name: str
    help: str
    values: dict[str, float]


def thresholds_of(settings: Settings) -> dict[str, float]:
    return {name: getattr(settings, name) for name in THRESHOLDS}


def _within_bounds(name: str, value: float) -> float:
    setting = declared()[name]
    return min(max(round(value, 2), setting.low or 0.0), setting.high or 1.0)


def _scaled(*factors: float) -> dict[str, float]:
    scaled = zip(thresholds_of(DEFAULTS).items(), factors, strict=True)
    return {name: _within_bounds(name, value * factor) for (name, value), factor in scaled}


PRESETS = (
    Preset("Strict", "Only close wording makes a point", _scaled(1.5, 2.0, 1.6)),
    Preset("Balanced", "The default thresholds", thresholds_of(DEFAULTS)),
    Preset("Loose", "One subject is often enough", _scaled(0.7, 0.7, 0.5)),
)
