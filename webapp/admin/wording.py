"""Settings in the words of the admin pages."""

from summarizer.settings import Settings, declared
from summarizer.settings.edits import differences
from webapp.output.phrases import counted

_LINES_NAMED = 5


def value_text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return counted(len(value), "line") if value else "none"
    return f"{value:,}" if isinstance(value, int) else str(value)


def changes_text(before: Settings, after: Settings) -> list[str]:
    """A phrase for each setting that changed."""
    return [
        f"{declared()[name].label}: {_change_text(getattr(before, name), value)}"
        for name, value in differences(after, before).items()
    ]


def _change_text(old: object, new: object) -> str:
    if not (isinstance(old, tuple) and isinstance(new, tuple)):
        return f"{value_text(old)} → {value_text(new)}"
    parts = []
    for verb, lines, others in (("added", new, old), ("removed", old, new)):
        if only := [f"“{line}”" for line in lines if line not in others]:
            more = f" and {len(only) - _LINES_NAMED} more" * (len(only) > _LINES_NAMED)
            parts.append(f"{verb} {', '.join(only[:_LINES_NAMED])}{more}")
    return "; ".join(parts) or "reordered"
