"""The settings: declared once in `declarations`, and saved with their history by `store`."""

from summarizer.settings.declarations import (
    DEFAULTS,
    LIMITS,
    Depth,
    Setting,
    Settings,
    changed,
    declared,
    overridden,
)

__all__ = [
    "DEFAULTS",
    "LIMITS",
    "Depth",
    "Setting",
    "Settings",
    "changed",
    "declared",
    "overridden",
]
