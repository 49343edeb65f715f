"""The settings reference.

python -m summarizer.tuning.reference > docs/settings.md
"""

import sys
from itertools import groupby
from operator import attrgetter

from summarizer.settings import LIMITS, Setting, declared
from summarizer.tuning.presets import PRESETS, THRESHOLDS

_OPENING = f"""\
<!-- Made by: python -m summarizer.tuning.reference > docs/settings.md -->
# Settings

Save settings on the [admin page](tuning.md). Any but the {LIMITS.lower()} can also be overridden
once, within the same bounds:

| Where | How |
|---|---|
| A request to the API | `/api/digest?q=flood&merge_threshold=0.3` |
| A posted body | `{{"documents": [...], "settings": {{"merge_threshold": 0.3}}}}` |
| The command line | `hitgist digest flood --set merge_threshold=0.3` |

Every setting applies at search time, so none needs the documents to be indexed again.
"""


def reference() -> str:
    lines = [_OPENING]
    for group, settings in groupby(declared().values(), attrgetter("group")):
        lines += [f"## {group}", "", *_head("Name", "Default", "Allowed", "Meaning")]
        lines += [
            _row(f"`{s.name}`", _default(s), _allowed(s), f"**{s.label}.** {s.help}")
            for s in settings
        ]
        lines.append("")
    lines += ["## Presets", "", *_head("Preset", *(f"`{name}`" for name in THRESHOLDS), "Effect")]
    lines += [_row(preset.name, *preset.values.values(), preset.help) for preset in PRESETS]
    return "\n".join([*lines, ""])


def _head(*names: str) -> list[str]:
    return [_row(*names), "|---" * len(names) + "|"]


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _default(setting: Setting) -> str:
    return "none" if setting.default == () else f"`{setting.default}`".lower()


def _allowed(setting: Setting) -> str:
    if setting.low is not None:
        return f"{setting.low:,} to {setting.high:,}"
    choices = ("true", "false") if setting.kind == "bool" else setting.choices
    return ", ".join(f"`{choice}`" for choice in choices) or "lines of text"


if __name__ == "__main__":
    sys.stdout.buffer.write(reference().encode())
