"""The settings saved in a data folder."""

from pathlib import Path

from summarizer.settings import DEFAULTS, Settings


class SettingsStore:
    def __init__(self, data: Path) -> None:
        self.data = data

    def current(self) -> Settings:
        return DEFAULTS
